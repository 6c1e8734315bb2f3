#include "blobs.h"

/* Lengths are shares of the drawing's side. */
#define DUST 0.008
#define MAJOR 0.3   /* of the largest piece: one so large is part of the subject */
#define STRAY 0.1   /* from the subject */
#define LETTER 0.15 /* its greatest height */
#define FRAME_BAND 0.035
#define FINEST_PEN 0.003
#define WIDEST_PEN 0.025
#define LEAST_BLOB 0.011 /* its depth */

enum { FEWEST_LETTERS = 5 };

/* Where lines cross or merge, ink is up to this many pens deep without being a blob. */
#define POOLING 1.9

/* A blob that covers more of the drawing is hollowed. */
#define LARGEST_BLOB 0.2

/* ---- Litter ---- */

static bool is_frame(const mz_bitmap *bitmap, mz_box box)
{
    double band = FRAME_BAND * mz_longer_side(box);
    for (size_t index = 0; index < bitmap->flood.count; index++) {
        mz_point point = mz_pixel_middle(bitmap, bitmap->flood.queue[index]);
        if (fmin(fmin(point.x - box.left, box.right - point.x),
                 fmin(point.y - box.top, box.bottom - point.y)) > band)
            return false;
    }
    return fmin(box.right - box.left, box.bottom - box.top) > 8 * band;
}

/* The box round the pieces that are at least so long, and the length of the longest. */
static mz_box bounds_of_pieces(mz_bitmap *bitmap, double least, bool with_frames, double *longest)
{
    mz_box all = MZ_EMPTY_BOX;
    *longest = 0;
    mz_seek_pieces(bitmap, true);
    for (size_t at = 0; mz_next_piece(bitmap, &at);) {
        mz_box box = mz_piece_bounds(bitmap);
        if (mz_longer_side(box) < least || (!with_frames && is_frame(bitmap, box)))
            continue;
        *longest = fmax(*longest, mz_longer_side(box));
        mz_include(&all, (mz_point){box.left, box.top});
        mz_include(&all, (mz_point){box.right, box.bottom});
    }
    return all;
}

/* Whether a piece is small, and lies above or below the subject as a caption's letters do. */
static bool may_be_letter(const mz_bitmap *bitmap, mz_box box, mz_box subject)
{
    return box.bottom - box.top < LETTER * bitmap->side &&
           (box.top > subject.bottom || box.bottom < subject.top);
}

/* A row of letters would be clogged by the heavy pen. Their dots go with them. */
static void erase_captions(mz_bitmap *bitmap, mz_box subject)
{
    int *letters = mz_take(bitmap->arena, (size_t)bitmap->height, sizeof *letters);
    for (int erasing = 0; letters && erasing < 2; erasing++) {
        mz_seek_pieces(bitmap, true);
        for (size_t at = 0; mz_next_piece(bitmap, &at);) {
            mz_box box = mz_piece_bounds(bitmap);
            double reach = erasing ? 0.3 * LETTER * bitmap->side : 0;
            bool in_row = false;
            for (int y = (int)fmax(0, box.top - reach);
                 y < fmin(bitmap->height, box.bottom + reach) &&
                 may_be_letter(bitmap, box, subject);
                 y++) {
                letters[y] += !erasing;
                in_row |= letters[y] >= FEWEST_LETTERS;
            }
            if (erasing && in_row)
                mz_mark_piece(bitmap, MZ_PAPER);
        }
    }
}

void mz_erase_litter(mz_bitmap *bitmap, bool on_page)
{
    double longest, unframed;
    bounds_of_pieces(bitmap, 0, true, &longest);
    bounds_of_pieces(bitmap, MAJOR * longest, false, &unframed);
    /* A plain box with nothing large in it is itself the drawing. */
    bool framed = on_page && unframed > 0 && unframed < longest;
    longest = framed ? unframed : longest;
    mz_box subject = bounds_of_pieces(bitmap, MAJOR * longest, !framed, &longest);
    bitmap->side = longest > 0 ? mz_longer_side(subject) : 0;

    mz_seek_pieces(bitmap, true);
    for (size_t at = 0; mz_next_piece(bitmap, &at);) {
        mz_box box = mz_piece_bounds(bitmap);
        double away = fmax(fmax(subject.left - box.right, box.left - subject.right),
                           fmax(subject.top - box.bottom, box.top - subject.bottom));
        if (mz_longer_side(box) < DUST * bitmap->side || (on_page && away > STRAY * bitmap->side) ||
            mz_longer_side(box) > bitmap->side)
            mz_mark_piece(bitmap, MZ_PAPER);
    }
    if (on_page)
        erase_captions(bitmap, subject);
}

