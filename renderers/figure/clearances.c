#include "clearances.h"

#include "centerline.h"
#include "core/base/limits.h"
#include "core/base/segment.h"

#include <stdlib.h>

enum { MANY_CELLS = 50000 };

static void add_border(mz_path *border, const mz_side *side)
{
    int pieces = side->arc ? 4 : 1;
    double step = mz_side_length(side) / pieces;
    for (int piece = 0; piece < pieces; piece++)
        mz_path_segment(border, mz_side_point(side, step * piece, 0),
                        mz_side_point(side, step * (piece + 1), 0));
}

/* Centre lines between neighbouring doors are the ones that come nearest to walls. */
static double room_in(const mz_maze *maze, mz_cell cell)
{
    double least = INFINITY;
    mz_door first = {0}, last = {0};
    for (uint32_t index = 0; index < mz_side_count(maze->grid, cell); index++) {
        if (!mz_side_is_door(maze, cell, index))
            continue;
        mz_door door = mz_door_at(maze, cell, index);
        if (last.maze)
            least = fmin(least, mz_centerline_clearance(last, door));
        first = last.maze ? first : door;
        last = door;
    }
    if (first.index != last.index)
        least = fmin(least, mz_centerline_clearance(last, first));
    return 2 * least;
}

/* A tiling's own cells have about as much room as their doors, so on a large one only the cells
 * that an outline may have cut are tried. */
static bool measure_passages(mz_context *context, const mz_maze *maze, mz_clearances *room)
{
    const mz_grid *grid = maze->grid;
    room->tightest = room->narrowest;
    for (mz_cell cell = 0; !grid->graph.directions && cell < mz_top_cell_count(grid); cell++) {
        if (mz_time_to_stop(context, cell))
            return false;
        if (!grid->tiling || grid->graph.cell_count < MANY_CELLS ||
            mz_degree(&grid->graph, cell) != mz_side_count(grid, cell))
            room->tightest = fmin(room->tightest, room_in(maze, cell));
    }
    return true;
}

static void add_artwork(mz_path *border, const mz_artwork *artwork)
{
    for (size_t at = 0; artwork && at < artwork->contours.count; at++) {
        mz_contour contour = artwork->contours.items[at];
        for (uint32_t index = 0; contour.kind != MZ_TINT && index < mz_segment_count(contour);
             index++)
            mz_path_segment(border, mz_contour_points(artwork, contour)[index],
                            mz_segment_end(artwork, contour, index));
    }
}

/* A whole grid of unit squares has its bounds for a border. */
static bool measure_squares(const mz_grid *grid, mz_clearances *room)
{
    mz_box box = grid->bounds;
    const mz_point corners[] = {
        {box.left, box.top}, {box.right, box.top}, {box.right, box.bottom}, {box.left, box.bottom}};
    for (int side = 0; side < 4; side++)
        mz_path_segment(&room->border, corners[side], corners[(side + 1) % 4]);
    room->door = room->narrowest = 1;
    return !room->border.failed;
}

static bool measure_sides(mz_context *context, const mz_grid *grid, mz_clearances *room)
{
    double total = 0, doors = 0;
    const mz_graph *graph = &grid->graph;
    if (graph->directions && grid->tiling == &mz_square_tiling)
        return measure_squares(grid, room);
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
            room->square = room->square && !side.arc && fabs(way.x * way.y) < 1e-9;
            if (side.neighbor == MZ_NONE)
                add_border(&room->border, &side);
            if (side.edge == MZ_NONE)
                continue;
            double length = mz_side_length(&side);
            total += length;
            doors++;
            room->narrowest = fmin(room->narrowest, length);
        }
    }
    add_artwork(&room->border, grid->artwork);
    room->door = doors > 0 ? total / doors : mz_cell_width(grid, 0);
    room->narrowest = fmin(room->narrowest, room->door);
    return !room->border.failed;
}

