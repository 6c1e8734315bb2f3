/* Painting with Cairo. A figure's point p lands at origin + scale x p. */
#ifndef MZ_PAINT_H
#define MZ_PAINT_H

#include "renderers/figure/figure.h"

#include <cairo.h>

/* Paints the parts from `first` to `last`, and leaves Cairo's state as it was. */
bool mz_paint_figure(mz_context *context, cairo_t *cairo, const mz_figure *figure, mz_point origin,
                     double scale, mz_part first, mz_part last);

#endif
