/* The drawing that a maze fills: its colours beneath all else, and its ink over the walls. */
#ifndef MZ_FIGURE_ARTWORK_H
#define MZ_FIGURE_ARTWORK_H

#include "sketch.h"

/* Both do nothing if the grid has no artwork. */
void mz_draw_tints(mz_sketch *sketch);

/* Its lines have the border's weight, and a gap wherever a door or an opening leads through one. */
void mz_draw_artwork(mz_sketch *sketch);

#endif
