/* The answer as a line with arrowheads, which can be followed where it passes a place again. There
 * it keeps to its track, and it turns back in a hairpin. */
#ifndef MZ_DIRECTED_H
#define MZ_DIRECTED_H

#include "sketch.h"

/* The line does not break, so it suits no grid with bridges, stairs or seams. */
static inline bool mz_can_direct(const mz_grid *grid)
{
    return grid->crossing_count == 0 && grid->seam_count == 0 && mz_floor_count(grid) == 1;
}

/* The sketch's route must have a length. */
void mz_draw_directed(mz_sketch *sketch, const mz_course *course);

#endif
