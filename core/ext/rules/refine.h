/* Making a puzzle by hill climbing: change one thing, judge the puzzle, and keep the change unless
 * it is the worse for it. */
#ifndef MZ_REFINE_H
#define MZ_REFINE_H

#include "core/ext/difficulty/tune.h"
#include "loops.h"
#include "solver.h"

#include <mazefolio/rule.h>

/* Why a puzzle is not sound. */
typedef enum mz_objection {
    MZ_SOUND,
    MZ_NO_ANSWER,
    MZ_SEVERAL_ANSWERS,
    MZ_RULE_IS_IDLE, /* the answer is as short as any way through the passages */
    MZ_RULE_OBJECTS, /* its review found a fault */
    MZ_OVERSIZED     /* the size can be chosen, and is past the rule's cap */
} mz_objection;

typedef struct mz_judgement {
    mz_verdict verdict; /* its faults and flaws include the host's own */
    mz_objection objection;
    mz_route_metrics forward, backward; /* the second only of a sound puzzle */
    uint32_t strays;                    /* the states off the answer that those two found */
    mz_cell *answer;
    uint32_t *fork, *depth;
} mz_judgement;

/* Memory that is put back when a change is undone. */
typedef struct mz_undoable_block {
    void *memory, *saved;
    size_t bytes;
    struct mz_undoable_block *next;
} mz_undoable_block;

typedef struct mz_referee {
    mz_interval effort; /* that is wanted; with a least of 0, any sound puzzle will do */
    mz_states states;
    mz_loops loops;
    mz_solver solver;
    mz_undoable_block *blocks; /* the passages are the first */
    mz_judgement best, trial;
    bool set_up; /* the rule's `run` has returned */
} mz_referee;

/* Leaves the best puzzle that it found, and a fresh judgement of that in `best`. */
void mz_refine(mz_referee *referee);

#endif
