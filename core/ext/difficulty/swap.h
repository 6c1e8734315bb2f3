/* Changing one perfect maze into another: open a wall, and close a passage on the loop that forms.
 * The tree is mended where it changed, so a swap costs far less than measuring afresh. */
#ifndef MZ_SWAP_H
#define MZ_SWAP_H

#include "large_tree.h"

#include <mazefolio/random.h>

typedef struct mz_swapper {
    mz_tree tree;
    uint8_t *on_route; /* by cell: 0 off it, 1 on it, and 2 at a decision */
    uint32_t decisions;
    uint32_t *climbed;  /* by cell: 1 + its index in `chains`, while a loop is being found */
    mz_cell *chains[2]; /* the cells above each side of a wall */
    uint64_t steps;     /* roughly how many cells have been visited */

    /* Once opened, this takes the swaps, which are the same; of `tree` only `length` stays true. */
    mz_large_tree large;
} mz_swapper;

bool mz_swapper_open(mz_arena *arena, mz_swapper *swapper, const mz_maze *maze);

/* Picks a wall, half the time beside the solution, and a passage to close for it. False if the
 * pick was no good: pinned passages and cells out of reach are left alone. */
bool mz_propose_swap(mz_swapper *swapper, mz_random *random, mz_swap *swap);

/* Grows the tree afresh, after any change to the maze. This fails only when interrupted. */
bool mz_swapper_regrow(mz_context *context, mz_swapper *swapper);

/* Makes a swap in the tree, once the maze has had it, and returns the swap that undoes it. */
mz_swap mz_make_swap(mz_swapper *swapper, mz_swap swap);

#endif
