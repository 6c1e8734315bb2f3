/* A picture file: SVG, kept as vectors, or any raster that gdk-pixbuf reads, turned upright. */
#ifndef MZ_ART_H
#define MZ_ART_H

#include "core/base/context.h"
#include "core/base/geometry.h"

#include <cairo.h>

typedef struct mz_art {
    double width, height;    /* in pixels; an SVG's own size, or its view box */
    cairo_surface_t *pixels; /* RGB24, or ARGB32 if any pixel is translucent; NULL for an SVG */
    void *vectors;           /* an RsvgHandle, or NULL */
    char *path;
    char **omissions; /* of an SVG: a sentence on each part that cannot be drawn, then NULL */
    bool filtered;    /* of an SVG: it has filters, which give pixels even among vectors */

    enum { MZ_ART_UNTRIED, MZ_ART_OPAQUE, MZ_ART_TRANSLUCENT } opacity; /* for mz_art_print */
    cairo_surface_t *recording; /* of the SVG at the size last painted, and that size */
    double recorded_width, recorded_height;
} mz_art;

/* The message names the file and says whether it is missing, empty, damaged, too large or no
 * picture. The kind is told from the content, not the name. One thread may use it at a time.
 *
 * If `enough` is not 0, a raster many times that long is read scaled down, to save memory. */
mz_art *mz_art_open(mz_context *context, const char *path, int enough);

/* Stretches the picture over a rectangle. In a PDF, an SVG's operators always go in a form of
 * their own, never in the page's content. */
bool mz_art_paint(mz_context *context, mz_art *art, cairo_t *cairo, double x, double y,
                  double width, double height);

/* The same for a press that takes no transparency and no more than 600 pixels an inch. Art with
 * translucent parts is merged with what is already on the page beneath it, into one opaque image.
 */
bool mz_art_print(mz_context *context, mz_art *art, cairo_t *cairo, double x, double y,
                  double width, double height);

/* The picture without its empty borders: those that are transparent or, if none is, white. */
bool mz_art_extent(mz_context *context, mz_art *art, mz_box *extent);

/* Accepts NULL. */
void mz_art_free(mz_art *art);

/* The length of a vector of user space, in points on a PDF or an SVG and in pixels on an image. */
static inline double mz_device_length(cairo_t *cairo, double across, double down)
{
    cairo_user_to_device_distance(cairo, &across, &down);
    return hypot(across, down);
}

#endif
