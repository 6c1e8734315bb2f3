#include "clearances.h"
#include "parts.h"

#include <stdlib.h>

enum { MANY_CELLS = 50000 };

static bool add_border(mz_context *context, mz_gauge *gauge, const mz_side *side)
{
    size_t pieces = side->arc ? 4 : 1;
    if (!mz_reserve(context, &gauge->border, &gauge->border_capacity,
                    gauge->border_count + 2 * pieces, sizeof(mz_point)))
        return false;
    double step = mz_side_length(side) / (double)pieces;
    for (size_t piece = 0; piece < pieces; piece++) {
        gauge->border[gauge->border_count++] = mz_side_point(side, step * (double)piece, 0);
        gauge->border[gauge->border_count++] = mz_side_point(side, step * (double)(piece + 1), 0);
    }
    return true;
}

/* Threads between neighbouring doors are the ones that come nearest to walls. */
static double room_in(const mz_maze *maze, mz_cell cell)
{
    double least = INFINITY;
    mz_door first = {0}, last = {0};
    for (uint32_t index = 0; index < mz_side_count(maze->grid, cell); index++) {
        if (!mz_side_is_door(maze, cell, index))
            continue;
        mz_door door = mz_door_at(maze, cell, index);
        if (last.maze)
            least = fmin(least, mz_thread_clearance(last, door));
        first = last.maze ? first : door;
        last = door;
    }
    return 2 * (first.index != last.index ? fmin(least, mz_thread_clearance(last, first)) : least);
}

/* A tiling's own cells have about as much room as their doors, so on a large one only the cells
 * that an outline may have cut are tried. */
static bool measure_room(mz_context *context, const mz_maze *maze, mz_gauge *gauge)
{
    const mz_grid *grid = maze->grid;
    gauge->tightest = gauge->narrowest;
    for (mz_cell cell = 0;
         !grid->graph.directions && cell < grid->graph.cell_count - grid->crossing_count; cell++) {
        if (mz_time_to_stop(context, cell))
            return false;
        if (!grid->tiling || grid->graph.cell_count < MANY_CELLS ||
            mz_degree(&grid->graph, cell) != mz_side_count(grid, cell))
            gauge->tightest = fmin(gauge->tightest, room_in(maze, cell));
    }
    return true;
}

static bool measure(mz_context *context, const mz_grid *grid, mz_gauge *gauge)
{
    double total = 0, doors = 0;
    const mz_graph *graph = &grid->graph;
    for (mz_cell cell = 0; cell < grid->floor_cells; cell++) {
        if (mz_time_to_stop(context, cell))
            return false;
        uint32_t count = mz_side_count(grid, cell);
        /* A lattice's cells are all alike, so only the first and those on the border matter. */
        if (graph->directions && cell > 0 && mz_degree(graph, cell) == count)
            continue;
        for (uint32_t index = 0; index < count; index++) {
            mz_side side = mz_side_at(grid, cell, index);
            mz_point way = mz_minus(side.to, side.from);
            gauge->square = gauge->square && !side.arc && fabs(way.x * way.y) < 1e-9;
            if (side.neighbor == MZ_NONE && !add_border(context, gauge, &side))
                return false;
            if (side.edge == MZ_NONE)
                continue;
            double length = mz_side_length(&side);
            total += length;
            doors++;
            gauge->narrowest = fmin(gauge->narrowest, length);
        }
    }
    gauge->door = doors > 0 ? total / doors : mz_cell_width(grid, 0);
    gauge->narrowest = fmin(gauge->narrowest, gauge->door);
    return true;
}

mz_gauge *mz_gauge_maze(mz_context *context, const mz_maze *maze)
{
    const mz_grid *grid = maze->grid;
    mz_gauge *gauge =
        mz_check_drawable(context, grid) ? mz_allocate(context, 1, sizeof *gauge) : NULL;
    if (!gauge)
        return NULL;
    *gauge = (mz_gauge){.narrowest = INFINITY, .square = true};
    if (measure(context, grid, gauge) && measure_room(context, maze, gauge))
        return gauge;
    mz_gauge_free(gauge);
    return NULL;
}

void mz_gauge_free(mz_gauge *gauge)
{
    if (gauge)
        free(gauge->border);
    free(gauge);
}

double mz_gauge_clearance(const mz_gauge *gauge, mz_point a, mz_point b, double least)
{
    mz_box box = MZ_EMPTY_BOX;
    mz_include(&box, a);
    mz_include(&box, b);
    for (size_t index = 0; index < gauge->border_count; index += 2) {
        mz_point c = gauge->border[index], d = gauge->border[index + 1];
        if ((c.x > box.right + least && d.x > box.right + least) ||
            (c.x < box.left - least && d.x < box.left - least) ||
            (c.y > box.bottom + least && d.y > box.bottom + least) ||
            (c.y < box.top - least && d.y < box.top - least))
            continue;
        if (mz_segments_cross(a, b, c, d))
            return 0;
        least = fmin(least, fmin(fmin(mz_distance_to(c, d, a), mz_distance_to(c, d, b)),
                                 fmin(mz_distance_to(a, b, c), mz_distance_to(a, b, d))));
    }
    return least;
}

mz_gate mz_gate_of(const mz_grid *grid, mz_end end)
{
    mz_cell cell = mz_top_cell(grid, end.cell);
    if (end.side != MZ_NONE) {
        mz_side gap = mz_opening(grid, end, NULL);
        mz_point middle = mz_side_middle(&gap);
        mz_point outward = mz_times(mz_rightward(mz_side_heading(&gap, middle)), -1);
        return (mz_gate){mz_plus(middle, mz_times(outward, mz_opening_bulge(grid, end))), outward,
                         mz_distance(gap.from, gap.to)};
    }
    return (mz_gate){.point = mz_cell_center(grid, cell), .width = mz_cell_width(grid, cell)};
}
