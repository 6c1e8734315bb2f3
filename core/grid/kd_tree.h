/* A k-d tree of the centres of one floor's cells, for finding the one nearest a point. Lengths are
 * quantized, and ties go to the lower id. */
#ifndef MZ_KD_TREE_H
#define MZ_KD_TREE_H

#include "grid.h"

typedef struct mz_kd_tree mz_kd_tree;

const mz_kd_tree *mz_kd_tree_of(mz_arena *memory, const mz_grid *grid);

mz_cell mz_kd_nearest(const mz_kd_tree *tree, int64_t x, int64_t y);

#endif
