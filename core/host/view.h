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

/* False when the grid's own graph will do. */
bool mz_view_needed(const mz_maze *maze);

/* Fills a view of all zeros for the work's maze. It must be cleared, even if the task is left. */
void mz_view_build(mz_work *work, mz_view *view);
void mz_view_clear(mz_view *view);

#endif
