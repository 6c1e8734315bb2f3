/* A link-cut tree (Sleator and Tarjan, 1983): a rooted tree of cells in which depths, ancestors and
 * sums along a path are found, and subtrees moved, in logarithmic time. */
#ifndef MZ_AIM_LINK_CUT_H
#define MZ_AIM_LINK_CUT_H

#include "core/grid/grid.h"

/* Each path of the tree is a splay tree, in order of depth. Nodes are numbered from 1, and node 0
 * stands for none. */
typedef struct mz_link_cut_node {
    uint32_t child[2];
    uint32_t up;           /* its parent in the splay tree, or else the node above its path */
    uint32_t size, marks;  /* of its splay subtree: how many nodes, and how many are marked */
    bool marked, reversed; /* `reversed` is owed to the whole splay subtree */
} mz_link_cut_node;

typedef struct mz_link_cut {
    mz_link_cut_node *nodes;
    uint32_t *stack;
    uint32_t exposed; /* the top of the splay tree that holds the exposed path */
} mz_link_cut;

/* Every cell must then be planted. Close it whether or not this succeeds. */
bool mz_link_cut_open(mz_context *context, mz_link_cut *tree, uint32_t cells);
void mz_link_cut_close(mz_link_cut *tree);

/* Sets a cell's parent, or MZ_NONE, and its mark, before any other call is made. */
void mz_link_cut_plant(mz_link_cut *tree, mz_cell cell, mz_cell parent, bool marked);

/* Makes the path from the root to a cell the exposed one. Returns how many cells it shares with
 * the path that was exposed before. */
uint32_t mz_link_cut_expose(mz_link_cut *tree, mz_cell cell);

/* Of the exposed path: its number of cells, the marks on them, and its cell at a depth from 0. */
uint32_t mz_link_cut_length(const mz_link_cut *tree);
uint32_t mz_link_cut_marks(const mz_link_cut *tree);
mz_cell mz_link_cut_at(mz_link_cut *tree, uint32_t depth);

/* These two leave no path exposed. The second cuts the subtree under `top` from its parent, and
 * hangs it by its cell `hook` from `parent`. */
void mz_link_cut_mark(mz_link_cut *tree, mz_cell cell, bool marked);
void mz_link_cut_move(mz_link_cut *tree, mz_cell top, mz_cell hook, mz_cell parent);

#endif
