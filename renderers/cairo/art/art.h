/* A picture file: SVG, kept as vectors, or any raster that gdk-pixbuf reads, turned upright. */
#ifndef MZ_ART_H
#define MZ_ART_H

#include "core/base/geometry.h"
#include "renderers/cairo/surfaces.h"
#include "svg.h"

typedef struct mz_art {
    double width, height;    /* in pixels; an SVG's own size, or its view box */
    cairo_surface_t *pixels; /* RGB24, or ARGB32 if any pixel is translucent; NULL for an SVG */
    mz_svg svg;              /* all zeros for a raster */
    char *path;
    bool translucent, tried; /* an SVG is known to be so only once flatten.c has tried it */
} mz_art;

/* The message names the file and says whether it is missing, empty, damaged, too large or no
 * picture. The kind is told from the content, not the name. One thread may use it at a time.
 *
 * If `enough` is not 0, a raster many times that long is read scaled down, to save memory. */
mz_art *mz_art_open(mz_context *context, const char *path, int enough);
void mz_art_free(mz_art *art); /* accepts NULL */

/* Stretches the picture over a rectangle. In a PDF, an SVG's operators always go in a form of
 * their own, never in the page's content. */
bool mz_art_paint(mz_context *context, mz_art *art, cairo_t *cairo, cairo_rectangle_t box);

/* The picture without its empty borders: those that are transparent or, if none is, white. */
bool mz_art_extent(mz_context *context, mz_art *art, mz_box *extent);

/* The picture on white, as a byte for each pixel from 0 for black, row by row, in an array that the
 * caller frees. An SVG is drawn about a thousand pixels long. */
uint8_t *mz_art_greys(mz_context *context, mz_art *art, int *width, int *height);

#endif
