#include "pen_lines.h"

#include "core/base/segment.h"
#include "renderers/figure/path.h"
#include "renderers/figure/sides.h"
#include "thinning.h"

#include <mazefolio/sets.h>

#include <stdlib.h>
#include <string.h>

#define TOLERANCE 0.15  /* pixels by which a simplified line may stray */
#define LONGEST_TIE 3   /* pixels */
#define STRAIGHT (-0.7) /* the greatest cosine between two branches that are one line */

/* A stretch of line. Its ends are named by their pixels. */
typedef struct stretch {
    uint32_t first, count; /* among the points */
    uint32_t ends[2];
    bool loop; /* it meets no other */
} stretch;

/* One end of a stretch. */
typedef struct branch {
    uint32_t junction;
    mz_point *tip;
    int step; /* from the tip to the next point */
    int length,
        bent; /* how many points it has, and how many of them the junction has pulled aside */
    mz_point from, way; /* the last point that is true, and the unit vector there toward the tip */
} branch;

typedef struct tracer {
    mz_bitmap *bitmap;
    bool failed;
    MZ_LIST(mz_point) points;
    MZ_LIST(stretch) stretches;
    mz_sets junctions; /* of pixels */
} tracer;

/* ---- Following ---- */

static void add_pixel(tracer *job, size_t at)
{
    job->failed |=
        !MZ_APPEND(job->bitmap->arena->context, &job->points, mz_pixel_middle(job->bitmap, at));
}

/* Two junctions that are nearer than the pen is wide are one. */
static void follow(tracer *job, size_t from, size_t at)
{
    mz_bitmap *bitmap = job->bitmap;
    stretch own = {(uint32_t)job->points.count, .ends[0] = (uint32_t)from};
    add_pixel(job, from);
    for (size_t previous = from; at != from && !mz_is_node(bitmap, at);) {
        add_pixel(job, at);
        bitmap->flood.marks[at] = true;
        size_t next = mz_onward(bitmap, at, previous);
        previous = at;
        at = next;
    }
    add_pixel(job, at);
    own.count = (uint32_t)job->points.count - own.first;
    own.ends[1] = (uint32_t)at;
    own.loop = !mz_is_node(bitmap, from);
    bool inner = !mz_is_loose_end(bitmap, from) && !mz_is_loose_end(bitmap, at) &&
                 !mz_touches_blob(bitmap, from) && !mz_touches_blob(bitmap, at);
    if (inner && own.count <= fmax(2, bitmap->depth[at]))
        mz_unite(job->junctions, own.ends[0], own.ends[1]);
    else
        job->failed |= !MZ_APPEND(bitmap->arena->context, &job->stretches, own);
}

static void follow_all(tracer *job)
{
    mz_bitmap *bitmap = job->bitmap;
    uint8_t *followed = memset(bitmap->flood.marks, 0, bitmap->area);
    for (int loops = 0; loops < 2; loops++) {
        for (size_t at = 0; at < bitmap->area && !job->failed; at++) {
            if (bitmap->marks[at] != MZ_LINE_INK || followed[at] ||
                (!loops && !mz_is_node(bitmap, at)))
                continue;
            followed[at] = true;
            for (int way = 0; way < 8; way++) {
                size_t next = at + bitmap->around[way];
                if (bitmap->marks[next] == MZ_LINE_INK && !followed[next])
                    follow(job, at, next);
            }
        }
    }
}

/* ---- Junctions ---- */

static branch branch_of(const tracer *job, const stretch *own, int end)
{
    branch found = {mz_find(job->junctions, own->ends[end]),
                    job->points.items + own->first + (end ? own->count - 1 : 0), end ? -1 : 1,
                    .length = (int)own->count};
    double depth = fmax(job->bitmap->depth[own->ends[end]], 2);
    found.bent = (int)fmin(1.6 * depth, (found.length - 1) / 3.0);
    ptrdiff_t beyond = (ptrdiff_t)fmin(found.bent + 1.5 * depth + 3, found.length - 1);
    found.from = found.tip[(ptrdiff_t)found.bent * found.step];
    found.way = mz_unit(mz_minus(found.from, found.tip[beyond * found.step]));
    return found;
}

