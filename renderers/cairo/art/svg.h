/* Reading and painting a picture that is an SVG. */
#ifndef MZ_ART_SVG_H
#define MZ_ART_SVG_H

#include "art.h"
#include "container.h"

#include <glib-object.h>

bool mz_looks_like_svg(mz_file_bytes file);

/* Sets the art's vectors, size and omissions. */
bool mz_read_svg(mz_context *context, mz_art *art);

/* Paints it at its own size from the origin. */
bool mz_paint_svg(mz_context *context, mz_art *art, cairo_t *cairo);

#endif
