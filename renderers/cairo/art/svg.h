/* Reading and painting a picture that is an SVG. */
#ifndef MZ_ART_SVG_H
#define MZ_ART_SVG_H

#include "core/base/context.h"

#include <librsvg/rsvg.h>

typedef struct mz_svg {
    const char *path; /* the caller's */
    RsvgHandle *handle;
    double width, height;       /* its own size, or its view box */
    char **omissions;           /* a sentence on each part that cannot be drawn, then NULL */
    bool filtered;              /* it has filters, which give pixels even among vectors */
    cairo_surface_t *recording; /* at the size last painted, and that size */
    double recorded_width, recorded_height;
} mz_svg;

/* Clear the SVG whether or not this succeeds. */
bool mz_svg_read(mz_context *context, mz_svg *svg, const char *path);
void mz_svg_clear(mz_svg *svg);

/* Paints it at its own size from the origin. */
bool mz_svg_paint(mz_context *context, mz_svg *svg, cairo_t *cairo);

#endif
