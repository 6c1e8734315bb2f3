/* Joining parts of a drawing that no door can: a blob, or the open page, lies between them. */
#ifndef MZ_TUNNELS_H
#define MZ_TUNNELS_H

#include "core/grid/artwork.h"
#include "geos.h"

/* A copy of the artwork with a straight corridor cut through all its ink between two points. The
 * corridor has a line along each side, except where that lies in `rooms`. `blobs` is their area. */
mz_artwork *mz_cut_tunnel(mz_geos *geos, const mz_artwork *artwork, mz_shape blobs, mz_shape rooms,
                          const mz_point ends[2]);

#endif
