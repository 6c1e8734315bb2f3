/* Doors through the lines of a drawing. Each line is a slit between the faces on its two sides. */
#ifndef MZ_DOORS_H
#define MZ_DOORS_H

#include "core/grid/artwork.h"
#include "geos.h"
#include "half_edges.h"

/* Half the width of a slit. */
#define MZ_SLIT 0.01

/* Stitches faces together across the slits: wherever that joins two pieces, and elsewhere only now
 * and then, so that the lines can still be followed by eye. Returns for each face the number of the
 * piece that it is then in, which is below the count of faces; or NULL if the session has failed.
 */
const uint32_t *mz_cut_doors(mz_geos *geos, const mz_artwork *artwork, mz_half_edges *mesh);

#endif
