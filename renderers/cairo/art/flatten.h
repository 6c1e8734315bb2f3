/* Art for a press that takes no transparency and no more than 600 pixels an inch. */
#ifndef MZ_ART_FLATTEN_H
#define MZ_ART_FLATTEN_H

#include "art.h"

/* As mz_art_paint. Art with translucent parts is merged with what is already on the page beneath
 * it, into one opaque image. */
bool mz_art_print(mz_context *context, mz_art *art, cairo_t *cairo, cairo_rectangle_t box);

#endif
