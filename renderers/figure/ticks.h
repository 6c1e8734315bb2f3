/* Ticks. Two cells may share a side that is too short ever to be opened. If such a wall has a loose
 * end it is a mere tick, which bars no way, and every drawing leaves it out. */
#ifndef MZ_TICKS_H
#define MZ_TICKS_H

#include "sides.h"

/* A bit for each corner that is the loose end of a tick, or becomes one when others are left out.
 * NULL if the grid can have none, or if the arena fails. */
const uint64_t *mz_find_loose_ends(mz_arena *arena, const mz_maze *maze);

/* Whether a side is a tick, given those ends. */
static inline bool mz_side_is_tick(const uint64_t *loose_ends, const mz_side *side)
{
    return loose_ends && mz_side_is_doorless(side) &&
           (mz_bit(loose_ends, side->from_corner) || mz_bit(loose_ends, side->to_corner));
}

#endif
