/* The paper in a picture: its colour at each place, in light or in shadow, and where it ends. */
#ifndef MZ_PAPER_H
#define MZ_PAPER_H

#include "core/base/context.h"

#include <stdint.h>

/* A part of an image surface. Its pixels are premultiplied ARGB. */
typedef struct mz_pixels {
    const uint32_t *first;
    int width, height;
    size_t stride; /* in pixels */
} mz_pixels;

typedef struct mz_rgb {
    float channels[3]; /* from 0 to 255 */
} mz_rgb;

/* A pixel's colour over white. */
static inline mz_rgb mz_pixel_color(const mz_pixels *image, int x, int y)
{
    uint32_t pixel = image->first[(size_t)y * image->stride + (size_t)x], clear = ~pixel >> 24;
    return (mz_rgb){
        {(pixel >> 16 & 255) + clear, (pixel >> 8 & 255) + clear, (pixel & 255) + clear}};
}

/* Paper is judged in square blocks of pixels. */
typedef struct mz_paper {
    bool found;            /* if not, as in a photograph of a scene, the rest is not set */
    bool clean;            /* it is flat white, as in a picture that no camera took */
    int block;             /* the side of one, in pixels */
    int columns, rows;     /* of blocks */
    mz_rgb *color;         /* by block: of the paper, also where ink hides it */
    mz_rgb *without_lines; /* by block: of the picture, with thin dark lines taken out */
    bool *off_sheet;       /* by block: it shows what the paper lies on */
} mz_paper;

/* Only in what may be a photo is a sheet on a desk looked for. Clear the paper whether or not this
 * succeeds. */
bool mz_find_paper(mz_context *context, const mz_pixels *image, bool photo, mz_paper *paper);
void mz_paper_clear(mz_paper *paper);

/* How unlike the paper a colour is, from 0 to 255, in the channel where it differs most. It is a
 * share of the paper's own brightness, so that ink counts the same in a shadow. */
int mz_unlikeness(mz_rgb color, mz_rgb paper);

#endif
