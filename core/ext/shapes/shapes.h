/* The grids that this extension makes: a tiling cut to an outline, polygons, and Voronoi cells. */
#ifndef MZ_SHAPES_H
#define MZ_SHAPES_H

#include "region.h"

/* A connected grid in the shape of the outline, which must lie well within the flat `tiling`. */
mz_grid *mz_fit(mz_context *context, const mz_grid *tiling, const mz_outline *outline,
                const mz_fitting *fitting, mz_fit_report *report);

/* A connected grid in the paper that a drawing's lines enclose, with the drawing as its artwork. Of
 * the fitting, only the scale and the offset count. The report's `lost_share` is that of this
 * paper, and it is refused if there is too little room. */
mz_grid *mz_fit_drawing(mz_context *context, const mz_grid *tiling, const mz_artwork *drawing,
                        const mz_fitting *fitting, mz_fit_report *report);

/* Ring i becomes cell i, scaled so that a cell's area is 1 on average; both lengths are in those
 * units. Corners within `tolerance` of each other, or of a side, are joined. Fails, naming them
 * from 1, for polygons that cross themselves, overlap or cannot be reached. */
mz_grid *mz_grid_from_polygons(mz_context *context, const mz_outline *polygons, double tolerance,
                               double shortest_door);

/* columns x rows relaxed Voronoi cells that fill a rectangle of that many units. */
mz_grid *mz_voronoi(mz_context *context, uint32_t columns, uint32_t rows, uint64_t seed);

#endif
