/* The walk follows the cracks between pixels, with the shape on its right, and leaves a point on
 * each crack where the level crosses the threshold. */
#include "trace.h"

#include "core/base/arena.h"

#include <mazefolio/bits.h>
#include <string.h>

#define REACH 6         /* points to each side that tell a corner from a curve */
#define CORNER 0.75     /* radians of turn within that reach */
#define MOST_PASSES 200 /* of smoothing; together they spread a point over about twenty */
#define LEEWAY 0.75     /* pixels that smoothing may move a point */

static bool within(const mz_levels *levels, int x, int y)
{
    return x >= 0 && y >= 0 && x < levels->width && y < levels->height;
}

static double level_at(const mz_levels *levels, int x, int y)
{
    return levels->bytes[(size_t)y * (size_t)levels->width + (size_t)x];
}

static bool inside(const mz_levels *levels, int x, int y)
{
    return within(levels, x, y) && level_at(levels, x, y) > levels->threshold;
}

/* Adds to `seen` the pixels whose top crack it walks. */
static bool walk(mz_context *context, const mz_levels *levels, uint64_t *seen, int first_x,
                 int first_y, mz_outline *outline)
{
    int x = first_x, y = first_y, out_x = 0, out_y = -1;
    do {
        double share = 0.5;
        if (within(levels, x + out_x, y + out_y))
            share = (level_at(levels, x, y) - levels->threshold) /
                    (level_at(levels, x, y) - level_at(levels, x + out_x, y + out_y));
        if (!mz_outline_add(context, outline,
                            (mz_point){x + 0.5 + out_x * share, y + 0.5 + out_y * share}))
            return false;
        if (out_y == -1)
            mz_set_bit(seen, (uint32_t)(y * levels->width + x));

        int ahead_x = -out_y, ahead_y = out_x;
        if (!inside(levels, x + ahead_x, y + ahead_y)) {
            out_x = ahead_x;
            out_y = ahead_y;
        } else if (inside(levels, x + ahead_x + out_x, y + ahead_y + out_y)) {
            x += ahead_x + out_x;
            y += ahead_y + out_y;
            out_x = -ahead_x;
            out_y = -ahead_y;
        } else {
            x += ahead_x;
            y += ahead_y;
        }
    } while (x != first_x || y != first_y || out_y != -1);
    return mz_outline_close(context, outline);
}

static mz_point around(const mz_point *points, int count, int index)
{
    return points[(index + count) % count];
}

static double bend_at(const mz_point *points, int count, int index)
{
    return fabs(mz_turn_at(around(points, count, index - REACH), around(points, count, index),
                           around(points, count, index + REACH)));
}

static bool is_corner(const mz_point *points, int count, int index)
{
    double bend = bend_at(points, count, index);
    for (int offset = 1; bend > CORNER && offset < REACH; offset++) {
        if (bend_at(points, count, index - offset) >= bend ||
            bend_at(points, count, index + offset) > bend)
            return false;
    }
    return bend > CORNER;
}

/* Pixels cut a corner off. It lies where the edges on its two sides would meet. */
static mz_point sharpened(const mz_point *points, int count, int index)
{
    mz_point before = around(points, count, index - 2), after = around(points, count, index + 2);
    mz_point in = mz_minus(before, around(points, count, index - 2 - REACH));
    mz_point out = mz_minus(around(points, count, index + 2 + REACH), after);
    if (fabs(mz_cross(in, out)) < 1)
        return points[index];
    mz_point tip =
        mz_plus(before, mz_times(in, mz_cross(mz_minus(after, before), out) / mz_cross(in, out)));
    return mz_distance(tip, points[index]) < 2.5 ? tip : points[index];
}

static void blur(mz_point *points, int count, const bool *fixed)
{
    for (int pass = 0; pass < MOST_PASSES && pass < count / 3; pass++) {
        mz_point first = points[0], previous = points[count - 1];
        for (int i = 0; i < count; i++) {
            mz_point here = points[i], next = i + 1 < count ? points[i + 1] : first;
            if (!fixed[i])
                points[i] = mz_between(here, mz_between(previous, next, 0.5), 0.5);
            previous = here;
        }
    }
}

/* Blurring shrinks a curve, so what it took is blurred in turn and given back. */
static bool smooth(mz_context *context, mz_point *points, int count, bool rounded)
{
    MZ_LOCAL_ARENA(arena, context);
    mz_point *soft = mz_take(&arena, (size_t)count, sizeof *soft);
    mz_point *taken = mz_take(&arena, (size_t)count, sizeof *taken);
    bool *fixed = mz_take(&arena, (size_t)count, sizeof *fixed);
    if (arena.failed)
        return false;
    for (int i = 0; i < count; i++) {
        fixed[i] = !rounded && is_corner(points, count, i);
        soft[i] = fixed[i] ? sharpened(points, count, i) : points[i];
    }
    for (int i = 0; i < count; i++) {
        if (!fixed[i])
            continue;
        for (int side = -1; side <= 1; side += 2)
            soft[(i + side + count) % count] =
                mz_between(soft[i], around(soft, count, i + 2 * side), 0.5);
    }
    memcpy(points, soft, (size_t)count * sizeof *points);
    blur(soft, count, fixed);
    for (int i = 0; i < count; i++)
        taken[i] = mz_minus(points[i], soft[i]);
    blur(taken, count, fixed);
    for (int i = 0; i < count; i++) {
        mz_point goal = mz_plus(soft[i], taken[i]);
        points[i] =
            mz_between(points[i], goal, LEEWAY / fmax(LEEWAY, mz_distance(points[i], goal)));
    }
    return true;
}

bool mz_trace(mz_context *context, const mz_levels *levels, mz_outline *outline)
{
    MZ_LOCAL_ARENA(arena, context);
    uint64_t *seen = mz_take(&arena, mz_bit_words(mz_level_count(levels)), sizeof *seen);
    if (arena.failed)
        return false;
    for (int y = 0; y < levels->height; y++) {
        for (int x = 0; x < levels->width; x++) {
            if (!inside(levels, x, y) || inside(levels, x, y - 1) ||
                mz_bit(seen, (uint32_t)(y * levels->width + x)))
                continue;
            uint32_t first = outline->point_count;
            if (!walk(context, levels, seen, x, y, outline))
                return false;
            int count = (int)(outline->point_count - first);
            if (count > 4 * REACH &&
                !smooth(context, outline->points + first, count, levels->rounded))
                return false;
        }
        if (mz_interrupted(context))
            return false;
    }
    return true;
}
