/* Doorways. Where rings have few spokes, a side may be many times as long as a passage is wide. To
 * take all of it away would leave open ground, so a passage or an opening there is a gap in its
 * middle, and a jamb stays standing on either hand. */
#ifndef MZ_DOORWAYS_H
#define MZ_DOORWAYS_H

#include "sides.h"

/* Only rings in a form of their own have sides so long. */
static inline bool mz_may_have_doorways(const mz_grid *grid)
{
    return grid->rings.arc > 0;
}

typedef struct mz_doorway {
    mz_side gap, jambs[2]; /* each is the whole side but for its two points */
} mz_doorway;

/* False if a way through this side of a top cell takes all of it. */
bool mz_find_doorway(const mz_grid *grid, mz_cell cell, const mz_side *side, mz_doorway *doorway);

/* What stands of a side: all of it, its jambs, or nothing. Returns how many parts there are. */
int mz_standing_parts(const mz_maze *maze, mz_cell cell, uint32_t index, const mz_side *side,
                      mz_side parts[static 2]);

#endif
