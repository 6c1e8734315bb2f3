/* Reading a picture that is made of pixels. */
#ifndef MZ_ART_RASTER_H
#define MZ_ART_RASTER_H

#include "container.h"
#include "renderers/cairo/surfaces.h"

/* An upright image: RGB24, or ARGB32 if any pixel is translucent. If `enough` is not 0, a picture
 * many times that long is scaled down. */
cairo_surface_t *mz_read_raster(mz_context *context, mz_picture_file file, int enough);

#endif
