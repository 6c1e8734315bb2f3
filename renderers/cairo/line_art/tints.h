/* The colours of a drawing: the lines where they meet, and the areas that show under a maze. */
#ifndef MZ_TINTS_H
#define MZ_TINTS_H

#include "core/grid/artwork.h"
#include "palette.h"

/* Gives every pixel a label. Ink takes that of the nearest colour, so colours meet beneath it. */
void mz_label_under_ink(mz_bitmap *bitmap, mz_palette *palette);

/* Inks a line round the art, and between any two of its colours that differ plainly. */
void mz_ink_color_edges(mz_bitmap *bitmap, const mz_palette *palette);

/* Gives each piece of paper that lines enclose the commonest of its labels, and the outside none.
 * The labels then need to lie only roughly where the lines are. */
void mz_label_by_region(mz_bitmap *bitmap, mz_palette *palette);

/* Adds the tints, lightened as far as walls and a pencil need. */
bool mz_trace_tints(mz_bitmap *bitmap, const mz_palette *palette, mz_artwork *artwork);

/* Adds the rings round the pixels that the bitmap's flood marks 255, and not 0. */
bool mz_trace_areas(mz_bitmap *bitmap, mz_contour contour, double least_area, mz_artwork *artwork);

#endif
