/* The graph as a generator sees it: cells joined by pinned passages are one node, and the nodes
 * are in reading order. */
#ifndef MZ_VIEW_H
#define MZ_VIEW_H

#include "work.h"

typedef struct mz_view {
    mz_graph graph;
    uint32_t *node_of;   /* by real cell */
    mz_cell *first_cell; /* by node */
    mz_cell *next_cell;  /* by real cell: the next of the same node, or MZ_NONE */
    mz_edge *real_edge;  /* by edge of the view */
} mz_view;

/* The view of the work's maze, in scratch memory; NULL when the grid's own graph will do. */
const mz_view *mz_make_view(mz_work *work);

#endif
