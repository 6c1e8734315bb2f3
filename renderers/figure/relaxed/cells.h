/* The cells of a maze whose walls have moved: their outlines, and the room in them. */
#ifndef MZ_RELAXED_CELLS_H
#define MZ_RELAXED_CELLS_H

#include "chains.h"
#include "renderers/figure/path.h"

/* The pieces that a side has become, in order: lines, or an arc that has kept to its circle. */
uint32_t mz_moved_piece_count(const mz_chains *chains, mz_cell cell, uint32_t index);
mz_side mz_moved_piece(const mz_chains *chains, const mz_grid *grid, mz_cell cell, uint32_t index,
                       uint32_t piece);

/* Adds the cell's outline, as one closed piece. */
void mz_path_moved_cell(mz_path *path, const mz_chains *chains, const mz_grid *grid, mz_cell cell);

/* The least distance from a wall that the way from a cell's hub through one of its doors has.
 * With no door, MZ_NONE, it is the hub's. */
double mz_room_on_spoke(const mz_chains *chains, mz_cell cell, uint32_t index);

/* The point halfway along a wall between two cells. */
mz_point mz_moved_wall_middle(const mz_chains *chains, const mz_grid *grid, mz_cell cell,
                              uint32_t index);

#endif
