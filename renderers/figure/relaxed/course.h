/* The centre line of a passage between walls that have moved. */
#ifndef MZ_RELAXED_COURSE_H
#define MZ_RELAXED_COURSE_H

#include "chains.h"
#include "renderers/figure/centerline.h"

/* Where a passage now crosses a side. One with no passage has its door where the grid does. */
mz_door mz_moved_door(const mz_chains *chains, const mz_maze *maze, mz_cell cell, uint32_t index);

/* For doors that came from that function. */
extern const mz_course mz_relaxed_course;

#endif
