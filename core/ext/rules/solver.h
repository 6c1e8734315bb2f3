/* A model solver at work on a puzzle's states. It finds an answer, and then follows it and tries
 * every wrong move on the way, which gives both the other answers and the effort.
 *
 * Costs are those of metrics.h, so a rule that allows every passage has a plain maze's effort. On
 * an open board nothing is seen at a glance, and reading a cell costs as much as a right angle. */
#ifndef MZ_SOLVER_H
#define MZ_SOLVER_H

#include "core/ext/difficulty/metrics.h"
#include "states.h"

typedef struct mz_solver {
    mz_states *states;
    mz_directions directions;
    mz_position *centers; /* by cell, if moves leap */

    uint32_t *path; /* the answer's states, from the end at which the solver sets out */
    uint32_t length;

    /* What the last walk found. */
    uint32_t rivals; /* 0 exactly if there is no other answer, and more the more there are */
    uint32_t steps;  /* the answer's length, with the cells that it leaps over */
    uint32_t found;  /* how many states lie off the answer */
    mz_route_metrics metrics;
    uint32_t *fork, *depth; /* as in mz_verdict; the caller's, and NULL if they are not wanted */

    /* The rest is private. */
    const mz_moves *moves;
    struct mz_arrival *visits; /* by state */
    uint32_t *order;           /* the states off the answer, as they were found */
    struct mz_frame *stack;
    bool *entered; /* by cell, where none may be entered twice */
    uint64_t trial_steps;
} mz_solver;

/* The states must be open. */
void mz_solver_open(mz_solver *solver, mz_states *states);

/* Searches the states afresh from the start, and sets `path`. False if there is no answer. */
bool mz_find_answer(mz_solver *solver);

/* Follows the answer from the start, after trying any false entrances. */
void mz_walk_forward(mz_solver *solver);

/* Follows it from the goal. It leaves `path` reversed, and `rivals` means nothing. */
void mz_walk_backward(mz_solver *solver);

#endif
