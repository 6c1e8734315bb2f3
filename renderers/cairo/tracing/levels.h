/* A grey picture, and the level that parts its shape from its background. */
#ifndef MZ_LEVELS_H
#define MZ_LEVELS_H

#include "core/base/context.h"

#include <stdint.h>

/* One byte a pixel, row by row. */
typedef struct mz_levels {
    uint8_t *bytes;
    int width, height;
    double threshold; /* no whole number; the shape is what lies above it */
    bool rounded;  /* no corner is looked for in its outline, as a small dot would seem to have */
    int left, top; /* where it lies in the picture */
} mz_levels;

static inline size_t mz_level_count(const mz_levels *levels)
{
    return (size_t)levels->width * (size_t)levels->height;
}

static inline bool mz_is_shape(const mz_levels *levels, size_t at)
{
    return levels->bytes[at] > levels->threshold;
}

/* Blurs a picture that has the grain of a camera or of dithering, and sets its threshold halfway
 * between the two kinds of pixel. In a picture of one kind it lies past the end of the scale, so
 * that all is shape or none is. */
void mz_remove_grain(mz_levels *levels);

/* Erases thin pieces that are fainter than the rest, such as a crease or the edge of a sheet. */
bool mz_remove_faint_lines(mz_context *context, mz_levels *levels);

double mz_shape_area(const mz_levels *levels);

/* The share of the picture's rim that is shape. */
double mz_rim_share(const mz_levels *levels);

/* Makes shape of all that the shape encloses, small gaps in it notwithstanding. */
bool mz_fill_enclosed(mz_context *context, mz_levels *levels);

#endif
