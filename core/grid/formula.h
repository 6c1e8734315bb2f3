/* A whole tiling needs no stored shapes. A formula works them out when they are asked for, so a
 * large grid is quick to make, is small, and never changes. */
#ifndef MZ_FORMULA_H
#define MZ_FORMULA_H

#include "grid.h"

/* For the graph's own two formulas, which are given only the graph. */
static inline const mz_grid *mz_grid_of(const mz_graph *graph)
{
    return (const mz_grid *)graph;
}

/* Whole square and hex grids. The size must be within the limit. */
mz_grid *mz_lattice_grid(mz_context *context, const mz_tiling *tiling, uint32_t columns,
                         uint32_t rows);

/* Whole grids of a tiling that lists its cells. The size must be within the limit. */
mz_grid *mz_banded_grid(mz_context *context, const mz_tiling *tiling, uint32_t columns,
                        uint32_t rows);

/* The last step in making a table that has a formula. A small one stores its shapes, pairs and
 * places after all. Accepts NULL. */
mz_grid *mz_finish_formula(mz_grid *grid);

#endif
