/* Moving a few walls of a maze until its measures fall within given ranges. */
#ifndef MZ_TUNE_H
#define MZ_TUNE_H

#include "core/maze/maze.h"

/* It is signed so that differences are. A measure that is of no concern has { 0, INT64_MAX }. */
typedef struct mz_interval {
    int64_t least, most;
} mz_interval;

typedef struct mz_aim {
    mz_interval length, decisions, effort; /* as in mz_metrics */

    /* What makes a good puzzle. Each is of no concern if it is 0. */
    uint32_t ninths;  /* that the route is to enter */
    uint32_t balance; /* the least effort from the easier end, in percent of that from the other */
    uint32_t pace;    /* the most cells of the route for each decision */

    uint32_t slack; /* how far the counts of dead ends and of straights may each drift */
    uint64_t steps; /* the budget, in cells visited */
    uint64_t seed;

    /* A large maze with no aim of effort may run past its budget, as its steps cost next to no
     * time. It gets the swaps that any other would. */
    bool may_overrun;

    /* If `hopeless` is not 0, a miss of that much effort after `trial` steps ends the search. */
    uint64_t trial;
    int64_t hopeless;
} mz_aim;

/* Stops on target, on a stall or at the end of the budget, and leaves the nearest maze that it
 * found. That has the same ends, pinned passages, solid cells and symmetry, and no loop. A maze
 * with loops or with no solution is left as it is. `steps` is set to how much of the budget was
 * used. */
bool mz_tune(mz_context *context, mz_maze *maze, const mz_aim *aim, uint64_t *steps);

#endif
