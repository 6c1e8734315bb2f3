/* From thinned lines to smooth polylines. */
#ifndef MZ_PEN_LINES_H
#define MZ_PEN_LINES_H

#include "bitmap.h"
#include "core/grid/artwork.h"

/* Adds a line for each stretch between two ends or junctions, and for each loop. The artwork
 * must have its blobs already. */
bool mz_trace_pen_lines(mz_bitmap *bitmap, mz_artwork *artwork);

/* Adds a contour with no more of these points than its shape needs. They are overwritten. */
bool mz_add_simplified(mz_context *context, mz_artwork *artwork, mz_contour contour,
                       mz_point *points);

#endif
