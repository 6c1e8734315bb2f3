/* Straight pieces of line, for all that draws or cuts. */
#ifndef MZ_SEGMENT_H
#define MZ_SEGMENT_H

#include "geometry.h"

#include <stdbool.h>

/* The point of the segment from a to b that is nearest `point`. */
static inline mz_point mz_nearest_on(mz_point a, mz_point b, mz_point point)
{
    mz_point along = mz_minus(b, a);
    double reach = mz_dot(mz_minus(point, a), along), whole = mz_dot(along, along);
    return reach <= 0 ? a : reach >= whole ? b : mz_between(a, b, reach / whole);
}

static inline double mz_distance_to(mz_point a, mz_point b, mz_point point)
{
    return mz_distance(mz_nearest_on(a, b, point), point);
}

/* Whether c and d lie on opposite sides of the line through a and b. */
static inline bool mz_straddles(mz_point a, mz_point b, mz_point c, mz_point d)
{
    mz_point along = mz_minus(b, a);
    return mz_cross(along, mz_minus(c, a)) * mz_cross(along, mz_minus(d, a)) < 0;
}

/* Whether the segments from a to b and from c to d cross; touching is not enough. */
static inline bool mz_segments_cross(mz_point a, mz_point b, mz_point c, mz_point d)
{
    return mz_straddles(a, b, c, d) && mz_straddles(c, d, a, b);
}

#endif
