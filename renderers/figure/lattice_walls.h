/* The walls of a whole square or hex grid. These are the very strokes that trails.h gives, but a
 * lattice's corners lie in rows and columns, so each needs two bytes and no wall need be listed. */
#ifndef MZ_LATTICE_WALLS_H
#define MZ_LATTICE_WALLS_H

#include "sketch.h"

/* As mz_trace_walls. `inner` may be NULL, for the border alone. */
void mz_trace_lattice(mz_sketch *sketch, mz_path *inner, mz_path *border);

#endif
