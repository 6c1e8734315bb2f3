#include "ink.h"

#include "core/base/geometry.h"

#define CLEAR 32        /* a lower alpha is transparent */
#define CARD 0.94       /* the share of its bounds that a card fills, round corners and all */
#define CARD_EDGE 0.015 /* of its side: cut off, with any line round it */
#define LEAST_ART 0.06  /* of a card: what the art on it encloses */
#define ART_ON_RIM 0.2  /* the most of a card's rim that its art covers */
#define LEAST_PALE 0.01 /* pale parts count once they are this share of the ink */

/* The least unlikeness of a pale part on flat white, and on paper that a camera saw. */
#define PALEST 24
#define PALEST_IN_PHOTO 44

static bool new_levels(mz_arena *arena, const mz_pixels *image, mz_levels *levels)
{
    *levels = (mz_levels){.width = image->width, .height = image->height};
    return (levels->bytes = mz_take(arena, mz_level_count(levels), 1));
}

/* Each pixel's opacity, or its darkness on white. */
static bool measure(mz_arena *arena, const mz_pixels *image, bool by_opacity, mz_levels *ink)
{
    if (!new_levels(arena, image, ink))
        return false;
    uint8_t *out = ink->bytes;
    for (int y = 0; y < image->height; y++) {
        for (int x = 0; x < image->width; x++) {
            uint32_t pixel = mz_pixel_row(image, y)[x], alpha = pixel >> 24;
            uint32_t light =
                (77 * (pixel >> 16 & 255) + 150 * (pixel >> 8 & 255) + 29 * (pixel & 255)) >> 8;
            *out++ = (uint8_t)(by_opacity ? alpha : alpha - light);
        }
    }
    mz_remove_grain(ink);
    return true;
}

/* Whether any of the picture is transparent. If the rest is a card, `card` is set to its face. */
static bool has_transparency(const mz_pixels *image, mz_pixels *card)
{
    mz_box box = MZ_EMPTY_BOX;
    double opaque = 0;
    for (int y = 0; y < image->height; y++) {
        for (int x = 0; x < image->width; x++) {
            if (mz_pixel_row(image, y)[x] >> 24 >= CLEAR) {
                mz_include(&box, (mz_point){x, y});
                opaque++;
            }
        }
    }
    double width = box.right - box.left + 1, height = box.bottom - box.top + 1;
    if (opaque > 0 && opaque >= CARD * width * height && fmin(width, height) >= 16) {
        int edge = (int)(CARD_EDGE * fmin(width, height)) + 1;
        size_t first = (size_t)(box.top + edge) * image->stride + (size_t)(box.left + edge);
        *card = (mz_pixels){image->first + first, (int)width - 2 * edge, (int)height - 2 * edge,
                            image->stride};
    }
    return opaque < (double)image->width * image->height;
}

/* Beside dark ink, pale ink would pass for paper. If there are broad areas of it, the threshold is
 * halfway to the palest of them. */
static double admit_pale_parts(const mz_paper *paper, double threshold)
{
    int palest = paper->clean ? PALEST : PALEST_IN_PHOTO, columns = paper->columns;
    double counts[256] = {0}, pale = 0, ink = 0;
    for (int at = columns + 1; at + columns + 1 < columns * paper->rows; at++) {
        const int around[] = {at, at - 1, at + 1, at - columns, at + columns};
        int least = 255, most = 0;
        for (size_t index = 0; index < 5; index++) {
            int level = mz_unlikeness(paper->without_lines[around[index]], paper->color[at]);
            least = level < least ? level : least;
            most = level > most ? level : most;
        }
        if (least < palest || most - least > palest / 2 || paper->off_sheet[at])
            continue;
        ink++;
        counts[least] += least < 1.2 * threshold;
        pale += least < 1.2 * threshold;
    }
    double enough = fmax(LEAST_PALE * ink, 0.001 * columns * paper->rows), seen = 0;
    for (int level = palest; pale > enough && level < 256; level++) {
        if ((seen += counts[level]) > enough)
            return fmin(threshold, floor(fmax(level / 2.0, 0.7 * palest)) + 0.5);
    }
    return threshold;
}

/* The mean level of what is not ink. */
static double grain_of(const mz_levels *levels, double threshold)
{
    double sum = 0, count = 1;
    for (size_t at = 0; at < mz_level_count(levels); at++) {
        sum += levels->bytes[at] < threshold ? levels->bytes[at] : 0;
        count += levels->bytes[at] < threshold;
    }
    return sum / count;
}

