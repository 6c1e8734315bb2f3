/* The paper in a picture: its colour at each place, in light or in shadow, and where it ends. */
#ifndef MZ_PAPER_H
#define MZ_PAPER_H

#include "core/base/arena.h"
#include "renderers/cairo/surfaces.h"

typedef struct mz_rgb {
    float channels[3]; /* from 0 to 255 */
} mz_rgb;

/* A pixel's colour over white. */
static inline mz_rgb mz_pixel_color(const mz_pixels *image, int x, int y)
{
    uint32_t pixel = mz_pixel_row(image, y)[x], clear = ~pixel >> 24;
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

/* Only in what may be a photo is a sheet on a desk looked for. */
bool mz_find_paper(mz_arena *arena, const mz_pixels *image, bool photo, mz_paper *paper);

/* How unlike the paper a colour is, from 0 to 255, in the channel where it differs most. It is a
 * share of the paper's own brightness, so that ink counts the same in a shadow. */
int mz_unlikeness(mz_rgb color, mz_rgb paper);

#endif
