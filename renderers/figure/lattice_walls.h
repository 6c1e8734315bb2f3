/* The walls of a whole square or hex grid. These are the very strokes that trails.h gives, but a
 * lattice's corners lie in rows and columns, so each needs two bytes and no wall need be listed. */
#ifndef MZ_LATTICE_WALLS_H
#define MZ_LATTICE_WALLS_H

#include "sketch.h"

/* Adds the walls between cells to the path, or those of the border, or both. */
void mz_trace_lattice(mz_sketch *sketch, bool inner, bool border, mz_path *path);

#endif
