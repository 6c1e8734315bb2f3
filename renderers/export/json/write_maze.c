/* The members of a document that a maze holds. */
#include "core/base/limits.h"
#include "core/maze/search.h"
#include "document.h"
#include "renderers/export/tiles.h"

#include <stdlib.h>

static void begin_list(mz_json_writer *out, const char *key, size_t per_line)
{
    mz_json_begin(out, key, "[]", per_line, MZ_JSON_TIGHT);
}

static void write_id(mz_json_writer *out, const char *key, uint32_t id)
{
    mz_json_decimal(out, key, id, 0);
}

static void write_pair(mz_json_writer *out, const char *key, mz_pair pair)
{
    begin_list(out, key, 0);
    write_id(out, NULL, pair.a);
    write_id(out, NULL, pair.b);
    mz_json_end(out);
}

static void write_exact_point(mz_json_writer *out, mz_point point)
{
    begin_list(out, NULL, 0);
    mz_json_exact(out, NULL, point.x);
    mz_json_exact(out, NULL, point.y);
    mz_json_end(out);
}

/* To four places, which also hides how a platform rounds its sines. The caller ends the list. */
static void begin_rounded_point(mz_json_writer *out, const char *key, mz_point point)
{
    begin_list(out, key, 0);
    mz_json_decimal(out, NULL, llround(point.x * 10000), 4);
    mz_json_decimal(out, NULL, llround(point.y * 10000), 4);
}

/* ---- The grid ---- */

static void write_centers(mz_json_writer *out, const mz_grid *grid)
{
    begin_list(out, "centers", 3);
    for (mz_cell cell = 0; cell < grid->floor_cells && !out->failed; cell++)
        write_exact_point(out, mz_cell_center(grid, cell));
    mz_json_end(out);
}

typedef struct saved_corner {
    mz_point point;
    bool used;   /* by a cell of the first floor */
    uint32_t id; /* among those that are */
} saved_corner;

/* Corners keep their order, as the order of a drawing's strokes may follow it. */
static void write_faces(mz_json_writer *out, const mz_grid *grid)
{
    saved_corner *corners = mz_allocate(out->context, grid->corner_limit, sizeof *corners);
    if (!corners) {
        out->failed = true;
        return;
    }
    for (mz_cell cell = 0; cell < grid->floor_cells; cell++) {
        for (uint32_t index = 0; index < mz_side_count(grid, cell); index++) {
            mz_side side = mz_side_at(grid, cell, index);
            corners[side.from_corner] = (saved_corner){.point = side.from, .used = true};
        }
    }
    begin_list(out, "corners", 3);
    for (uint32_t index = 0, count = 0; index < grid->corner_limit && !out->failed; index++) {
        if (corners[index].used) {
            corners[index].id = count++;
            write_exact_point(out, corners[index].point);
        }
    }
    mz_json_end(out);

    begin_list(out, "faces", 4);
    for (mz_cell cell = 0; cell < grid->floor_cells && !out->failed; cell++) {
        begin_list(out, NULL, 0);
        for (uint32_t index = 0; index < mz_side_count(grid, cell); index++)
            write_id(out, NULL, corners[mz_side_at(grid, cell, index).from_corner].id);
        mz_json_end(out);
    }
    mz_json_end(out);
    free(corners);
}

static void write_polygons(mz_json_writer *out, const mz_grid *grid)
{
    mz_json_exact(out, "shortest_door", grid->shortest_door);
    write_faces(out, grid);
    begin_list(out, "arcs", 10);
    for (mz_cell cell = 0; cell < grid->floor_cells && !out->failed; cell++) {
        for (uint32_t index = 0; index < mz_side_count(grid, cell); index++) {
            if (mz_side_at(grid, cell, index).arc)
                write_pair(out, NULL, (mz_pair){cell, index});
        }
    }
    mz_json_end(out);
    write_centers(out, grid);
    begin_list(out, "places", 10);
    for (mz_cell cell = 0; cell < grid->floor_cells && !out->failed; cell++) {
        mz_place place = mz_place_of(&grid->graph, cell);
        write_pair(out, NULL, (mz_pair){(uint32_t)place.column, (uint32_t)place.row});
    }
    mz_json_end(out);
}

static void write_graph(mz_json_writer *out, const mz_grid *grid)
{
    write_centers(out, grid);
    begin_list(out, "edges", 8);
    MZ_EACH_EDGE (edge, &grid->graph) {
        mz_pair cells = mz_edge_cells(&grid->graph, edge);
        if (cells.b < grid->floor_cells && !out->failed)
            write_pair(out, NULL, cells);
    }
    mz_json_end(out);
}

static void write_grid(mz_json_writer *out, const mz_grid *grid)
{
    bool whole = grid->size[1] != 0, bare = grid->corner_limit == 0;
    mz_json_begin(out, "grid", "{}", 1, MZ_JSON_SPACED);
    mz_json_string(out, "kind", whole ? "tiling" : bare ? "graph" : "polygons");
    if (grid->tiling)
        mz_json_string(out, "tiling", grid->tiling->name);
    if (whole)
        write_pair(out, "size", (mz_pair){grid->size[0], grid->size[1]});
    else if (bare)
        write_graph(out, grid);
    else
        write_polygons(out, grid);
    write_pair(out, "floors", (mz_pair){grid->floors[0], grid->floors[1]});
    begin_list(out, "crossings", 10);
    const mz_crossing *crossings = grid->crossings;
    for (uint32_t index = 0; index < grid->crossing_count && !out->failed; index++)
        write_pair(out, NULL, (mz_pair){crossings[index].over, crossings[index].side});
    mz_json_end(out);
    mz_json_end(out);
}

