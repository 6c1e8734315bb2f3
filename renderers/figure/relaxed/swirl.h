/* Swirls: a smooth random flow that bends a grid's straight rows. It runs along the border and
 * squeezes no corridor, since it is the curl of a field that is zero at the border. */
#ifndef MZ_SWIRL_H
#define MZ_SWIRL_H

#include "chains.h"

/* How far it would carry each bead, which is about `strength` times the scale; in the arena, or
 * NULL. It follows from the maze and its cells' numbers, so a turned copy has the same swirls. */
mz_point *mz_swirl(mz_arena *arena, const mz_maze *maze, const mz_chains *chains, double strength);

#endif
