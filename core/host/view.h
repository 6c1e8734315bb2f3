/* The graph as a plugin sees it. For a generator, cells joined by pinned passages are one node.
 * For a generator or a transform, so are a cell and its images under the grid's symmetry, which
 * gives the quotient graph. The nodes are in reading order. */
#ifndef MZ_VIEW_H
#define MZ_VIEW_H

#include "work.h"

typedef struct mz_view {
    mz_graph graph;
    uint32_t *node_of;   /* by real cell */
    mz_cell *first_cell; /* by node */
    mz_cell *next_cell;  /* by real cell: the next of the same node, or MZ_NONE */
    mz_edge *real_edge;  /* by edge of the view: the first of its images */
} mz_view;

/* The view of the work's maze, in scratch memory; NULL when the grid's own graph will do. */
const mz_view *mz_make_view(mz_work *work);

/* The first of the grid's cells that one of the plugin's stands for. */
static inline mz_cell mz_real_cell(mz_work *work, mz_cell cell)
{
    if (cell >= work->job.graph->cell_count)
        mz_work_fault(work, "it named cell %u, which does not exist", cell);
    return work->view ? work->view->first_cell[cell] : cell;
}

static inline mz_edge mz_real_edge(const mz_work *work, mz_edge edge)
{
    return work->view ? work->view->real_edge[edge] : edge;
}

#endif
