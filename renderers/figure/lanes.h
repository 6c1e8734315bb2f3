/* Lanes. A cell of a ring lies between two spokes, and its lane is the ring's middle line from one
 * to the other: an arc, or a straight line where the ring is a polygon. A place on a lane is its
 * distance from the first spoke, clockwise. */
#ifndef MZ_LANES_H
#define MZ_LANES_H

#include "sides.h"

typedef struct mz_lane {
    mz_side line;
    double length;
    double margins[2]; /* at these distances from its ends, a spoke is as near as the rings are */
} mz_lane;

/* False for a cell that is no whole part of a ring: the middle one, or one that an outline cut. */
bool mz_find_lane(const mz_grid *grid, mz_cell cell, mz_lane *lane);

/* Whether the cell is a stretch of passage in itself. No cell of the plain rings is. */
static inline bool mz_lane_is_long(const mz_lane *lane)
{
    return lane->length > 1.65 * (lane->margins[0] + lane->margins[1]);
}

/* Whether a passage that came no farther than the centre would leave much of the cell bare. Pipes
 * and middle lines then fill it, as the passage does between walls. */
static inline bool mz_lane_is_filled(const mz_lane *lane)
{
    return lane->length > 2.5 * (lane->margins[0] + lane->margins[1]);
}

/* The place that lies on the ray from the origin through a point of the cell. */
double mz_lane_foot(const mz_lane *lane, mz_point point);

/* Whether a place is on a spoke. */
static inline bool mz_lane_ends_at(const mz_lane *lane, double place)
{
    return place < 1e-6 || place > lane->length - 1e-6;
}

static inline mz_point mz_lane_point(const mz_lane *lane, double place)
{
    return mz_side_point(&lane->line, place, 0);
}

/* Where a passage that fills a lane stops, before its first spoke or its second. */
static inline double mz_lane_limit(const mz_lane *lane, int end)
{
    return end ? lane->length - lane->margins[1] : lane->margins[0];
}

#endif
