/* Which sides of a grid lie on its drawing's ink, and which of those an end may open. */
#ifndef MZ_INKED_SIDES_H
#define MZ_INKED_SIDES_H

#include "core/grid/grid.h"
#include "geos.h"

/* Marks the sides of a grid that has just been illustrated. `outside` is the paper round the ink.
 */
void mz_mark_inked_sides(mz_geos *geos, mz_shape ink, mz_shape outside, mz_grid *grid);

#endif
