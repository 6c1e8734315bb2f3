/* The passages of a puzzle in the making, whatever its rule: what they join, and their loops. */
#ifndef MZ_LOOPS_H
#define MZ_LOOPS_H

#include "core/host/work.h"

typedef struct mz_loops {
    mz_work *work;

    /* The forest of shortest ways from the start and the entrances. */
    uint32_t *distance; /* by cell; MZ_NONE out of reach */
    mz_step *back;      /* by cell: the step to its parent; to MZ_NONE at a root */
    uint32_t reached;
    mz_cell *queue;
    uint64_t *grown_in; /* the passages that it was last grown in */

    mz_step *loop;

    /* The two corners at the ends of each edge's wall, and the edges at each corner. */
    uint32_t (*corners)[2];
    uint32_t *first_edge;
    mz_edge *edges;
    bool *held; /* by corner: a wall that can never open touches it */
} mz_loops;

void mz_loops_open(mz_loops *loops, mz_work *work);

/* Closes random passages until there is no loop, and returns how many. */
uint32_t mz_close_loops(mz_job *job);

/* Grows the forest again. Unless `ends_moved`, that is only done if a passage has changed. */
void mz_grow_forest(mz_loops *loops, bool ends_moved);

/* Whether a passage that is not open in `before` has left a corner with no wall. */
bool mz_bares_corner(const mz_loops *loops, const uint64_t *before);

/* What mz_open_loop does. */
uint32_t mz_loops_add(mz_loops *loops);

#endif
