#include "levels.h"

#include "core/base/geometry.h"

#include <stdlib.h>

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

static bool is_grainy(const mz_levels *levels, double threshold)
{
    size_t width = (size_t)levels->width, count = width * (size_t)levels->height, lone = 0;
    const uint8_t *bytes = levels->bytes;
    for (size_t i = width; i + width < count; i++) {
        int around = (bytes[i - 1] > threshold) + (bytes[i + 1] > threshold) +
                     (bytes[i - width] > threshold) + (bytes[i + width] > threshold);
        lone += around == (bytes[i] > threshold ? 0 : 4);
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

double mz_remove_grain(mz_levels *levels)
{
    double threshold = find_threshold(levels);
    if (!is_grainy(levels, threshold))
        return threshold;
    size_t width = (size_t)levels->width, height = (size_t)levels->height;
    for (size_t row = 0; row < height; row++)
        soften_line(levels->bytes + row * width, width, 1);
    for (size_t column = 0; column < width; column++)
        soften_line(levels->bytes + column, height, width);
    return find_threshold(levels);
}

size_t mz_area_above(const mz_levels *levels, double threshold)
{
    size_t area = 0;
    for (size_t at = 0; at < mz_level_count(levels); at++)
        area += levels->bytes[at] > threshold;
    return area;
}

static bool on_rim(const mz_levels *levels, size_t at)
{
    size_t width = (size_t)levels->width;
    return at < width || at + width >= mz_level_count(levels) || (at + 1) % width < 2;
}

double mz_rim_share(const mz_levels *levels, double threshold)
{
    double rim = 0, shape = 0;
    for (size_t at = 0; at < mz_level_count(levels); at++) {
        rim += on_rim(levels, at);
        shape += on_rim(levels, at) && levels->bytes[at] > threshold;
    }
    return shape / rim;
}

/* ---- Floods ---- */

enum { OPEN, SHAPE, NEAR_SHAPE, OUTSIDE, SEEN };

typedef struct flood {
    const mz_levels *levels;
    uint8_t *marks;
    uint32_t *queue;
    size_t count;
} flood;

static void reach(flood *water, size_t at, uint8_t from, uint8_t to)
{
    if (water->marks[at] == from) {
        water->marks[at] = to;
        water->queue[water->count++] = (uint32_t)at;
    }
}

/* Spreads from all that is in the queue, for at most so many steps. */
static void spread(flood *water, uint8_t from, uint8_t to, size_t steps)
{
    size_t width = (size_t)water->levels->width, all = mz_level_count(water->levels);
    for (size_t next = 0, step = 0; step < steps && next < water->count; step++) {
        for (size_t end = water->count; next < end; next++) {
            size_t at = water->queue[next];
            reach(water, at % width > 0 ? at - 1 : at, from, to);
            reach(water, (at + 1) % width > 0 ? at + 1 : at, from, to);
            reach(water, at >= width ? at - width : at, from, to);
            reach(water, at + width < all ? at + width : at, from, to);
        }
    }
}

static bool open_flood(mz_context *context, const mz_levels *levels, flood *water)
{
    *water = (flood){.levels = levels};
    return (water->marks = mz_allocate(context, mz_level_count(levels), 1)) &&
           (water->queue = mz_allocate(context, mz_level_count(levels), sizeof *water->queue));
}

static bool close_flood(flood *water, bool result)
{
    free(water->marks);
    free(water->queue);
    return result;
}

/* Whether the piece in the queue is nowhere as dark as `strong`, and nowhere broad. */
static bool is_faint_line(const flood *water, double strong)
{
    size_t width = (size_t)water->levels->width, half = width / 250 + 1;
    for (size_t index = 0; index < water->count; index++) {
        size_t at = water->queue[index], down = half * width;
        bool broad = at >= down && at + down < mz_level_count(water->levels) &&
                     water->marks[at - half] && water->marks[at + half] &&
                     water->marks[at - down] && water->marks[at + down];
        if (broad || water->levels->bytes[at] >= strong)
            return false;
    }
    return true;
}

bool mz_remove_faint_lines(mz_context *context, mz_levels *levels, double threshold)
{
    flood water;
    if (!open_flood(context, levels, &water))
        return close_flood(&water, false);
    size_t count = mz_level_count(levels);
    double sum = 0, area = 0;
    for (size_t at = 0; at < count; at++) {
        water.marks[at] = levels->bytes[at] > threshold ? SHAPE : OPEN;
        sum += water.marks[at] == SHAPE ? levels->bytes[at] : 0;
        area += water.marks[at] == SHAPE;
    }
    for (size_t at = 0; at < count; at++) {
        water.count = 0;
        reach(&water, at, SHAPE, SEEN);
        spread(&water, SHAPE, SEEN, count);
        bool faint = water.count > 0 && is_faint_line(&water, FAINT * sum / area);
        for (size_t index = 0; faint && index < water.count; index++)
            levels->bytes[water.queue[index]] = 0;
    }
    return close_flood(&water, true);
}

static void start_at_rim(flood *water, uint8_t from)
{
    for (size_t at = 0; at < mz_level_count(water->levels); at++) {
        if (on_rim(water->levels, at))
            reach(water, at, from, OUTSIDE);
    }
}

/* The shape is thickened to close its gaps, the outside is flooded, and the flood then takes back
 * the thickening that it can reach. */
bool mz_fill_enclosed(mz_context *context, mz_levels *levels, double threshold)
{
    size_t count = mz_level_count(levels), width = (size_t)levels->width;
    flood water;
    if (!open_flood(context, levels, &water))
        return close_flood(&water, false);
    mz_box box = MZ_EMPTY_BOX;
    for (size_t at = 0; at < count; at++) {
        size_t row = at / width;
        if (levels->bytes[at] > threshold) {
            reach(&water, at, OPEN, SHAPE);
            mz_include(&box, (mz_point){at % width, row});
        }
    }
    double side = water.count ? fmax(box.right - box.left, box.bottom - box.top) : 0;
    size_t thickening = (size_t)(side * WIDEST_GAP / 2) + 1;
    spread(&water, OPEN, NEAR_SHAPE, thickening);
    water.count = 0;
    start_at_rim(&water, OPEN);
    spread(&water, OPEN, OUTSIDE, count);
    start_at_rim(&water, NEAR_SHAPE);
    spread(&water, NEAR_SHAPE, OUTSIDE, 2 * thickening);
    for (size_t at = 0; at < count; at++) {
        if (water.marks[at] == OPEN || water.marks[at] == NEAR_SHAPE)
            levels->bytes[at] = 255;
    }
    return close_flood(&water, true);
}
