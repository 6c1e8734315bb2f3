/* Hexagons with a point at the top, every second row shifted right. Sides start at the upper left.
 * Corners lie on zigzag lines between the rows, half a cell apart. */
#include "core/grid/tiling.h"

#define RADIUS 0.57735026918962576451    /* 1 / sqrt(3), which puts neighbours 1 apart */
#define ROW_PITCH 0.86602540378443864676 /* sqrt(3) / 2 */

static mz_extent measure(uint32_t columns, uint32_t rows)
{
    return (mz_extent){(double)columns * rows, columns + (rows > 1 ? 0.5 : 0),
                       (1.5 * rows + 0.5) * RADIUS, (2.0 * columns + 2) * (rows + 1.0)};
}

static mz_point center(mz_place place)
{
    return (mz_point){place.column + (place.row % 2 ? 1 : 0.5), (1.5 * place.row + 1) * RADIUS};
}

static uint32_t corner(uint32_t columns, mz_place place, uint32_t side, mz_point *point)
{
    uint32_t line = (uint32_t)place.row + (side >= 3);
    uint32_t along =
        2 * (uint32_t)place.column + (uint32_t)place.row % 2 + (side < 3 ? side : 5 - side);
    *point = (mz_point){along / 2.0, (1.5 * line + ((line + along) % 2 ? 0 : 0.5)) * RADIUS};
    return line * (2 * columns + 2) + along;
}

static const mz_lattice lattice = {
    .sides = 6,
    .directions = {{MZ_NORTH_WEST, MZ_NORTH, MZ_EAST, MZ_SOUTH, MZ_SOUTH_WEST, MZ_WEST},
                   {MZ_NORTH, MZ_NORTH_EAST, MZ_EAST, MZ_SOUTH_EAST, MZ_SOUTH, MZ_WEST}},
    .center = center,
    .corner = corner,
};

const mz_tiling mz_hex_tiling = {
    .name = "hex",
    .measure = measure,
    .lattice = &lattice,
    .pitch = {1, ROW_PITCH},
    .cell_area = ROW_PITCH,
    .corridor = 1,
    .staggered = true,
};
