/* Regular octagons and squares, as the two colours of a chessboard. Every corner belongs to one
 * square, which for an octagon on the border may lie outside the grid. */
#include "core/grid/sheet.h"

#define HALF_SIDE 0.29289321881345247560 /* 1 / (2 + sqrt(2)) */
#define REACH (1 - HALF_SIDE)            /* from an octagon's centre to its sides */

static mz_extent measure(uint32_t columns, uint32_t rows)
{
    return (mz_extent){(double)columns * rows, columns - 1 + 2 * REACH, rows - 1 + 2 * REACH,
                       4 * (columns + 2.0) * (rows + 2.0)};
}

/* A square's corners count clockwise from its top left. Rows and columns count from 1 here. */
static void add_corner(mz_sheet *sheet, uint32_t columns, uint32_t row, uint32_t column,
                       uint32_t corner)
{
    mz_point point = {column - 1.0 + REACH + (corner == 1 || corner == 2 ? HALF_SIDE : -HALF_SIDE),
                      row - 1.0 + REACH + (corner >= 2 ? HALF_SIDE : -HALF_SIDE)};
    mz_sheet_corner(sheet, 4 * (row * (columns + 2) + column) + corner, point, false);
}

static void list(mz_sheet *sheet, uint32_t columns, uint32_t rows)
{
    for (uint32_t row = 1; row <= rows; row++) {
        for (uint32_t column = 1; column <= columns; column++) {
            uint32_t square_rows[] = {row - 1, row, row + 1, row};
            uint32_t square_columns[] = {column, column + 1, column, column - 1};
            for (uint32_t side = 0; side < 4; side++) {
                if ((row + column) % 2) {
                    add_corner(sheet, columns, row, column, side);
                    continue;
                }
                add_corner(sheet, columns, square_rows[side], square_columns[side], (side + 3) % 4);
                add_corner(sheet, columns, square_rows[side], square_columns[side], (side + 2) % 4);
            }
            mz_sheet_end_face(sheet, (mz_point){column - 1 + REACH, row - 1 + REACH}, row - 1,
                              column - 1);
        }
    }
}

const mz_tiling mz_octagon_tiling = {
    .name = "octagon",
    .measure = measure,
    .list = list,
    .repeats = true,
    .pitch = {1, 1},
    .cell_area = 1,
    .corridor = 1,
    .symmetry = 2, /* which puts a cell in the middle */
};
