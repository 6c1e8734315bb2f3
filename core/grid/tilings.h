/* The tilings that there are, and whole grids of them. */
#ifndef MZ_TILINGS_H
#define MZ_TILINGS_H

#include "grid.h"

/* In the order of the help, which begins with the default. NULL ends the list. */
extern const mz_tiling *const mz_tilings[];

/* For what only squares can do. There is one copy of each tiling, so compare their addresses. */
extern const mz_tiling mz_square_tiling;

const mz_tiling *mz_find_tiling(mz_context *context, const char *name);

#endif
