/* A drawing as pixels, on its way to becoming lines. A pixel is named by its index, row by row. */
#ifndef MZ_BITMAP_H
#define MZ_BITMAP_H

#include "core/base/geometry.h"
#include "renderers/cairo/tracing/flood.h"

/* So many pixels round the rim are paper, so that no neighbour needs a check of its bounds. */
#define MZ_BITMAP_MARGIN 24

typedef enum mz_shade { MZ_PAPER, MZ_LINE_INK, MZ_BLOB_INK } mz_shade;

typedef struct mz_bitmap {
    mz_arena *arena;
    int width, height;
    size_t area;
    double side;    /* the longer one of the drawing itself, by which all lengths are judged */
    double pen;     /* half the usual width of its lines */
    double grain;   /* the width of a pixel of the file, if that has been enlarged */
    uint8_t *marks; /* each an mz_shade */
    float *depth; /* from the middle of a pixel to that of the nearest paper, when last measured */
    mz_flood flood; /* for any step to use */
    int around[8];  /* from a pixel to its neighbours, clockwise from the one above */
} mz_bitmap;

/* All paper, with the margin added. Look at the arena for failure. */
mz_bitmap mz_bitmap_new(mz_arena *arena, int width, int height);

static inline mz_point mz_pixel_middle(const mz_bitmap *bitmap, size_t at)
{
    size_t row = at / (size_t)bitmap->width;
    return (mz_point){(double)(at % (size_t)bitmap->width) + 0.5, (double)row + 0.5};
}

static inline size_t mz_pixel_at(const mz_bitmap *bitmap, mz_point point)
{
    return (size_t)point.y * (size_t)bitmap->width + (size_t)point.x;
}

void mz_measure_depth(mz_bitmap *bitmap);

/* Readies the flood to find pieces of ink or of paper: their pixels are marked 1 and the rest 0. */
void mz_seek_pieces(mz_bitmap *bitmap, bool of_ink);

/* Puts the next such piece, from `*at` on, in the flood's queue. False when there is none left. */
bool mz_next_piece(mz_bitmap *bitmap, size_t *at);

/* The box round the pixels in the flood's queue. */
mz_box mz_piece_bounds(const mz_bitmap *bitmap);

void mz_mark_piece(mz_bitmap *bitmap, mz_shade mark);

/* Gives each byte that is `unknown` the value of the nearest that is not, and is at least `least`.
 */
void mz_spread_labels(mz_bitmap *bitmap, uint8_t *labels, uint8_t unknown, uint8_t least);

#endif
