/* Changing one perfect maze into another: open a wall, and close a passage on the loop that forms.
 * The tree is mended where it changed, so a swap costs far less than measuring afresh. */
#ifndef MZ_AIM_SWAP_H
#define MZ_AIM_SWAP_H

#include "link_cut.h"
#include "tree.h"

#include <mazefolio/random.h>

/* The subtree under `top` is cut from its parent, and hung by its cell `hook` from `opened`. */
typedef struct mz_swap {
    mz_edge opened, closed;
    mz_cell hook, top;
    uint32_t length; /* of the route afterwards */
} mz_swap;

/* The loop that opening a wall would make: the cells above each side of the wall, short of where
 * their ways meet. Those that are off the route come first. */
typedef struct mz_loop {
    uint32_t length[2], off_route[2];
} mz_loop;

typedef struct mz_swapper {
    mz_tree tree;
    uint8_t *on_route; /* by cell: 0 off it, 1 on it, and 2 at a decision */
    uint32_t decisions;
    uint32_t *climbed;  /* by cell: 1 + its index in `chains`, while a loop is being found */
    mz_cell *chains[2]; /* the cells above each side of a wall */
    uint64_t steps;     /* roughly how many cells have been visited */

    mz_link_cut large; /* see large_swap.h; in any other swapper this is empty */
    uint64_t *open;    /* the edges of that tree */
} mz_swapper;

/* Grows the tree from the maze's start. Close the swapper whether or not this succeeds. */
bool mz_swapper_open(mz_context *context, mz_swapper *swapper, const mz_maze *maze);
void mz_swapper_close(mz_swapper *swapper);

/* Picks a wall, half the time beside the solution, and a passage to close for it. False if the
 * pick was no good: pinned passages and cells out of reach are left alone. */
bool mz_propose_swap(mz_swapper *swapper, mz_random *random, mz_swap *swap);

/* Makes a swap in the tree, not in the maze, and returns the swap that undoes it. */
mz_swap mz_make_swap(mz_swapper *swapper, mz_swap swap);

#endif