static bool shows_desk(const mz_paper *paper)
{
    int desk = 0, blocks = paper->columns * paper->rows;
    for (int at = 0; at < blocks; at++)
        desk += paper->off_sheet[at] &&
                mz_unlikeness(paper->without_lines[at], paper->color[at]) > PALEST_IN_PHOTO;
    return 50 * desk > blocks;
}

static bool measure_on_paper(mz_arena *arena, const mz_pixels *image, const mz_paper *paper,
                             mz_levels *ink)
{
    if (!new_levels(arena, image, ink))
        return false;
    uint8_t *out = ink->bytes;
    for (int y = 0; y < image->height; y++) {
        for (int x = 0; x < image->width; x++) {
            int at = y / paper->block * paper->columns + x / paper->block;
            int level = mz_unlikeness(mz_pixel_color(image, x, y), paper->color[at]);
            *out++ = paper->off_sheet[at] ? 0 : (uint8_t)level;
        }
    }
    mz_remove_grain(ink);
    double pale = admit_pale_parts(paper, ink->threshold);
    ink->threshold = pale > 2 * grain_of(ink, pale) ? pale : ink->threshold;
    return paper->clean || mz_remove_faint_lines(arena->context, ink);
}

/* Whether the second shape is there at all, and is smaller than the first or differs from it
 * by more than a pixel along the edges. */
static bool is_another_shape(const mz_levels *first, const mz_levels *second)
{
    size_t width = (size_t)first->width, different = 0, edges = 0;
    mz_box a = MZ_EMPTY_BOX, b = MZ_EMPTY_BOX;
    for (size_t at = width; at < mz_level_count(first); at++) {
        bool dark = mz_is_shape(first, at), inked = mz_is_shape(second, at);
        size_t row = at / width;
        if (dark)
            mz_include(&a, (mz_point){at % width, row});
        if (inked)
            mz_include(&b, (mz_point){at % width, row});
        different += dark != inked;
        edges += dark != mz_is_shape(first, at - 1) || dark != mz_is_shape(first, at - width);
    }
    double shrunk = (b.right - b.left + b.bottom - b.top) / (a.right - a.left + a.bottom - a.top);
    return b.left <= b.right && (different > edges || shrunk < 0.95);
}

/* Where what is dark is the shape already, that reading stands, so that seeds keep their mazes. */
static bool find_opaque_ink(mz_arena *arena, const mz_pixels *image, const mz_paper *paper,
                            mz_levels *ink, bool *on_desk)
{
    mz_levels on_paper = {0};
    if (!measure(arena, image, false, ink) ||
        (paper->found && !measure_on_paper(arena, image, paper, &on_paper)))
        return false;
    if (paper->found && is_another_shape(ink, &on_paper)) {
        *ink = on_paper;
        *on_desk = shows_desk(paper);
    }
    return true;
}

bool mz_find_ink(mz_arena *arena, mz_pixels image, bool photo, mz_levels *ink, bool *on_desk)
{
    mz_pixels card = {0};
    mz_paper paper;
    if (!has_transparency(&image, &card))
        return mz_find_paper(arena, &image, photo, &paper) &&
               find_opaque_ink(arena, &image, &paper, ink, on_desk);
    if (!card.first)
        return measure(arena, &image, true, ink);

    /* Art on a card is broad, and has paper round it. A book or a button is itself the shape. */
    if (!mz_find_paper(arena, &card, false, &paper) ||
        !find_opaque_ink(arena, &card, &paper, ink, on_desk))
        return false;
    mz_levels filled = *ink;
    size_t count = mz_level_count(ink);
    filled.bytes = mz_adopt(arena, mz_duplicate(arena->context, ink->bytes, count, 1));
    if (!filled.bytes || !mz_fill_enclosed(arena->context, &filled))
        return false;
    bool is_art = paper.found && mz_rim_share(ink) < ART_ON_RIM &&
                  mz_shape_area(&filled) > LEAST_ART * (double)count;
    ink->left = (int)((size_t)(card.first - image.first) % image.stride);
    ink->top = (int)((size_t)(card.first - image.first) / image.stride);
    return is_art || measure(arena, &image, true, ink);
}