/* A point of the curve that leaves one branch and runs smoothly into another. */
static mz_point through(const branch *a, const branch *b, double share)
{
    double third = mz_distance(a->from, b->from) / 3;
    const mz_point handles[] = {mz_advance(a->from, a->way, third),
                                mz_advance(b->from, b->way, third)};
    return mz_curve_point(a->from, handles, b->from, share);
}

/* The share of that curve at which the other branches point. */
static double meeting_share(const branch *branches, size_t count, const branch *a, const branch *b)
{
    double best = 0.5, least = INFINITY;
    for (int tenth = 2; tenth <= 8; tenth++) {
        double miss = 0;
        for (const branch *own = branches; own < branches + count; own++) {
            mz_point point = mz_minus(through(a, b, tenth / 10.0), own->from);
            miss += own == a || own == b ? 0 : fabs(mz_cross(own->way, point));
        }
        best = miss < least ? tenth / 10.0 : best;
        least = fmin(least, miss);
    }
    return best;
}

/* Thinning pulls a line toward each that meets it. The straightest two branches are made one
 * smooth line again, and the others run straight to it. */
static void mend_junction(branch *branches, size_t count)
{
    const branch *a = NULL, *b = NULL;
    double least = STRAIGHT;
    for (size_t pair = 0; count < 8 && pair < count * count; pair++) {
        const branch *first = &branches[pair / count], *second = &branches[pair % count];
        if (mz_dot(first->way, second->way) < least) {
            least = mz_dot(first->way, second->way);
            a = first;
            b = second;
        }
    }
    double share = a ? meeting_share(branches, count, a, b) : 0;
    mz_point meeting = a ? through(a, b, share) : *branches->tip;
    for (branch *own = branches; own < branches + count; own++) {
        *own->tip = meeting;
        for (ptrdiff_t index = 1; index < own->bent; index++) {
            double out = (double)index / own->bent;
            own->tip[index * own->step] = own == a   ? through(a, b, share * (1 - out))
                                          : own == b ? through(a, b, share + (1 - share) * out)
                                                     : mz_between(meeting, own->from, out);
        }
    }
}

static int by_junction(const void *first, const void *second)
{
    const branch *a = first, *b = second;
    return a->junction != b->junction ? MZ_COMPARE(a->junction, b->junction)
                                      : MZ_COMPARE(a->tip, b->tip);
}

static bool mend_junctions(tracer *job)
{
    branch *branches = mz_take(job->bitmap->arena, 2 * job->stretches.count + 1, sizeof *branches);
    size_t count = 0;
    for (size_t index = 0; branches && index < 2 * job->stretches.count; index++) {
        const stretch *own = &job->stretches.items[index / 2];
        if (!own->loop)
            branches[count++] = branch_of(job, own, (int)(index % 2));
    }
    if (!branches)
        return false;
    qsort(branches, count, sizeof *branches, by_junction);
    for (size_t first = 0, end = 0; first < count; first = end) {
        while (end < count && branches[end].junction == branches[first].junction)
            end++;
        if (end - first > 1 && !mz_touches_blob(job->bitmap, branches[first].junction))
            mend_junction(branches + first, end - first);
    }
    return true;
}

/* Ties each pixel of a line that touches a blob to the blob's smoothed ring, which may lie a little
 * way off. At a large size the gap would let the outside in. */
