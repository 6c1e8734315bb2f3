/* Stair marks. A solid triangle leads to a later floor, where a hollow one in the same cell leads
 * back. In 3D they point up and down; in 4D, toward that floor's place in the table. */
#ifndef MZ_STAIRS_H
#define MZ_STAIRS_H

#include "sketch.h"

typedef struct mz_stairs {
    mz_point way; /* that its mark points */
    bool onward;  /* it leads to a later floor */
} mz_stairs;

/* Lists the open stairs of a cell, and returns how many there are. */
uint32_t mz_find_stairs(const mz_maze *maze, mz_cell cell, mz_stairs found[static 4]);

void mz_draw_stairs(mz_sketch *sketch);

#endif