/* ---- Blobs ---- */

/* The median depth along the middles of the lines, unless there are hardly any. */
static double find_pen(const mz_bitmap *bitmap)
{
    enum { STEPS = 4, DEEPEST = 512 };
    size_t counts[DEEPEST] = {0}, total = 0;
    ptrdiff_t row = bitmap->width;
    for (size_t at = 0; at < bitmap->area; at++) {
        const float *depth = &bitmap->depth[at];
        if (*depth == 0 || *depth > fmin(WIDEST_PEN * bitmap->side, DEEPEST / (double)STEPS - 1))
            continue;
        bool ridge = (2 * *depth > depth[-1] + depth[1] + 0.6 && *depth >= depth[-1] &&
                      *depth > depth[1] - 0.01) ||
                     (2 * *depth > depth[-row] + depth[row] + 0.6 && *depth >= depth[-row] &&
                      *depth > depth[row] - 0.01);
        counts[(int)(*depth * STEPS)] += ridge;
        total += ridge;
    }
    size_t step = 0;
    for (size_t seen = 0; (double)total > bitmap->side / 2 && 2 * seen < total; step++)
        seen += counts[step];
    return fmax((double)step / STEPS, FINEST_PEN * bitmap->side);
}

/* A piece by itself, such as an eye, keeps its whole shape if it is compact or mostly deep. */
static bool is_whole_blob(const mz_bitmap *bitmap)
{
    double deepest = 0, deep = 0, area = (double)bitmap->flood.count;
    for (size_t index = 0; index < bitmap->flood.count; index++) {
        double depth = bitmap->depth[bitmap->flood.queue[index]];
        deepest = fmax(deepest, depth);
        deep += depth > 1.1 * bitmap->pen;
    }
    double long_side = mz_longer_side(mz_piece_bounds(bitmap));
    return long_side < 4 * deepest ||
           (deep > 0.25 * area && long_side < 8 * deepest && long_side < 0.25 * bitmap->side);
}

/* A blob that lines run into ends at their middles, as all of it is drawn round with the pen. */
static void mark_cores(mz_bitmap *bitmap)
{
    mz_flood *flood = &bitmap->flood;
    double least = fmax(POOLING * bitmap->pen, LEAST_BLOB * bitmap->side) + bitmap->grain / 2;
    flood->count = 0;
    for (size_t at = 0; at < bitmap->area; at++) {
        flood->marks[at] = bitmap->depth[at] > 1.1 * bitmap->pen + 0.5;
        if (bitmap->depth[at] > least)
            mz_flood_reach(flood, at, 1, 2);
    }
    mz_flood_spread(flood, 1, 2, (size_t)(3 * least), NULL, NULL);
    mz_mark_piece(bitmap, MZ_BLOB_INK);
}

static void hollow_large_blobs(mz_bitmap *bitmap, double whole)
{
    for (size_t at = 0; at < bitmap->area; at++)
        bitmap->flood.marks[at] = bitmap->marks[at] == MZ_BLOB_INK;
    for (size_t at = 0; mz_next_piece(bitmap, &at);) {
        bool large = (double)bitmap->flood.count > LARGEST_BLOB * whole;
        for (size_t index = 0; large && index < bitmap->flood.count; index++) {
            uint32_t pixel = bitmap->flood.queue[index];
            bitmap->marks[pixel] = bitmap->depth[pixel] > 2 * bitmap->pen ? MZ_PAPER : MZ_LINE_INK;
        }
    }
}

void mz_find_blobs(mz_bitmap *bitmap, double whole)
{
    mz_measure_depth(bitmap);
    bitmap->pen = find_pen(bitmap);
    mz_seek_pieces(bitmap, true);
    for (size_t at = 0; mz_next_piece(bitmap, &at);) {
        if (is_whole_blob(bitmap))
            mz_mark_piece(bitmap, MZ_BLOB_INK);
    }
    mark_cores(bitmap);
    hollow_large_blobs(bitmap, whole);
}
