/* A maze's long lists, written straight to the stream: a tree of them would take gigabytes. */
#include "core/base/limits.h"
#include "core/base/print.h"
#include "core/maze/search.h"
#include "document.h"
#include "renderers/export/tiles.h"

#include <stdlib.h>

typedef struct writer {
    mz_context *context;
    FILE *stream;
    int indent;
    size_t items, per_line; /* of the list being written */
    bool stopped;
} writer;

/* Faults of the stream are found when it is closed. */
static void put(writer *out, const char *text)
{
    (void)fputs_unlocked(text, out->stream);
}

static void put_decimal(writer *out, uint64_t units, int places)
{
    char text[MZ_NUMBER_SIZE];
    *mz_print_decimal(text, units, places) = 0;
    put(out, text);
}

static void put_whole(writer *out, uint64_t number)
{
    put_decimal(out, number, 0);
}

static void put_exact(writer *out, double number)
{
    char text[MZ_NUMBER_SIZE];
    mz_print_exact(text, number);
    put(out, text);
}

/* To four places, which also hides how a platform rounds its sines. */
static void put_rounded(writer *out, double number)
{
    int64_t steps = llround(number * 10000);
    put(out, steps < 0 ? "-" : "");
    put_decimal(out, (uint64_t)llabs(steps), 4);
}

static void put_point(writer *out, mz_point point, void (*put_number)(writer *, double))
{
    put(out, "[");
    put_number(out, point.x);
    put(out, ",");
    put_number(out, point.y);
    put(out, "]");
}

static void put_pair(writer *out, uint32_t a, uint32_t b)
{
    put(out, "[");
    put_whole(out, a);
    put(out, ",");
    put_whole(out, b);
    put(out, "]");
}

static void new_line(writer *out, int deeper)
{
    (void)fprintf(out->stream, "\n%*s", out->indent + deeper, "");
}

static void member(writer *out, const char *name)
{
    put(out, ",");
    new_line(out, 2);
    (void)fprintf(out->stream, "\"%s\": ", name);
}

static void begin_list(writer *out, const char *name, size_t per_line)
{
    member(out, name);
    put(out, "[");
    out->items = 0;
    out->per_line = per_line;
}

/* Begins the next item. False once the user has asked to stop. */
static bool item(writer *out)
{
    put(out, out->items ? "," : "");
    if (out->items++ % out->per_line == 0) {
        new_line(out, 4);
        out->stopped = out->stopped || mz_interrupted(out->context);
    }
    return !out->stopped;
}

static void end_list(writer *out)
{
    if (out->items)
        new_line(out, 2);
    put(out, "]");
}

/* ---- The grid ---- */

static void write_centers(writer *out, const mz_grid *grid)
{
    begin_list(out, "centers", 3);
    for (mz_cell cell = 0; cell < grid->floor_cells && item(out); cell++)
        put_point(out, mz_cell_center(grid, cell), put_exact);
    end_list(out);
}

typedef struct corner {
    mz_point point;
    uint32_t number; /* from 1; 0 if no cell of the first floor has this corner */
} corner;

/* Corners keep their order, as the order of a drawing's strokes may follow it. */
static corner *write_corners(writer *out, const mz_grid *grid)
{
    corner *corners = mz_allocate(out->context, grid->corner_limit, sizeof *corners);
    if (!corners)
        return NULL;
    for (mz_cell cell = 0; cell < grid->floor_cells; cell++) {
        for (uint32_t index = 0; index < mz_side_count(grid, cell); index++) {
            mz_side side = mz_side_at(grid, cell, index);
            corners[side.from_corner] = (corner){side.from, 1};
        }
    }
    begin_list(out, "corners", 3);
    for (uint32_t id = 0; id < grid->corner_limit; id++) {
        if (corners[id].number && item(out)) {
            corners[id].number = (uint32_t)out->items;
            put_point(out, corners[id].point, put_exact);
        }
    }
    end_list(out);
    return corners;
}

