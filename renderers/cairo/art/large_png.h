/* Reading a very large PNG scaled down, a row at a time. gdk-pixbuf scales a PNG only once it holds
 * all of it, which for 15,000 pixels a side takes 0.7 GB or more. */
#ifndef MZ_ART_LARGE_PNG_H
#define MZ_ART_LARGE_PNG_H

#include "container.h"
#include "core/base/context.h"

#include <gdk-pixbuf/gdk-pixbuf.h>

/* Whether this is a PNG whose rows come in order, and if so its size. */
bool mz_png_in_rows(mz_file_bytes file, int *width, int *height);

/* Each pixel is the mean of a square of `times` a side. */
GdkPixbuf *mz_read_large_png(mz_context *context, const char *path, mz_file_bytes file, int times);

#endif
