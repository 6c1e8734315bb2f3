/* Cutting the cells of a tiling along the edge of a region. */
#ifndef MZ_CLIP_H
#define MZ_CLIP_H

#include "geos.h"
#include "half_edges.h"

/* GEOS knows no arcs, so they pass through it as chords of at most this length. */
#define MZ_CHORD 0.15

/* A cell of the tiling as a polygon. The ring lives in `scratch`, until the next call. */
mz_ring mz_tile_ring(mz_context *context, const mz_grid *tiling, mz_cell tile, mz_outline *scratch);

/* Adds a patch for each part of each cell that lies in the region, and stitches them. A hole that
 * lies within one cell is filled, and counted. */
bool mz_clip(mz_geos *geos, const mz_grid *tiling, mz_shape region, mz_patchwork *work,
             uint32_t *filled);

#endif
