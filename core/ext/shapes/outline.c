#include "outline.h"

#include <stdlib.h>

mz_outline *mz_outline_new(mz_context *context)
{
    return mz_allocate(context, 1, sizeof(mz_outline));
}

void mz_outline_free(mz_outline *outline)
{
    if (!outline)
        return;
    free(outline->points);
    free(outline->ends);
    free(outline);
}

bool mz_outline_add(mz_context *context, mz_outline *outline, mz_point point)
{
    if (!mz_reserve(context, &outline->points, &outline->point_capacity,
                    (size_t)outline->point_count + 1, sizeof point))
        return false;
    outline->points[outline->point_count++] = point;
    return true;
}

bool mz_outline_close(mz_context *context, mz_outline *outline)
{
    uint32_t first = outline->ring_count ? outline->ends[outline->ring_count - 1] : 0;
    if (outline->point_count - first < 3) {
        outline->point_count = first;
        return true;
    }
    if (!mz_reserve(context, &outline->ends, &outline->ring_capacity,
                    (size_t)outline->ring_count + 1, sizeof *outline->ends))
        return false;
    outline->ends[outline->ring_count++] = outline->point_count;
    return true;
}

mz_ring mz_outline_ring(const mz_outline *outline, uint32_t index)
{
    uint32_t first = index ? outline->ends[index - 1] : 0;
    return (mz_ring){outline->points + first, outline->ends[index] - first};
}

mz_box mz_outline_bounds(const mz_outline *outline)
{
    mz_box all = MZ_EMPTY_BOX;
    for (uint32_t i = 0; i < outline->ring_count; i++) {
        mz_box box = mz_ring_bounds(mz_outline_ring(outline, i));
        if (mz_longer_side(box) > outline->dust) {
            mz_include(&all, (mz_point){box.left, box.top});
            mz_include(&all, (mz_point){box.right, box.bottom});
        }
    }
    return all;
}

mz_box mz_ring_bounds(mz_ring ring)
{
    mz_box box = MZ_EMPTY_BOX;
    for (uint32_t i = 0; i < ring.count; i++)
        mz_include(&box, ring.points[i]);
    return box;
}

/* Twice the signed area of the triangle between the first point and side i. */
static double fan_area(mz_ring ring, uint32_t i)
{
    return mz_cross(mz_minus(ring.points[i], ring.points[0]),
                    mz_minus(ring.points[i + 1], ring.points[0]));
}

double mz_ring_area(mz_ring ring)
{
    double area = 0;
    for (uint32_t i = 1; i + 1 < ring.count; i++)
        area += fan_area(ring, i);
    return area / 2;
}

double mz_ring_length(mz_ring ring)
{
    double length = 0;
    for (uint32_t i = 0, last = ring.count - 1; i < ring.count; last = i++)
        length += mz_distance(ring.points[last], ring.points[i]);
    return length;
}

mz_point mz_ring_centroid(mz_ring ring)
{
    mz_point sum = {0, 0};
    double area = 0;
    for (uint32_t i = 1; i + 1 < ring.count; i++) {
        mz_point corners = mz_plus(ring.points[0], mz_plus(ring.points[i], ring.points[i + 1]));
        sum = mz_plus(sum, mz_times(corners, fan_area(ring, i)));
        area += fan_area(ring, i);
    }
    return area != 0 ? mz_times(sum, 1 / (3 * area)) : ring.points[0];
}

double mz_ring_clearance(mz_ring ring, mz_point point)
{
    double least = INFINITY;
    for (uint32_t i = 0, last = ring.count - 1; i < ring.count; last = i++) {
        mz_point gap = mz_minus(mz_nearest_on(ring.points[last], ring.points[i], point), point);
        least = mz_dot(gap, gap) < least ? mz_dot(gap, gap) : least;
    }
    return mz_winding(ring.points, ring.count, point) ? sqrt(least) : -sqrt(least);
}
