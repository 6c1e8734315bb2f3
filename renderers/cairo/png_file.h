/* PNG through libpng, which unlike Cairo's writer records the resolution and can store grey. */
#ifndef MZ_PNG_FILE_H
#define MZ_PNG_FILE_H

#include "surfaces.h"

/* Writes an image with no more channels than it needs. The closure's owner finds write errors. */
bool mz_png_write(mz_context *context, mz_pixels image, double dpi, cairo_write_func_t write,
                  void *closure);

#endif
