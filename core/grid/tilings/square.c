/* Unit squares. Sides run top, right, bottom, left. */
#include "core/grid/tiling.h"

static mz_extent measure(uint32_t columns, uint32_t rows)
{
    return (mz_extent){(double)columns * rows, columns, rows, (columns + 1.0) * (rows + 1.0)};
}

static mz_point center(mz_place place)
{
    return (mz_point){place.column + 0.5, place.row + 0.5};
}

static uint32_t corner(uint32_t columns, mz_place place, uint32_t side, mz_point *point)
{
    uint32_t x = (uint32_t)place.column + (side == 1 || side == 2);
    uint32_t y = (uint32_t)place.row + (side >= 2);
    *point = (mz_point){x, y};
    return y * (columns + 1) + x;
}

static const mz_lattice lattice = {
    .sides = 4,
    .directions = {{MZ_NORTH, MZ_EAST, MZ_SOUTH, MZ_WEST}, {MZ_NORTH, MZ_EAST, MZ_SOUTH, MZ_WEST}},
    .center = center,
    .corner = corner,
};

const mz_tiling mz_square_tiling = {
    .name = "square",
    .measure = measure,
    .lattice = &lattice,
    .pitch = {1, 1},
    .cell_area = 1,
    .corridor = 1,
    .rectangular = true,
};
