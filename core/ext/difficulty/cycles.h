/* The smallest cycles of a flat grid: the cells that stand round each inner corner. */
#ifndef MZ_CYCLES_H
#define MZ_CYCLES_H

#include "core/base/arena.h"
#include "core/grid/grid.h"

/* Three hexagons, four squares or six triangles meet at a corner. Longer cycles go round holes. */
#define MZ_LONGEST_CYCLE 8

typedef struct mz_cycle {
    uint32_t length;
    mz_cell cells[MZ_LONGEST_CYCLE];
    mz_edge edges[MZ_LONGEST_CYCLE]; /* from each cell to the next */
} mz_cycle;

typedef struct mz_cycles {
    uint32_t count;
    mz_cycle *items;
    uint32_t (*beside)[2]; /* by edge: the cycles on its two sides, or MZ_NONE */
} mz_cycles;

bool mz_find_cycles(mz_arena *arena, const mz_grid *grid, mz_cycles *cycles);

/* The cycle on the other side of one of a cycle's edges, or MZ_NONE. */
static inline uint32_t mz_cycle_across(const mz_cycles *cycles, uint32_t cycle, mz_edge edge)
{
    return cycles->beside[edge][cycles->beside[edge][0] == cycle];
}

#endif
