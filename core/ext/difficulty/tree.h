/* The tree of shortest routes from one end of a maze, on which effort is measured. */
#ifndef MZ_TREE_H
#define MZ_TREE_H

#include "core/maze/maze.h"
#include "directions.h"

/* A dead end no deeper than this is seen at a glance. */
#define MZ_GLANCE 3

#define MZ_NOTED_BRANCHES 512

/* Nine bytes a cell, so that the largest mazes can be measured. */
typedef struct mz_tree {
    const mz_maze *maze;
    mz_directions directions;
    mz_cell root, tip; /* the route runs from one to the other */
    bool loops;        /* some passage within reach is not in the tree */

    mz_edge *via;    /* by cell: the edge to its parent; MZ_NONE at the root and out of reach */
    uint8_t *height; /* by cell: 1 for a leaf, MZ_GLANCE + 1 at most, and 0 out of reach */

    uint64_t *ground; /* a bit for each cell of open ground; NULL if there is none */

    /* The route lies at the end of `work`. Walks over the other cells stack them at its start. */
    mz_cell *work;
    const mz_cell *route;
    uint32_t length; /* 0 when the tip is out of reach */

    uint64_t *known; /* optional, by cell: 1 + the cost of the branch that it heads, or 0 */

    /* Without that, the costliest branch seen for each remainder of its head's id. A few branches
     * hold most of a maze, so these save most of the walk back. */
    struct mz_branch {
        mz_cell head;
        uint64_t cost;
    } noted[MZ_NOTED_BRANCHES];
} mz_tree;

/* The loop that opening a wall would make: the cells above each side of the wall, short of where
 * their ways meet. Those that are off the route come first. */
typedef struct mz_loop {
    uint32_t length[2], off_route[2];
} mz_loop;

/* The subtree under `top` is cut from its parent, and hung by its cell `hook` from `opened`. */
typedef struct mz_swap {
    mz_edge opened, closed;
    mz_cell hook, top;
    uint32_t length; /* of the route afterwards */
} mz_swap;

/* Makes room for a tree, and grows it from the maze's start. */
bool mz_tree_open(mz_arena *arena, mz_tree *tree, const mz_maze *maze);

/* Fills the tree by a breadth-first search, and traces the route. Open ground adds no height. */
bool mz_tree_grow(mz_context *context, mz_tree *tree, mz_cell root, mz_cell tip);

/* Sets `ground` if the maze has any, and then grows the tree again. See open_ground.c. */
bool mz_find_open_ground(mz_arena *arena, mz_tree *tree);

/* Finds the route again after `via` has changed. */
void mz_tree_trace(mz_tree *tree);

/* Any cell within reach has a parent, but for the root. */
static inline mz_cell mz_tree_parent(const mz_tree *tree, mz_cell cell)
{
    mz_pair pair = mz_edge_cells(&tree->maze->grid->graph, tree->via[cell]);
    return pair.a ^ pair.b ^ cell;
}

/* Whether the step between two neighbours lies within open ground. */
static inline bool mz_tree_in_the_open(const mz_tree *tree, mz_cell a, mz_cell b)
{
    return tree->ground && mz_bit(tree->ground, a) && mz_bit(tree->ground, b);
}

/* Whether a step leads to a child with too much beneath it to be seen at a glance. */
static inline bool mz_tree_leads_deep(const mz_tree *tree, mz_step step)
{
    return (tree->via[step.to] == step.edge) & (tree->height[step.to] > MZ_GLANCE);
}

#endif