static void write_polygons(writer *out, const mz_grid *grid)
{
    member(out, "shortest_door");
    put_exact(out, grid->shortest_door);
    corner *corners = write_corners(out, grid);
    if (!corners) {
        out->stopped = true;
        return;
    }
    begin_list(out, "faces", 4);
    for (mz_cell cell = 0; cell < grid->floor_cells && item(out); cell++) {
        for (uint32_t index = 0; index < mz_side_count(grid, cell); index++) {
            put(out, index ? "," : "[");
            put_whole(out, corners[mz_side_at(grid, cell, index).from_corner].number - 1);
        }
        put(out, "]");
    }
    end_list(out);
    free(corners);

    begin_list(out, "arcs", 10);
    for (mz_cell cell = 0; cell < grid->floor_cells; cell++) {
        for (uint32_t index = 0; index < mz_side_count(grid, cell); index++) {
            if (mz_side_at(grid, cell, index).arc && item(out))
                put_pair(out, cell, index);
        }
    }
    end_list(out);
    write_centers(out, grid);
    begin_list(out, "places", 10);
    for (mz_cell cell = 0; cell < grid->floor_cells && item(out); cell++) {
        mz_place place = mz_place_of(&grid->graph, cell);
        put_pair(out, (uint32_t)place.column, (uint32_t)place.row);
    }
    end_list(out);
}

static void write_graph(writer *out, const mz_grid *grid)
{
    write_centers(out, grid);
    begin_list(out, "edges", 8);
    MZ_EACH_EDGE (edge, &grid->graph) {
        mz_pair cells = mz_edge_cells(&grid->graph, edge);
        if (cells.b < grid->floor_cells && item(out))
            put_pair(out, cells.a, cells.b);
    }
    end_list(out);
}

static void write_grid(writer *out, const mz_grid *grid)
{
    bool whole = grid->size[1] != 0, bare = grid->corner_limit == 0;
    member(out, "grid");
    put(out, "{");
    out->indent += 2;
    new_line(out, 2);
    (void)fprintf(out->stream, "\"kind\": \"%s\"", whole ? "tiling" : bare ? "graph" : "polygons");
    if (mz_grid_tiling_name(grid)) {
        member(out, "tiling");
        (void)fprintf(out->stream, "\"%s\"", mz_grid_tiling_name(grid));
    }
    if (whole) {
        member(out, "size");
        put_pair(out, grid->size[0], grid->size[1]);
    } else if (bare) {
        write_graph(out, grid);
    } else {
        write_polygons(out, grid);
    }
    member(out, "floors");
    put_pair(out, grid->floors[0], grid->floors[1]);
    begin_list(out, "crossings", 10);
    for (uint32_t index = 0; index < grid->crossing_count && item(out); index++)
        put_pair(out, grid->crossings[index].over, grid->crossings[index].side);
    end_list(out);
    new_line(out, 0);
    out->indent -= 2;
    put(out, "}");
}

/* ---- The maze ---- */

static void write_cells(writer *out, const mz_grid *grid)
{
    begin_list(out, "cells", 6);
    for (mz_cell cell = 0; cell < grid->graph.cell_count && item(out); cell++) {
        mz_point center = mz_cell_center(grid, cell);
        uint32_t floor = mz_cell_floor(grid, cell);
        put(out, "[");
        put_rounded(out, center.x);
        put(out, ",");
        put_rounded(out, center.y);
        if (grid->floors[0] > 1 || grid->floors[1] > 1) {
            put(out, ",");
            put_whole(out, floor % grid->floors[0]);
        }
        if (grid->floors[1] > 1) {
            put(out, ",");
            put_whole(out, floor / grid->floors[0]);
        }
        put(out, "]");
    }
    end_list(out);
}

static void write_edges(writer *out, const char *name, const mz_graph *graph, const uint64_t *bits,
                        bool wanted)
{
    begin_list(out, name, 8);
    MZ_EACH_EDGE (edge, graph) {
        if (bits && mz_bit(bits, edge) == wanted && item(out)) {
            mz_pair cells = mz_edge_cells(graph, edge);
            put_pair(out, cells.a, cells.b);
        }
    }
    end_list(out);
}

