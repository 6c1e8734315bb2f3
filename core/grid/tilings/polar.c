/* Circular rings about a round centre cell. Six cells lie in the first. */
#include "core/grid/rings.h"

static mz_extent measure(uint32_t columns, uint32_t rings)
{
    (void)columns;
    return mz_measure_rings(&MZ_PLAIN_RINGS, rings);
}

const mz_tiling mz_polar_tiling = {
    .name = "polar",
    .alias = "circular",
    .measure = measure,
    .pitch = {1, 1},
    .cell_area = 1.05,
    .corridor = 1,
    .radial = true,
};
