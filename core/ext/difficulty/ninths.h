/* How far a route spreads: the parts of a maze that it enters, when that is cut three by three. */
#ifndef MZ_NINTHS_H
#define MZ_NINTHS_H

#include "core/maze/maze.h"

/* By cell, the bit of its ninth. A cell on the line between two has none, as a route that only
 * brushes a ninth is not seen to enter it. Floors lie on top of each other. */
uint16_t *mz_mark_ninths(mz_arena *arena, const mz_grid *grid);

uint32_t mz_count_ninths(const uint16_t *marks, const mz_cell *route, uint32_t length);

/* Counts them for the shortest route of a maze. */
bool mz_route_ninths(mz_context *context, const mz_maze *maze, uint32_t *count);

#endif
