/* Circular rings about a round centre cell. Six cells lie in the first. */
#include "core/grid/rings.h"

static mz_extent measure(uint32_t columns, uint32_t rings)
{
    (void)columns;
    return mz_measure_rings(&MZ_PLAIN_RINGS, rings);
}

static void list(struct mz_sheet *sheet, uint32_t columns, uint32_t rings)
{
    (void)columns;
    mz_list_rings(sheet, &MZ_PLAIN_RINGS, rings);
}

const mz_tiling mz_polar_tiling = {
    .name = "polar",
    .alias = "circular",
    .measure = measure,
    .list = list,
    .pitch = {1, 1},
    .cell_area = 1.05,
    .corridor = 1,
    .radial = true,
};
