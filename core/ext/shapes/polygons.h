/* A grid from any polygons. */
#ifndef MZ_POLYGONS_H
#define MZ_POLYGONS_H

#include "core/grid/grid.h"
#include "outline.h"

/* Ring i becomes cell i, scaled so that a cell's area is 1 on average; both lengths are in those
 * units. Corners within `tolerance` of each other, or of a side, are joined. Fails, naming them
 * from 1, for polygons that cross themselves, overlap or cannot be reached. */
mz_grid *mz_grid_from_polygons(mz_context *context, const mz_outline *polygons, double tolerance,
                               double shortest_door);

#endif
