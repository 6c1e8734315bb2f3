/* The shape in a picture: what is opaque if any of it is transparent, and otherwise what is dark.
 */
#ifndef MZ_SILHOUETTE_H
#define MZ_SILHOUETTE_H

#include "outline.h"

/* Adds the shape's rings to `outline`, or those of its background. A blank picture adds none. */
bool mz_silhouette(mz_context *context, const char *path, bool invert, mz_outline *outline);

/* Stretches `box` over columns x rows squares, and sets how much of each is inside, to 255. */
bool mz_outline_cover(mz_context *context, const mz_outline *outline, mz_box box, int columns,
                      int rows, uint8_t *squares);

#endif
