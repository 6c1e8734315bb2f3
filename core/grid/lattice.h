/* Whole square and hex grids: a byte for each cell, and geometry worked out when asked. */
#ifndef MZ_LATTICE_H
#define MZ_LATTICE_H

#include "grid.h"

/* The size must be within the limit. */
mz_grid *mz_lattice_grid(mz_context *context, const mz_tiling *tiling, uint32_t columns,
                         uint32_t rows);

#endif
