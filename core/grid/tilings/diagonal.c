/* Squares crossed by both diagonals, which are the walls. Each cell is the diamond over one side
 * of a square, cut to a triangle on the border.
 *
 * A row zigzags: square (i, j) has its left cell at column 2i of row j, its top at 2i + 1, its
 * right at 2i + 2, and its bottom at column 2i + 1 of row j + 1. */
#include "core/grid/sheet.h"

#define HALF_SQUARE 0.70710678118654752440 /* puts neighbours 1 apart */
#define INSET 0.41421356237309504880       /* from a triangle's long side to its roomiest point */

static mz_extent measure(uint32_t columns, uint32_t rows)
{
    return (mz_extent){2.0 * columns * rows + columns + rows, 2 * HALF_SQUARE * columns,
                       2 * HALF_SQUARE * rows, (2.0 * columns + 1) * (2.0 * rows + 1)};
}

/* Positions count in half squares, up to the width and the height. */
static void add_cell(mz_sheet *sheet, uint32_t x, uint32_t y, uint32_t width, uint32_t height)
{
    uint32_t xs[] = {x, x + 1, x, x - 1}, ys[] = {y - 1, y, y + 1, y};
    for (int corner = 0; corner < 4; corner++) {
        if (xs[corner] <= width && ys[corner] <= height)
            mz_sheet_corner(sheet, ys[corner] * (width + 1) + xs[corner],
                            (mz_point){xs[corner] * HALF_SQUARE, ys[corner] * HALF_SQUARE}, false);
    }
    mz_point center = {x + INSET * ((x == 0) - (x == width)),
                       y + INSET * ((y == 0) - (y == height))};
    mz_sheet_end_face(sheet, mz_times(center, HALF_SQUARE), y / 2, x);
}

static void list(mz_sheet *sheet, uint32_t columns, uint32_t rows)
{
    for (uint32_t row = 0; row <= rows; row++) {
        for (uint32_t x = 0; x <= 2 * columns; x++) {
            uint32_t y = 2 * row + (x % 2 == 0);
            if (y <= 2 * rows)
                add_cell(sheet, x, y, 2 * columns, 2 * rows);
        }
    }
}

const mz_tiling mz_diagonal_tiling = {
    .name = "diagonal",
    .measure = measure,
    .list = list,
    .repeats = true,
    .pitch = {2 * HALF_SQUARE, 2 * HALF_SQUARE},
    .cell_area = 1,
    .corridor = 1,
    .rectangular = true,
};
