/* A picture file: SVG, kept as vectors, or any raster that gdk-pixbuf reads, turned upright. */
#ifndef MZ_ART_H
#define MZ_ART_H

#include "context.h"

#include <cairo.h>

typedef struct mz_art {
    double width, height;    /* in pixels; an SVG's own size, or its view box */
    cairo_surface_t *pixels; /* RGB24, or ARGB32 if any pixel is translucent; NULL for an SVG */
    void *vectors;           /* an RsvgHandle, or NULL */
    char *path;
    enum { MZ_ART_UNTRIED, MZ_ART_OPAQUE, MZ_ART_TRANSLUCENT } opacity; /* for mz_art_print */
} mz_art;

/* The message names the file and says whether it is missing, empty, damaged, too large or no
 * picture. The kind is told from the content, not the name. One thread may use it at a time. */
mz_art *mz_art_open(mz_context *context, const char *path);

/* Stretches the picture over a rectangle. */
bool mz_art_paint(mz_context *context, const mz_art *art, cairo_t *cairo, double x, double y,
                  double width, double height);

/* The same for a press that takes no transparency and no more than 600 pixels an inch. Art with
 * translucent parts is merged with what is already on the page beneath it, into one opaque image.
 */
bool mz_art_print(mz_context *context, mz_art *art, cairo_t *cairo, double x, double y,
                  double width, double height);

/* Accepts NULL. */
void mz_art_free(mz_art *art);

#endif
