/* Doors through the lines of a drawing. Each line is a slit between the faces on its two sides. */
#ifndef MZ_DOORS_H
#define MZ_DOORS_H

#include "core/grid/artwork.h"
#include "geos.h"
#include "half_edges.h"

/* Half the width of a slit. */
#define MZ_SLIT 0.01

/* Stitches faces together across the slits: wherever that joins two pieces, and elsewhere only now
 * and then, so that the lines can still be followed by eye. Then keeps the largest piece alone. */
void mz_cut_doors(mz_geos *geos, const mz_artwork *artwork, mz_half_edges *mesh);

#endif
