/* Sorting a drawing's ink into lines, which are thinned, and blobs, which keep their shape. */
#ifndef MZ_BLOBS_H
#define MZ_BLOBS_H

#include "bitmap.h"

/* Erases dust and, if the drawing is on a page, a frame round it and small marks far from it, and a
 * caption above or below it. Sets the bitmap's `side`, which is 0 if nothing is left. */
void mz_erase_litter(mz_bitmap *bitmap, bool on_page);

/* Sets the bitmap's `pen`, and marks the blobs. One that is much of the whole drawing would leave
 * no room for a maze, so only its rim is kept, as a line. `whole` is the drawing's area. */
void mz_find_blobs(mz_bitmap *bitmap, double whole);

#endif