/* A pair of cells does not say which of several edges between them is the open one. */
static void write_open_parallels(writer *out, const mz_maze *maze)
{
    const mz_graph *graph = &maze->grid->graph;
    uint32_t *walled = mz_allocate(out->context, graph->cell_count, sizeof *walled);
    if (!walled) {
        out->stopped = true;
        return;
    }
    begin_list(out, "open_parallels", 16);
    for (mz_cell cell = 0; cell < graph->cell_count; cell++) {
        MZ_EACH_STEP (step, graph, cell) {
            if (!mz_maze_is_open(maze, step.edge))
                walled[step.to] = cell + 1;
        }
        MZ_EACH_STEP (step, graph, cell) {
            if (step.to > cell && walled[step.to] == cell + 1 && mz_maze_is_open(maze, step.edge) &&
                item(out))
                put_whole(out, step.edge);
        }
    }
    end_list(out);
    free(walled);
}

static void write_opening(writer *out, const mz_grid *grid, mz_end end)
{
    if (end.side == MZ_NONE) {
        put(out, "null");
        return;
    }
    mz_side side = mz_side_at(grid, end.cell, end.side);
    (void)fprintf(out->stream, "{\"side\": %u, \"at\": ", end.side);
    put_point(out, mz_side_middle(&side), put_rounded);
    put(out, "}");
}

static void write_ends(writer *out, const mz_maze *maze)
{
    member(out, "start");
    put_whole(out, maze->start.cell);
    member(out, "goal");
    put_whole(out, maze->goal.cell);
    member(out, "openings");
    put(out, "{\"start\": ");
    write_opening(out, maze->grid, maze->start);
    put(out, ", \"goal\": ");
    write_opening(out, maze->grid, maze->goal);
    put(out, "}");

    mz_route route = {0};
    if (!mz_shortest_route(out->context, maze, maze->start.cell, maze->goal.cell, &route)) {
        out->stopped = true;
    } else if (route.length == 0) {
        member(out, "solution");
        put(out, "null");
    } else {
        begin_list(out, "solution", 16);
        for (uint32_t index = 0; index < route.length && item(out); index++)
            put_whole(out, route.cells[index]);
        end_list(out);
    }
    free(route.cells);
}

static void write_open_sides(writer *out, const mz_maze *maze, mz_cell cell)
{
    put(out, ",\"open\":[");
    uint32_t count = 0;
    for (uint32_t index = 0; index < mz_side_count(maze->grid, cell); index++) {
        mz_side side = mz_side_at(maze->grid, cell, index);
        if (mz_maze_side_is_open(maze, cell, index, &side)) {
            put(out, count++ ? "," : "");
            put_whole(out, index);
        }
    }
    put(out, "]");
}

static void write_tiles(writer *out, const mz_maze *maze)
{
    bool squares = mz_grid_is_of_squares(maze->grid);
    begin_list(out, "tiles", squares ? 3 : 2);
    for (mz_cell cell = 0; cell < maze->grid->graph.cell_count && item(out); cell++) {
        mz_tile tile = mz_classify_tile(maze, cell, squares);
        put(out, "{\"type\":\"");
        put(out, tile.type);
        put(out, "\",\"rotation\":");
        put_whole(out, (uint64_t)tile.rotation);
        if (!squares)
            write_open_sides(out, maze, cell);
        put(out, tile.under ? ",\"under\":true}" : "}");
    }
    end_list(out);
}

bool mz_document_write(mz_context *context, const mz_maze *maze, FILE *stream, int indent)
{
    const mz_grid *grid = maze->grid;
    if (!mz_check_cells(context, grid->graph.cell_count, "that is drawn or exported"))
        return false;
    writer out = {.context = context, .stream = stream, .indent = indent};
    write_grid(&out, grid);
    write_cells(&out, grid);
    write_edges(&out, "passages", &grid->graph, maze->open, true);
    write_edges(&out, "walls", &grid->graph, maze->open, false);
    write_edges(&out, "pinned", &grid->graph, maze->pinned, true);
    if (grid->corner_limit == 0)
        write_open_parallels(&out, maze);
    write_ends(&out, maze);
    write_tiles(&out, maze);
    return !out.stopped;
}
