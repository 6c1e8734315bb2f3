/* Grids whose borders are joined by seams: the cylinder, torus, Mobius strip, Klein bottle and
 * cube. A seam is an edge like any other, so nothing that works on the graph need know of it. */
#ifndef MZ_SURFACES_H
#define MZ_SURFACES_H

#include "grid.h"

const mz_surface *mz_find_surface(mz_context *context, const char *name);

/* A flat grid with these seams. Each joins two outer sides, of cells that are not yet neighbours.
 */
mz_grid *mz_grid_glue(mz_context *context, const mz_grid *grid, const mz_surface *surface,
                      const mz_seam *seams, uint32_t count);

/* A whole grid of a pattern that repeats at each `pitch`, with its left border joined to its right
 * and, on a torus or a Klein bottle, its top to its bottom. It fails if the borders do not match.
 */
mz_grid *mz_grid_wrap(mz_context *context, const mz_grid *grid, const mz_surface *surface,
                      mz_point pitch, const uint32_t size[2]);

/* The net of a cube with faces of size x size squares: an upright cross, 3 faces by 4. */
mz_grid *mz_grid_cube(mz_context *context, uint32_t size);

#endif