static bool tie_to_blobs(const mz_bitmap *bitmap, mz_artwork *artwork)
{
    size_t rings = artwork->contours.count;
    for (size_t at = 0; at < bitmap->area; at++) {
        bool touches = bitmap->marks[at] == MZ_LINE_INK && mz_touches_blob(bitmap, at);
        for (size_t index = 0; touches && index < rings; index++) {
            mz_contour ring = artwork->contours.items[index];
            mz_point tie[] = {mz_pixel_middle(bitmap, at), {INFINITY, 0}};
            for (uint32_t step = 0; ring.kind == MZ_BLOB && step < ring.count; step++) {
                mz_point point = mz_nearest_on(mz_contour_points(artwork, ring)[step],
                                               mz_segment_end(artwork, ring, step), tie[0]);
                tie[1] = mz_distance(tie[0], point) < mz_distance(tie[0], tie[1]) ? point : tie[1];
            }
            mz_contour line = {MZ_PEN_LINE,
                               .count = mz_distance(tie[0], tie[1]) < LONGEST_TIE ? 2 : 0};
            if (!mz_artwork_add(bitmap->arena->context, artwork, line, tie))
                return false;
        }
    }
    return true;
}

/* ---- Smoothing ---- */

static void blur(mz_point *points, const stretch *own, int passes)
{
    uint32_t last = own->count - 1;
    for (int pass = 0; pass < passes; pass++) {
        mz_point previous = points[0];
        if (own->loop)
            points[0] = mz_between(previous, mz_between(points[1], points[last - 1], 0.5), 0.5);
        for (uint32_t index = 1; index < last; index++) {
            mz_point here = points[index];
            points[index] = mz_between(here, mz_between(previous, points[index + 1], 0.5), 0.5);
            previous = here;
        }
        points[last] = own->loop ? points[0] : points[last];
    }
}

/* Blurring shrinks a curve, so what it took is blurred in turn and given back. */
static void smooth(mz_point *points, mz_point *taken, const stretch *own, double spread)
{
    int passes = (int)fmin(2 * spread * spread, own->count * own->count / 150.0 + 2);
    memcpy(taken, points, own->count * sizeof *points);
    blur(points, own, passes);
    for (uint32_t index = 0; index < own->count; index++)
        taken[index] = mz_minus(taken[index], points[index]);
    blur(taken, own, passes);
    for (uint32_t index = 0; index < own->count; index++)
        points[index] = mz_plus(points[index], taken[index]);
}

bool mz_add_simplified(mz_context *context, mz_artwork *artwork, mz_contour contour,
                       mz_point *points)
{
    enum { LONGEST_SKIP = 120 };
    uint32_t kept = 1;
    mz_point anchor = points[0];
    for (uint32_t from = 0, to = 2; to <= contour.count; to++) {
        bool fits = to < contour.count && to - from < LONGEST_SKIP;
        for (uint32_t index = from + 1; fits && index < to; index++)
            fits = mz_distance_to(anchor, points[to], points[index]) < TOLERANCE;
        if (!fits)
            points[kept++] = anchor = points[from = to - 1];
    }
    contour.count = kept;
    return mz_artwork_add(context, artwork, contour, points);
}

bool mz_trace_pen_lines(mz_bitmap *bitmap, mz_artwork *artwork)
{
    tracer job = {bitmap, .junctions.links = mz_take(bitmap->arena, bitmap->area, sizeof(int32_t))};
    if (job.junctions.links)
        follow_all(&job);
    mz_point *taken = mz_take(bitmap->arena, job.points.count + 1, sizeof *taken);
    bool good = taken && !job.failed && mend_junctions(&job) && tie_to_blobs(bitmap, artwork);
    for (size_t index = 0; good && index < job.stretches.count; index++) {
        const stretch *own = &job.stretches.items[index];
        mz_point *points = job.points.items + own->first;
        double spread = fmax(0.006 * bitmap->side, fmax(0.7 * bitmap->pen, 3 * bitmap->grain));
        smooth(points, taken, own, spread);
        mz_contour line = {MZ_PEN_LINE, .count = own->count};
        good = mz_add_simplified(bitmap->arena->context, artwork, line, points);
    }
    free(job.points.items);
    free(job.stretches.items);
    return good;
}
