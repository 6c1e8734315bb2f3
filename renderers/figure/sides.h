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

/* The unit vector along a side, at one of its points. */
mz_point mz_side_heading(const mz_side *side, mz_point at);

/* The point that lies `along` from a side's start and `inset` into its cell. */
mz_point mz_side_point(const mz_side *side, double along, double inset);

double mz_distance_to_side(mz_point point, const mz_side *side);

/* The width of the largest circle about a cell's centre that fits in it. */
double mz_cell_width(const mz_grid *grid, mz_cell cell);

/* The cell that is seen at this cell's place: the bridge, for a cell under one. */
mz_cell mz_top_cell(const mz_grid *grid, mz_cell cell);

/* The index of the same side in the top cell beyond it. */
uint32_t mz_twin_side(const mz_grid *grid, const mz_side *side);

/* Whether a top cell's side belongs to the passage beneath it. */
bool mz_side_is_tunnel(const mz_grid *grid, mz_cell cell, uint32_t index);

/* Whether two cells share a side that could never be opened. With a loose end it would be a mere
 * tick, which bars no way, and is left out. */
static inline bool mz_side_is_doorless(const mz_side *side)
{
    return side->edge == MZ_NONE && side->neighbor != MZ_NONE;
}

/* A side, or the whole gap if an end's opening begins there. */
mz_side mz_whole_side(const mz_maze *maze, mz_cell cell, uint32_t index);

/* How far a smooth outline bulges past the straight gap of an end's opening. */
double mz_opening_bulge(const mz_grid *grid, mz_end end);

/* Whether a way out begins at this side; an opening of several sides counts once. */
bool mz_side_is_door(const mz_maze *maze, mz_cell cell, uint32_t index);

#endif
