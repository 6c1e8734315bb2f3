/* The geometry of a cell's sides, and the ways out of it. */
#ifndef MZ_SIDES_H
#define MZ_SIDES_H

#include "core/maze/maze.h"

/* The vector a quarter turn clockwise, which from a side's heading points into its cell. */
static inline mz_point mz_rightward(mz_point heading)
{
    return (mz_point){-heading.y, heading.x};
}

static inline mz_point mz_unit(mz_point vector)
{
    double length = mz_length(vector);
    return length > 0 ? mz_times(vector, 1 / length) : vector;
}

/* The point that lies `distance` along a unit vector from another. */
static inline mz_point mz_advance(mz_point from, mz_point way, double distance)
{
    return mz_plus(from, mz_times(way, distance));
}

/* Whether a side lies on a line through the origin, and so across any rings. */
static inline bool mz_side_is_spoke(const mz_side *side)
{
    return !side->arc && fabs(mz_cross(side->from, side->to)) < 1e-6;
}

/* A side's neighbour and edge, without the cost of working out a lattice's corners. */
static inline mz_step mz_step_through(const mz_grid *grid, mz_cell cell, uint32_t index)
{
    const mz_graph *graph = &grid->graph;
    if (!graph->directions) {
        mz_side side = mz_side_at(grid, cell, index);
        return (mz_step){side.neighbor, side.edge};
    }
    unsigned direction = grid->tiling->lattice->directions[cell / graph->columns % 2][index];
    bool exists = graph->directions[cell] >> direction & 1;
    return exists ? mz_lattice_step(graph, cell, direction) : (mz_step){MZ_NONE, MZ_NONE};
}

/* The unit vector along a side, at one of its points. */
mz_point mz_side_heading(const mz_side *side, mz_point at);

/* The point that lies `along` from a side's start and `inset` into its cell. */
mz_point mz_side_point(const mz_side *side, double along, double inset);

/* From a side to the nearest of some points. */
double mz_least_distance(const mz_point *points, size_t count, const mz_side *side);

static inline double mz_distance_to_side(mz_point point, const mz_side *side)
{
    return mz_least_distance(&point, 1, side);
}

/* From a point to the nearest side of a top cell, but for side `except`, which may be MZ_NONE. */
double mz_distance_to_sides(const mz_grid *grid, mz_cell cell, mz_point point, uint32_t except);

/* The width of the largest circle about a cell's centre that fits in it. */
double mz_cell_width(const mz_grid *grid, mz_cell cell);

/* The cell that is seen at this cell's place: the bridge, for a cell under one. */
mz_cell mz_top_cell(const mz_grid *grid, mz_cell cell);

/* The index of the same side in the top cell beyond it. */
uint32_t mz_twin_side(const mz_grid *grid, const mz_side *side);

/* The side of a cell's top cell through which an edge leads; MZ_NONE for stairs. */
uint32_t mz_side_of_edge(const mz_grid *grid, mz_cell cell, mz_edge edge);

/* The edge that is drawn between two cells, or MZ_NONE. Round a narrow cylinder there may be two:
 * it is an open one if any is, and the same whichever cell is named first. */
mz_edge mz_drawn_edge(const mz_maze *maze, mz_cell from, mz_cell to);

/* Whether a top cell's side belongs to the passage beneath it. */
bool mz_side_is_tunnel(const mz_grid *grid, mz_cell cell, uint32_t index);

/* The side across a crossing from another. */
static inline uint32_t mz_opposite_side(const mz_grid *grid, mz_cell cell, uint32_t index)
{
    uint32_t count = mz_side_count(grid, cell);
    return (index + count / 2) % count;
}

/* A flank is the wall of one of a crossing's passages, from a corner of one of its doors to a
 * corner of the other. This is the one that passes side `index`, which is a door of the other
 * passage. It is that very side if the cell has four, and in a hexagon it cuts off two. */
mz_side mz_flank_at(const mz_grid *grid, const mz_crossing *crossing, uint32_t index);

/* The line that lies `depth` inside the bridge's flank at a door of the tunnel, and reaches from
 * one of the bridge's doors to the other. */
mz_side mz_rail_at(const mz_grid *grid, const mz_crossing *crossing, uint32_t index, double depth);

/* Whether two cells share a side that could never be opened. */
static inline bool mz_side_is_doorless(const mz_side *side)
{
    return side->edge == MZ_NONE && side->neighbor != MZ_NONE;
}

/* The ends as a drawing shows them: the start, or in its place all the entrances, and then the
 * goal. Not even the order of its strokes tells which entrance is the true one. */
static inline uint32_t mz_end_count(const mz_maze *maze)
{
    return (maze->entrance_count > 0 ? maze->entrance_count : 1) + 1;
}

static inline mz_end mz_end_at(const mz_maze *maze, uint32_t index)
{
    if (index + 1 == mz_end_count(maze))
        return maze->goal;
    return maze->entrance_count > 0 ? maze->entrances[index] : maze->start;
}

/* Whether one of those is in a cell. */
bool mz_holds_end(const mz_maze *maze, mz_cell cell);

/* A side, or the whole gap if an end's opening begins there. */
mz_side mz_whole_side(const mz_maze *maze, mz_cell cell, uint32_t index);

/* Whether a side is a seam whose far end begins at one of its own corners, as in the notches of a
 * cube's net. If so, finds that corner and the middle of the far end. */
bool mz_find_notch(const mz_grid *grid, mz_cell cell, uint32_t index, mz_point *corner,
                   mz_point *far);

/* How far a smooth outline bulges past the straight gap of an end's opening. */
double mz_opening_bulge(const mz_grid *grid, mz_end end);

/* Whether a way out begins at this side; an opening of several sides counts once. */
bool mz_side_is_door(const mz_maze *maze, mz_cell cell, uint32_t index);

/* Whether it is a door of a top cell's own passage, or with `below` of the one beneath. */
static inline bool mz_side_is_door_of(const mz_maze *maze, mz_cell cell, uint32_t index, bool below)
{
    return mz_side_is_door(maze, cell, index) &&
           mz_side_is_tunnel(maze->grid, cell, index) == below;
}

#endif