/* Walls that have moved meet at no right angle, and leave their own room. */
static void measure_chains(const mz_maze *maze, mz_clearances *room)
{
    const mz_chains *chains = room->chains;
    double total = 0;
    for (mz_cell cell = 0; cell < maze->grid->graph.cell_count; cell++)
        total += 2 * mz_hub_of(chains, cell)->room;
    room->square = false;
    room->door = total / maze->grid->graph.cell_count;
    room->tightest = fmin(room->door, 2 * fmin(chains->wall_room, chains->border_room));
    room->narrowest = room->door;
    for (uint32_t side = 0; side < chains->first_side[maze->grid->graph.cell_count]; side++) {
        uint32_t door = chains->sides[side].door;
        if (door != MZ_NONE)
            room->narrowest = fmin(room->narrowest, 2 * chains->beads.items[door].room);
    }
}

static mz_gate gate_of(const mz_maze *maze, const mz_chains *chains, mz_end end)
{
    const mz_grid *grid = maze->grid;
    mz_cell top = mz_top_cell(grid, end.cell);
    mz_gate gate = {mz_cell_floor(grid, end.cell), mz_cell_center(grid, top),
                    mz_cell_width(grid, top), .open = end.side != MZ_NONE};
    if (chains) {
        gate.center = mz_hub_of(chains, top)->point;
        gate.width = 2 * mz_hub_of(chains, top)->room;
    }
    if (gate.open) {
        mz_door door = mz_door_at(maze, end.cell, end.side);
        gate.opening = mz_inside(door, -mz_opening_bulge(grid, end));
        gate.outward = mz_times(door.inward, -1);
    }
    return gate;
}

bool mz_check_drawable(mz_context *context, const mz_grid *grid)
{
    if (grid->corner_limit == 0)
        return mz_fail(context, "a bare graph has no cell shapes, so it cannot be drawn; "
                                "save it as .json, or build its grid from polygons");
    return mz_check_cells(context, grid->graph.cell_count, "that is drawn or exported");
}

mz_clearances *mz_measure_clearances(mz_context *context, const mz_maze *maze,
                                     const mz_relaxation *how)
{
    mz_clearances *room =
        mz_check_drawable(context, maze->grid) ? mz_allocate(context, 1, sizeof *room) : NULL;
    if (!room)
        return NULL;
    *room = (mz_clearances){.narrowest = INFINITY,
                            .square = true,
                            .crowded = maze->grid->rings.arc > 0,
                            .border.context = context,
                            .woven = maze->grid->crossing_count > 0,
                            .lettered = maze->grid->words.present,
                            .illustrated = maze->grid->artwork != NULL,
                            .chains = how ? mz_relax(context, maze, *how) : NULL};
    room->gates[0] = gate_of(maze, room->chains, maze->start);
    room->gates[1] = gate_of(maze, room->chains, maze->goal);
    for (uint32_t at = 0; at < maze->entrance_count; at++) {
        room->entrances[at] = gate_of(maze, room->chains, maze->entrances[at]);
        room->gates[0].width = fmin(room->gates[0].width, room->entrances[at].width);
    }
    room->skew = room->woven && mz_side_count(maze->grid, maze->grid->crossings[0].over) > 4;
    bool measured = (room->chains || !how) && measure_sides(context, maze->grid, room);
    if (measured && room->chains)
        measure_chains(maze, room);
    if (measured && (room->chains || measure_passages(context, maze, room)))
        return room;
    mz_clearances_free(room);
    return NULL;
}

void mz_clearances_free(mz_clearances *room)
{
    if (room) {
        mz_path_clear(&room->border);
        mz_chains_free(room->chains);
    }
    free(room);
}

bool mz_clears_border(const mz_clearances *room, mz_point a, mz_point b, double distance)
{
    mz_box box = MZ_EMPTY_BOX;
    mz_include(&box, a);
    mz_include(&box, b);
    for (size_t index = 0; index < room->border.point_count; index += 2) {
        mz_point c = room->border.points[index], d = room->border.points[index + 1];
        if ((c.x > box.right + distance && d.x > box.right + distance) ||
            (c.x < box.left - distance && d.x < box.left - distance) ||
            (c.y > box.bottom + distance && d.y > box.bottom + distance) ||
            (c.y < box.top - distance && d.y < box.top - distance))
            continue;
        if (mz_segments_cross(a, b, c, d) || mz_distance_to(c, d, a) < distance ||
            mz_distance_to(c, d, b) < distance || mz_distance_to(a, b, c) < distance ||
            mz_distance_to(a, b, d) < distance)
            return false;
    }
    return true;
}