/* ---- The maze ---- */

static void write_cells(mz_json_writer *out, const mz_grid *grid)
{
    begin_list(out, "cells", 6);
    for (mz_cell cell = 0; cell < grid->graph.cell_count && !out->failed; cell++) {
        begin_rounded_point(out, NULL, mz_cell_center(grid, cell));
        if (mz_floor_count(grid) > 1)
            write_id(out, NULL, mz_cell_floor(grid, cell) % grid->floors[0]);
        if (grid->floors[1] > 1)
            write_id(out, NULL, mz_cell_floor(grid, cell) / grid->floors[0]);
        mz_json_end(out);
    }
    mz_json_end(out);
}

static void write_edges(mz_json_writer *out, const char *key, const mz_graph *graph,
                        const uint64_t *bits, bool wanted)
{
    begin_list(out, key, 8);
    MZ_EACH_EDGE (edge, graph) {
        if (bits && mz_bit(bits, edge) == wanted && !out->failed)
            write_pair(out, NULL, mz_edge_cells(graph, edge));
    }
    mz_json_end(out);
}

/* A pair of cells does not say which of several edges between them is the open one. */
static void write_open_parallels(mz_json_writer *out, const mz_maze *maze)
{
    const mz_graph *graph = &maze->grid->graph;
    uint32_t *walled = mz_allocate(out->context, graph->cell_count, sizeof *walled);
    out->failed = out->failed || !walled;
    begin_list(out, "open_parallels", 16);
    for (mz_cell cell = 0; walled && cell < graph->cell_count && !out->failed; cell++) {
        MZ_EACH_STEP (step, graph, cell) {
            if (!mz_maze_is_open(maze, step.edge))
                walled[step.to] = cell + 1;
        }
        MZ_EACH_STEP (step, graph, cell) {
            if (step.to > cell && walled[step.to] == cell + 1 && mz_maze_is_open(maze, step.edge))
                write_id(out, NULL, step.edge);
        }
    }
    mz_json_end(out);
    free(walled);
}

static void write_opening(mz_json_writer *out, const char *key, const mz_grid *grid, mz_end end)
{
    if (end.side == MZ_NONE) {
        mz_json_literal(out, key, "null");
        return;
    }
    mz_side side = mz_side_at(grid, end.cell, end.side);
    mz_json_begin(out, key, "{}", 0, MZ_JSON_SPACED);
    write_id(out, "side", end.side);
    begin_rounded_point(out, "at", mz_side_middle(&side));
    mz_json_end(out);
    mz_json_end(out);
}

static void write_ends(mz_json_writer *out, const mz_maze *maze)
{
    write_id(out, "start", maze->start.cell);
    write_id(out, "goal", maze->goal.cell);
    mz_json_begin(out, "openings", "{}", 0, MZ_JSON_SPACED);
    write_opening(out, "start", maze->grid, maze->start);
    write_opening(out, "goal", maze->grid, maze->goal);
    mz_json_end(out);

    mz_route route = {0};
    if (!mz_shortest_route(out->context, maze, maze->start.cell, maze->goal.cell, &route)) {
        out->failed = true;
    } else if (route.length == 0) {
        mz_json_literal(out, "solution", "null");
    } else {
        begin_list(out, "solution", 16);
        for (uint32_t index = 0; index < route.length && !out->failed; index++)
            write_id(out, NULL, route.cells[index]);
        mz_json_end(out);
    }
    free(route.cells);
}

static void write_open_sides(mz_json_writer *out, const mz_maze *maze, mz_cell cell)
{
    begin_list(out, "open", 0);
    for (uint32_t index = 0; index < mz_side_count(maze->grid, cell); index++) {
        mz_side side = mz_side_at(maze->grid, cell, index);
        if (mz_maze_side_is_open(maze, cell, index, &side))
            write_id(out, NULL, index);
    }
    mz_json_end(out);
}

static void write_tiles(mz_json_writer *out, const mz_maze *maze)
{
    bool squares = mz_grid_is_of_squares(maze->grid);
    begin_list(out, "tiles", squares ? 3 : 2);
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

bool mz_document_write(mz_json_writer *out, const mz_maze *maze)
{
    const mz_grid *grid = maze->grid;
    if (!mz_check_cells(out->context, grid->graph.cell_count, "that is drawn or exported"))
        return false;
    write_grid(out, grid);
    write_cells(out, grid);
    write_edges(out, "passages", &grid->graph, maze->open, true);
    write_edges(out, "walls", &grid->graph, maze->open, false);
    write_edges(out, "pinned", &grid->graph, maze->pinned, true);
    if (grid->corner_limit == 0)
        write_open_parallels(out, maze);
    write_ends(out, maze);
    write_tiles(out, maze);
    return !out->failed;
}
