/* What a swapper does differently in a large maze, where loops and routes run to many thousands of
 * cells. A link-cut tree answers for them without walking them. The swaps are the same, but of the
 * swapper's own tree only `length` stays true, so effort cannot be measured. */
#ifndef MZ_AIM_LARGE_SWAP_H
#define MZ_AIM_LARGE_SWAP_H

#include "swap.h"

/* Turns an open swapper into a large one. */
bool mz_large_open(mz_context *context, mz_swapper *swapper);

mz_cell mz_large_route_cell(mz_swapper *swapper, uint32_t index);

mz_loop mz_large_loop(mz_swapper *swapper, mz_cell a, mz_cell b);

/* Sets a swap's `top`, which lies `rise` steps above its hook, and the edge to close above that. */
void mz_large_find_top(mz_swapper *swapper, mz_swap *swap, uint32_t rise);

mz_swap mz_large_make_swap(mz_swapper *swapper, mz_swap swap);

#endif
