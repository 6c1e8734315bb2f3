/* The members of a document that a maze holds. */
#include "core/base/limits.h"
#include "document.h"
#include "renderers/export/tiles.h"
#include "write_values.h"

#include <stdlib.h>

/* To four places, which also hides how a platform rounds its sines. The caller ends the list. */
static void begin_rounded_point(mz_json_writer *out, const char *key, mz_point point)
{
    mz_begin_list(out, key, 0);
    mz_json_decimal(out, NULL, llround(point.x * 10000), 4);
    mz_json_decimal(out, NULL, llround(point.y * 10000), 4);
}

static void write_cells(mz_json_writer *out, const mz_grid *grid)
{
    mz_begin_list(out, "cells", 6);
    for (mz_cell cell = 0; cell < grid->graph.cell_count && !out->failed; cell++) {
        begin_rounded_point(out, NULL, mz_cell_center(grid, cell));
        if (mz_floor_count(grid) > 1)
            mz_write_id(out, NULL, mz_cell_floor(grid, cell) % grid->floors[0]);
        if (grid->floors[1] > 1)
            mz_write_id(out, NULL, mz_cell_floor(grid, cell) / grid->floors[0]);
        mz_json_end(out);
    }
    mz_json_end(out);
}

static void write_edges(mz_json_writer *out, const char *key, const mz_graph *graph,
                        const uint64_t *bits, bool wanted)
{
    mz_begin_list(out, key, 8);
    MZ_EACH_EDGE (edge, graph) {
        if (bits && mz_bit(bits, edge) == wanted && !out->failed)
            mz_write_pair(out, NULL, mz_edge_cells(graph, edge));
    }
    mz_json_end(out);
}

/* A pair of cells does not say which of several edges between them is the open one. */
static void write_open_parallels(mz_json_writer *out, const mz_maze *maze)
{
    const mz_graph *graph = &maze->grid->graph;
    uint32_t *walled = mz_allocate(out->context, graph->cell_count, sizeof *walled);
    out->failed = out->failed || !walled;
    mz_begin_list(out, "open_parallels", 16);
    for (mz_cell cell = 0; walled && cell < graph->cell_count && !out->failed; cell++) {
        MZ_EACH_STEP (step, graph, cell) {
            if (!mz_maze_is_open(maze, step.edge))
                walled[step.to] = cell + 1;
        }
        MZ_EACH_STEP (step, graph, cell) {
            if (step.to > cell && walled[step.to] == cell + 1 && mz_maze_is_open(maze, step.edge))
                mz_write_id(out, NULL, step.edge);
        }
    }
    mz_json_end(out);
    free(walled);
}

/* One with no key is in a list, and so names its cell. */
static void write_opening(mz_json_writer *out, const char *key, const mz_grid *grid, mz_end end)
{
    if (end.side == MZ_NONE) {
        mz_json_literal(out, key, "null");
        return;
    }
    mz_side side = mz_side_at(grid, end.cell, end.side);
    mz_json_begin(out, key, "{}", 0, MZ_JSON_SPACED);
    if (!key)
        mz_write_id(out, "cell", end.cell);
    mz_write_id(out, "side", end.side);
    begin_rounded_point(out, "at", mz_side_middle(&side));
    mz_json_end(out);
    mz_json_end(out);
}

static void write_ends(mz_json_writer *out, const mz_maze *maze)
{
    mz_write_id(out, "start", maze->start.cell);
    mz_write_id(out, "goal", maze->goal.cell);
    mz_json_begin(out, "openings", "{}", 0, MZ_JSON_SPACED);
    write_opening(out, "start", maze->grid, maze->start);
    write_opening(out, "goal", maze->grid, maze->goal);
    if (maze->entrance_count > 0) {
        mz_begin_list(out, "entrances", 0);
        for (uint32_t at = 0; at < maze->entrance_count; at++)
            write_opening(out, NULL, maze->grid, maze->entrances[at]);
        mz_json_end(out);
    }
    mz_json_end(out);
}

static void write_solution(mz_json_writer *out, const mz_maze *maze, const mz_route *answer)
{
    mz_route shortest = {0};
    if (!answer &&
        !mz_shortest_route(out->context, maze, maze->start.cell, maze->goal.cell, &shortest))
        out->failed = true;
    mz_route route = answer ? *answer : shortest;
    if (route.length == 0) {
        mz_json_literal(out, "solution", "null");
    } else {
        mz_begin_list(out, "solution", 16);
        for (uint32_t index = 0; index < route.length && !out->failed; index++)
            mz_write_id(out, NULL, route.cells[index]);
        mz_json_end(out);
    }
    free(shortest.cells);
}

static void write_open_sides(mz_json_writer *out, const mz_maze *maze, mz_cell cell)
{
    mz_begin_list(out, "open", 0);
    for (uint32_t index = 0; index < mz_side_count(maze->grid, cell); index++) {
        mz_side side = mz_side_at(maze->grid, cell, index);
        if (mz_maze_side_is_open(maze, cell, index, &side))
            mz_write_id(out, NULL, index);
    }
    mz_json_end(out);
}

static void write_tiles(mz_json_writer *out, const mz_maze *maze)
{
    bool squares = mz_grid_is_of_squares(maze->grid);
    mz_begin_list(out, "tiles", squares ? 3 : 2);
    for (mz_cell cell = 0; cell < maze->grid->graph.cell_count && !out->failed; cell++) {
        mz_tile tile = mz_classify_tile(maze, cell, squares);
        mz_json_begin(out, NULL, "{}", 0, MZ_JSON_TIGHT);
        mz_json_string(out, "type", tile.type);
        mz_json_decimal(out, "rotation", tile.rotation, 0);
        if (!squares)
            write_open_sides(out, maze, cell);
        if (tile.under)
            mz_json_literal(out, "under", "true");
        mz_json_end(out);
    }
    mz_json_end(out);
}

bool mz_document_write(mz_json_writer *out, const mz_maze *maze, const mz_route *answer)
{
    const mz_grid *grid = maze->grid;
    if (!mz_check_cells(out->context, grid->graph.cell_count, "that is drawn or exported"))
        return false;
    mz_document_write_grid(out, grid);
    write_cells(out, grid);
    write_edges(out, "passages", &grid->graph, maze->open, true);
    write_edges(out, "walls", &grid->graph, maze->open, false);
    write_edges(out, "pinned", &grid->graph, maze->pinned, true);
    if (grid->corner_limit == 0)
        write_open_parallels(out, maze);
    write_ends(out, maze);
    write_solution(out, maze, answer);
    write_tiles(out, maze);
    return !out->failed;
}
