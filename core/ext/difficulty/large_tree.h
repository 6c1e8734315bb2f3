/* The tree of a large maze, where loops and routes run to many thousands of cells. A link-cut tree
 * answers for them without walking them. It knows the route's length and decisions, but no effort.
 */
#ifndef MZ_LARGE_TREE_H
#define MZ_LARGE_TREE_H

#include "link_cut.h"
#include "tree.h"

typedef struct mz_large_tree {
    const mz_graph *graph;
    const uint64_t *open; /* the maze's own */
    mz_cell tip;
    mz_link_cut paths;
} mz_large_tree;

/* Makes a copy of a tree with no loops. */
bool mz_large_open(mz_arena *arena, mz_large_tree *large, const mz_tree *tree);

mz_cell mz_large_route_cell(mz_large_tree *large, uint32_t index);

mz_loop mz_large_loop(mz_large_tree *large, mz_cell a, mz_cell b);

/* Sets a swap's `top`, which lies `rise` steps above its hook, and the edge to close above that. */
void mz_large_find_top(mz_large_tree *large, mz_swap *swap, uint32_t rise);

/* Follows a swap that the maze has had, and returns how many decisions the route then has. */
uint32_t mz_large_swap(mz_large_tree *large, mz_swap swap);

#endif
