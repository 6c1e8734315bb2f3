/* Cells in colour: the user's, a heat map's, a shaded answer's, and the solid ones. */
#ifndef MZ_CELLS_H
#define MZ_CELLS_H

#include "sketch.h"

/* One colour. Its painter makes the layers that it needs, when it is given the first cell. */
typedef struct mz_brush {
    mz_color color;
    mz_path *areas, *lines;
} mz_brush;

typedef void mz_painter(mz_sketch *sketch, mz_brush *brush, mz_cell cell);

/* The first fills a cell's whole shape; the second, only what is seen of it past a bridge. */
mz_painter mz_paint_whole_cell, mz_paint_seen_cell;

void mz_draw_colored_cells(mz_sketch *sketch, mz_painter *paint);
void mz_draw_solid_cells(mz_sketch *sketch);

/* Fills every cell, and strokes it with this weight, so that no seam shows between two. */
void mz_draw_ground(mz_sketch *sketch, mz_color color, double seam);

#endif
