/* The lightest spanning tree, grown from one cell by always taking the lightest edge out of it. */
#ifndef MZ_GENERATORS_LIGHTEST_H
#define MZ_GENERATORS_LIGHTEST_H

#include "weights.h"

static inline void take(mz_job *job, mz_cell cell)
{
    mz_visit(job, cell);
    mz_mark(job, cell, MZ_DONE);
}

/* Opens an edge if it still leads out of the tree, and returns the cell gained or MZ_NONE. */
static inline mz_cell cross(mz_job *job, mz_edge edge)
{
    mz_pair cells = mz_edge_cells(job->graph, edge);
    mz_cell outer = mz_either(mz_visited(job, cells.a), cells.b, cells.a);
    mz_poll(job);
    if (mz_visited(job, outer))
        return MZ_NONE;
    mz_open(job, edge);
    return outer;
}

/* `given` has a weight for each edge, or is NULL for random ones. */
static inline void grow_by_weights(mz_job *job, mz_cell cell, const double *given)
{
    weights weight = new_weights(job, given, job->graph->edge_limit);
    mz_heap frontier = {0};
    while (cell != MZ_NONE) {
        take(job, cell);
        MZ_EACH_STEP (step, job->graph, cell) {
            if (!mz_visited(job, step.to)) {
                mz_heap_push(job, &frontier, weight_key(weight, step.edge));
                mz_mark(job, step.to, MZ_FRONTIER);
            }
        }
        for (cell = MZ_NONE; cell == MZ_NONE && frontier.count > 0;)
            cell = cross(job, (mz_edge)mz_heap_pop(&frontier));
    }
}

#endif
