/* The holes of a grid: paper that its cells enclose. */
#ifndef MZ_HOLES_H
#define MZ_HOLES_H

#include "grid.h"

static inline bool mz_side_faces_hole(const mz_side *side)
{
    return side->neighbor == MZ_NONE && side->edge == MZ_NONE && !side->outer;
}

/* A bit for each corner round the hole that has the longest rim, among the cells from `first` up
 * to `end`. Of equal holes the first is taken. It fails if there is none. */
const uint64_t *mz_largest_hole(mz_arena *arena, const mz_grid *grid, mz_cell first, mz_cell end);

#endif
