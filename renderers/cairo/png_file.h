/* PNG through libpng, which unlike Cairo's writer records the resolution and can store grey. */
#ifndef MZ_PNG_FILE_H
#define MZ_PNG_FILE_H

#include "core/base/context.h"

#include <cairo.h>
#include <stdio.h>

/* Writes an ARGB32 image with no more channels than it needs. The stream's owner finds write
 * errors by closing it. */
bool mz_png_write(mz_context *context, FILE *stream, cairo_surface_t *image, double dpi);

#endif
