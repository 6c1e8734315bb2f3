/* Hexagons with a flat top, every second column shifted down. Sides start at the top. Corners lie
 * on zigzag lines between the columns, half a cell apart. */
#include "core/grid/sheet.h"

#define RADIUS 0.57735026918962576451       /* 1 / sqrt(3), which puts neighbours 1 apart */
#define COLUMN_PITCH 0.86602540378443864676 /* sqrt(3) / 2 */

static mz_extent measure(uint32_t columns, uint32_t rows)
{
    return (mz_extent){(double)columns * rows, (1.5 * columns + 0.5) * RADIUS,
                       rows + (columns > 1 ? 0.5 : 0), (2.0 * rows + 2) * (columns + 1.0)};
}

static void add_cell(mz_sheet *sheet, uint32_t rows, uint32_t row, uint32_t column)
{
    static const uint32_t on_right[6] = {0, 1, 1, 1, 0, 0}, halves_down[6] = {0, 0, 1, 2, 2, 1};
    uint32_t top = 2 * row + column % 2;
    for (uint32_t corner = 0; corner < 6; corner++) {
        uint32_t line = column + on_right[corner], along = top + halves_down[corner];
        mz_point point = {(1.5 * line + ((line + along) % 2 ? 0 : 0.5)) * RADIUS, along / 2.0};
        mz_sheet_corner(sheet, line * (2 * rows + 2) + along, point, false);
    }
    mz_sheet_end_face(sheet, (mz_point){(1.5 * column + 1) * RADIUS, (top + 1) / 2.0}, row, column);
}

static void list(mz_sheet *sheet, uint32_t columns, uint32_t rows)
{
    for (uint32_t row = 0; row < rows; row++) {
        for (uint32_t column = 0; column < columns; column++)
            add_cell(sheet, rows, row, column);
    }
}

const mz_tiling mz_hex_flat_tiling = {
    .name = "hex-flat",
    .measure = measure,
    .list = list,
    .repeats = true,
    .pitch = {COLUMN_PITCH, 1},
    .cell_area = COLUMN_PITCH,
    .corridor = 1,
    .symmetry = 2, /* which puts a column in the middle */
    .staggered = true,
    .flat_topped = true,
};
