/* Equilateral triangles, pointing up and down by turns.
 *
 * In a single column they would touch only at their tips, so that size is a row turned on end. */
#include "core/grid/sheet.h"

#define HALF_SIDE 0.86602540378443864676 /* sqrt(3) / 2, which puts neighbours 1 apart */
#define HEIGHT 1.5

static mz_extent measure(uint32_t columns, uint32_t rows)
{
    if (columns == 1 && rows > 1)
        return (mz_extent){rows, HEIGHT, (rows + 1.0) * HALF_SIDE, 2 * (rows + 2.0)};
    return (mz_extent){(double)columns * rows, (columns + 1.0) * HALF_SIDE, rows * HEIGHT,
                       (columns + 2.0) * (rows + 1.0)};
}

static mz_point point_at(double along, double line, bool turned)
{
    mz_point point = {along * HALF_SIDE, line * HEIGHT};
    return turned ? (mz_point){point.y, point.x} : point;
}

static void list(mz_sheet *sheet, uint32_t columns, uint32_t rows)
{
    bool turned = columns == 1 && rows > 1;
    uint32_t length = turned ? rows : columns;
    for (uint32_t row = 0; row < (turned ? 1 : rows); row++) {
        for (uint32_t column = 0; column < length; column++) {
            bool up = (row + column) % 2 == 0;
            for (uint32_t corner = 0; corner < 3; corner++) {
                uint32_t along = column + corner, line = row + (up != (corner == 1));
                mz_sheet_corner(sheet, line * (length + 2) + along, point_at(along, line, turned),
                                false);
            }
            mz_point center = point_at(column + 1, row + (up ? 2 : 1) / 3.0, turned);
            mz_sheet_end_face(sheet, center, turned ? column : row, turned ? 0 : column);
        }
    }
}

const mz_tiling mz_triangle_tiling = {
    .name = "triangle",
    .measure = measure,
    .list = list,
    .repeats = true,
    .pitch = {HALF_SIDE, HEIGHT},
    .cell_area = HALF_SIDE * HEIGHT,
    .corridor = HEIGHT,
    .symmetry = 4, /* which puts a tip at the top */
    .zigzag = true,
};
