/* The smallest rings of a flat grid: the cells that stand round each inner corner. */
#ifndef MZ_AIM_RINGS_H
#define MZ_AIM_RINGS_H

#include "core/grid/grid.h"

/* Three hexagons, four squares or six triangles meet at a corner. Longer rings go round holes. */
#define MZ_LONGEST_RING 8

typedef struct mz_ring {
    uint32_t length;
    mz_cell cells[MZ_LONGEST_RING];
    mz_edge edges[MZ_LONGEST_RING]; /* from each cell to the next */
} mz_ring;

typedef struct mz_rings {
    uint32_t count;
    mz_ring *rings;
    uint32_t (*beside)[2]; /* by edge: the rings on its two sides, or MZ_NONE */
} mz_rings;

/* Free them whether or not this succeeds. */
bool mz_find_rings(mz_context *context, const mz_grid *grid, mz_rings *rings);
void mz_rings_free(mz_rings *rings);

/* The ring on the other side of one of a ring's edges, or MZ_NONE. */
static inline uint32_t mz_ring_across(const mz_rings *rings, uint32_t ring, mz_edge edge)
{
    return rings->beside[edge][rings->beside[edge][0] == ring];
}

#endif
