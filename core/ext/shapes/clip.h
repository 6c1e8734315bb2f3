/* Cutting the cells of a tiling along the edge of a region, and mending the offcuts. */
#ifndef MZ_CLIP_H
#define MZ_CLIP_H

#include "geos.h"
#include "half_edges.h"

/* GEOS knows no arcs, so they pass through it as chords of at most this length. */
#define MZ_CHORD 0.15

/* A cell of the mesh's tiling as a polygon, in the mesh's sketch. */
mz_ring mz_tile_ring(mz_half_edges *mesh, mz_cell tile);

/* Adds a face for each part of each tile that lies in the region, and pairs their twins. Returns
 * how many holes were filled as they lay within one tile. If the session fails, so does the mesh.
 */
uint32_t mz_clip(mz_geos *geos, mz_shape region, mz_half_edges *mesh);

/* Makes one side of each run of edges along a straight line, or an arc of a radial tiling. */
void mz_join_runs(mz_half_edges *mesh);

/* Cuts faces at their narrow necks, merges slivers into their neighbours, and places the centres.
 */
void mz_shape_offcuts(mz_half_edges *mesh);

/* Then leaves no shared edge as long as the shortest door that cannot be walked through. */
void mz_wall_up_offcuts(mz_half_edges *mesh);

/* The shortest side that is a door once a tiling is cut. None of the tiling's own is taken away. */
static inline double mz_shortest_cut_door(const mz_grid *tiling)
{
    return tiling->shortest_door > 0.1 ? fmin(tiling->shortest_door, 0.44) : 0.44;
}

#endif
