/* A link-cut tree (Sleator and Tarjan, 1983): a rooted tree of cells in which depths, ancestors and
 * sums along a path are found, and subtrees moved, in logarithmic time. */
#ifndef MZ_LINK_CUT_H
#define MZ_LINK_CUT_H

#include "core/base/arena.h"

#include <mazefolio/graph.h>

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

/* The path from the root to a cell. */
typedef struct mz_exposed_path {
    uint32_t length, marks; /* how many cells it has, and how many of them are marked */
    uint32_t shared;        /* how many lie on the path that was exposed before */
} mz_exposed_path;

/* Every cell must then be set. */
bool mz_link_cut_open(mz_arena *arena, mz_link_cut *tree, uint32_t cells);

/* Sets a cell's parent, or MZ_NONE, and its mark, before any other call is made. */
void mz_link_cut_set(mz_link_cut *tree, mz_cell cell, mz_cell parent, bool marked);

mz_exposed_path mz_link_cut_expose(mz_link_cut *tree, mz_cell cell);

/* The exposed path's cell at a depth from 0. */
mz_cell mz_link_cut_at(mz_link_cut *tree, uint32_t depth);

/* These two leave no path exposed. The second cuts the subtree under `top` from its parent, and
 * hangs it by its cell `hook` from `parent`. */
void mz_link_cut_mark(mz_link_cut *tree, mz_cell cell, bool marked);
void mz_link_cut_move(mz_link_cut *tree, mz_cell top, mz_cell hook, mz_cell parent);

#endif
