#include "levels.h"

#include "core/base/geometry.h"
#include "flood.h"

#define LEAST_CONTRAST 20 /* levels between shape and background; less is noise on blank paper */
#define GRAIN 0.0005      /* a share of lone pixels that only a camera or dithering leaves */
#define FAINT 0.8         /* of the shape's mean level */
#define WIDEST_GAP 0.03   /* in an outline that still encloses, as a share of the shape's side */

/* Otsu's method finds the two kinds of pixel, however grey both are; the edge lies halfway. */
static double find_threshold(const mz_levels *levels)
{
    double counts[256] = {0}, total = (double)levels->width * levels->height, sum = 0;
    for (size_t i = 0; i < (size_t)total; i++) {
        counts[levels->bytes[i]]++;
        sum += levels->bytes[i];
    }
    double below = 0, below_sum = 0, best = 0, middle = 0, contrast = 0;
    for (int level = 0; level < 255; level++) {
        below += counts[level];
        below_sum += level * counts[level];
        if (below == 0 || below == total)
            continue;
        double low = below_sum / below, high = (sum - below_sum) / (total - below);
        double spread = below * (total - below) * (high - low) * (high - low);
        if (spread > best) {
            best = spread;
            middle = (low + high) / 2;
            contrast = high - low;
        }
    }
    if (contrast < LEAST_CONTRAST)
        return sum / total > 127.5 ? -0.5 : 255.5;
    return floor(middle) + 0.5;
}

static bool is_grainy(const mz_levels *levels)
{
    size_t width = (size_t)levels->width, count = mz_level_count(levels), lone = 0;
    for (size_t i = width; i + width < count; i++) {
        int around = mz_is_shape(levels, i - 1) + mz_is_shape(levels, i + 1) +
                     mz_is_shape(levels, i - width) + mz_is_shape(levels, i + width);
        lone += around == (mz_is_shape(levels, i) ? 0 : 4);
    }
    return lone > 20 && (double)lone > GRAIN * (double)count;
}

static void soften_line(uint8_t *bytes, size_t count, size_t step)
{
    for (int pass = 0; pass < 10; pass++) {
        int previous = bytes[0];
        for (size_t i = 0; i < count; i++) {
            int here = bytes[i * step], next = i + 1 < count ? bytes[(i + 1) * step] : here;
            bytes[i * step] = (uint8_t)((previous + here + next + 1) / 3);
            previous = here;
        }
    }
}

void mz_remove_grain(mz_levels *levels)
{
    levels->threshold = find_threshold(levels);
    if (!is_grainy(levels))
        return;
    size_t width = (size_t)levels->width, height = (size_t)levels->height;
    for (size_t row = 0; row < height; row++)
        soften_line(levels->bytes + row * width, width, 1);
    for (size_t column = 0; column < width; column++)
        soften_line(levels->bytes + column, height, width);
    levels->threshold = find_threshold(levels);
}

double mz_shape_area(const mz_levels *levels)
{
    size_t area = 0;
    for (size_t at = 0; at < mz_level_count(levels); at++)
        area += mz_is_shape(levels, at);
    return (double)area;
}

double mz_rim_share(const mz_levels *levels)
{
    double rim = 0, shape = 0;
    for (size_t at = 0; at < mz_level_count(levels); at++) {
        if (mz_on_rim(at, (size_t)levels->width, mz_level_count(levels))) {
            rim++;
            shape += mz_is_shape(levels, at);
        }
    }
    return shape / rim;
}

/* A flood's marks. */
enum { OPEN, SHAPE, NEAR_SHAPE, OUTSIDE, SEEN };

/* Whether the piece in the queue is nowhere as dark as `strong`, and nowhere broad. */
static bool is_faint_line(const mz_levels *levels, const mz_flood *flood, double strong)
{
    size_t half = flood->width / 250 + 1, down = half * flood->width;
    const uint8_t *marks = flood->marks;
    for (size_t index = 0; index < flood->count; index++) {
        size_t at = flood->queue[index];
        bool broad = at >= down && at + down < flood->area && marks[at - half] &&
                     marks[at + half] && marks[at - down] && marks[at + down];
        if (broad || levels->bytes[at] >= strong)
            return false;
    }
    return true;
}

bool mz_remove_faint_lines(mz_context *context, mz_levels *levels)
{
    MZ_LOCAL_ARENA(arena, context);
    mz_flood flood = mz_flood_new(&arena, levels->width, levels->height);
    if (arena.failed)
        return false;
    double sum = 0, area = 0;
    for (size_t at = 0; at < flood.area; at++) {
        flood.marks[at] = mz_is_shape(levels, at) ? SHAPE : OPEN;
        sum += flood.marks[at] == SHAPE ? levels->bytes[at] : 0;
        area += flood.marks[at] == SHAPE;
    }
    for (size_t at = 0; at < flood.area; at++) {
        if (flood.marks[at] != SHAPE)
            continue;
        flood.count = 0;
        mz_flood_reach(&flood, at, SHAPE, SEEN);
        mz_flood_spread(&flood, SHAPE, SEEN, SIZE_MAX, NULL, NULL);
        bool faint = is_faint_line(levels, &flood, FAINT * sum / area);
        for (size_t index = 0; faint && index < flood.count; index++)
            levels->bytes[flood.queue[index]] = 0;
    }
    return true;
}

/* The shape is thickened to close its gaps, the outside is flooded, and the flood then takes back
 * the thickening that it can reach. */
bool mz_fill_enclosed(mz_context *context, mz_levels *levels)
{
    MZ_LOCAL_ARENA(arena, context);
    mz_flood flood = mz_flood_new(&arena, levels->width, levels->height);
    if (arena.failed)
        return false;
    mz_box box = MZ_EMPTY_BOX;
    for (size_t at = 0; at < flood.area; at++) {
        size_t row = at / flood.width;
        if (mz_is_shape(levels, at)) {
            mz_flood_reach(&flood, at, OPEN, SHAPE);
            mz_include(&box, (mz_point){at % flood.width, row});
        }
    }
    double side = flood.count ? mz_longer_side(box) : 0;
    size_t thickening = (size_t)(side * WIDEST_GAP / 2) + 1;
    mz_flood_spread(&flood, OPEN, NEAR_SHAPE, thickening, NULL, NULL);
    flood.count = 0;
    mz_flood_rim(&flood, OPEN, OUTSIDE);
    mz_flood_spread(&flood, OPEN, OUTSIDE, SIZE_MAX, NULL, NULL);
    mz_flood_rim(&flood, NEAR_SHAPE, OUTSIDE);
    mz_flood_spread(&flood, NEAR_SHAPE, OUTSIDE, 2 * thickening, NULL, NULL);
    for (size_t at = 0; at < flood.area; at++) {
        if (flood.marks[at] == OPEN || flood.marks[at] == NEAR_SHAPE)
            levels->bytes[at] = 255;
    }
    return true;
}
