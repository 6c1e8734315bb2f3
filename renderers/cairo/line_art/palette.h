/* The few flat colours of clip art. */
#ifndef MZ_PALETTE_H
#define MZ_PALETTE_H

#include "bitmap.h"
#include "renderers/cairo/surfaces.h"

enum { MZ_MOST_COLORS = 16, MZ_UNLABELLED = 255 };

typedef struct mz_palette {
    int count;                       /* the first is the paper */
    uint32_t colors[MZ_MOST_COLORS]; /* as 0xRRGGBB */
    size_t areas[MZ_MOST_COLORS];
    uint8_t *labels; /* by pixel of the bitmap; MZ_UNLABELLED at edges and on thin lines */
} mz_palette;

/* Finds the colours of the pixels that are not paper in the bitmap. The image lies on the bitmap,
 * within its margin. */
bool mz_find_palette(const mz_bitmap *bitmap, const mz_pixels *image, mz_palette *palette);

/* A pixel's colour on white. */
uint32_t mz_color_on_white(uint32_t pixel);

double mz_color_distance(uint32_t a, uint32_t b);

/* From 0 for black to 1. */
double mz_lightness(uint32_t color);

/* Whether it could be a pen's black. */
bool mz_is_dark(uint32_t color);

#endif
