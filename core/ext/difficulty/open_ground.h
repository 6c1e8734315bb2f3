/* Open ground: rooms and yards, which a solver takes in at a glance instead of searching them. */
#ifndef MZ_AIM_OPEN_GROUND_H
#define MZ_AIM_OPEN_GROUND_H

#include "core/maze/maze.h"

/* Sets `ground` to a bit for each cell, for the caller to free, or to NULL if the maze has none.
 * `queue` is working space with room for every cell. */
bool mz_find_open_ground(mz_context *context, const mz_maze *maze, mz_cell *queue,
                         uint64_t **ground);

#endif
