/* An outline: closed rings of points, at any scale, with y downward. A point is inside where the
 * rings wind round it, as in a font, so rings may overlap and a hole runs the other way round. */
#ifndef MZ_OUTLINE_H
#define MZ_OUTLINE_H

#include "core/base/context.h"
#include "core/base/segment.h"

typedef struct mz_ring {
    const mz_point *points;
    uint32_t count;
} mz_ring;

typedef struct mz_outline {
    mz_point *points;
    uint32_t *ends; /* for each ring, the index after its last point */
    uint32_t point_count, ring_count;
    size_t point_capacity, ring_capacity;
    double dust; /* a ring no wider or taller than this does not count toward the bounds */
} mz_outline;

mz_outline *mz_outline_new(mz_context *context);
void mz_outline_free(mz_outline *outline); /* accepts NULL */

bool mz_outline_add(mz_context *context, mz_outline *outline, mz_point point);

/* Makes a ring of the points added since the last one, unless there are fewer than three. */
bool mz_outline_close(mz_context *context, mz_outline *outline);

mz_ring mz_outline_ring(const mz_outline *outline, uint32_t index);

mz_box mz_outline_bounds(const mz_outline *outline);

mz_box mz_ring_bounds(mz_ring ring);
double mz_ring_area(mz_ring ring); /* positive when it runs clockwise on the page */
double mz_ring_length(mz_ring ring);
mz_point mz_ring_centroid(mz_ring ring);

/* The distance from a point inside the ring to its nearest side; negative outside. */
double mz_ring_clearance(mz_ring ring, mz_point point);

/* The angle by which the way from a through b to c turns, positive when clockwise. */
static inline double mz_turn_at(mz_point a, mz_point b, mz_point c)
{
    mz_point in = mz_minus(b, a), out = mz_minus(c, b);
    return atan2(mz_cross(in, out), mz_dot(in, out));
}

static inline mz_box mz_box_grown(mz_box box, double margin)
{
    return (mz_box){box.left - margin, box.top - margin, box.right + margin, box.bottom + margin};
}

#endif
