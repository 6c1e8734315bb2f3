/* Reading a picture that is made of pixels. */
#ifndef MZ_ART_RASTER_H
#define MZ_ART_RASTER_H

#include "art.h"
#include "container.h"

/* Sets the art's pixels and size. `enough` is as for mz_art_open. */
bool mz_read_raster(mz_context *context, mz_art *art, mz_file_bytes file, int enough);

#endif
