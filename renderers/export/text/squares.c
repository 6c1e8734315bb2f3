/* Square cells. Their chart has 2N+1 squares each way: cells at odd places, their sides between
 * them, and corners at even places. */
#include "chart.h"

static bool is_whole(double value)
{
    return fabs(value - rint(value)) < 1e-6;
}

/* Whether it is a unit square in its place in rows and columns. */
static bool suits(const mz_grid *grid, mz_cell cell)
{
    if (mz_side_count(grid, cell) != 4)
        return false;
    for (uint32_t index = 0; index < 4; index++) {
        mz_side side = mz_side_at(grid, cell, index);
        if (side.arc || fabs(mz_distance(side.from, side.to) - 1) > 1e-6 ||
            !is_whole(side.from.x - grid->bounds.left) || !is_whole(side.from.y - grid->bounds.top))
            return false;
    }
    return true;
}

static const char *corner_character(const mz_chart *chart, ptrdiff_t column, ptrdiff_t row)
{
    static const char *const characters[] = {" ", "╵", "╶", "└", "╷", "│", "┌", "├",
                                             "╴", "┘", "─", "┴", "┐", "┤", "┬", "┼"};
    unsigned north = mz_chart_at(chart, column, row - 1) & MZ_CHART_WALL;
    unsigned east = mz_chart_at(chart, column + 1, row) & MZ_CHART_WALL;
    unsigned south = mz_chart_at(chart, column, row + 1) & MZ_CHART_WALL;
    unsigned west = mz_chart_at(chart, column - 1, row) & MZ_CHART_WALL;
    return characters[north | east << 1 | south << 2 | west << 3];
}

static void write_row(FILE *stream, const mz_chart *chart, ptrdiff_t row)
{
    for (ptrdiff_t column = 0; column < chart->columns; column++) {
        unsigned square = mz_chart_at(chart, column, row);
        if (column % 2)
            mz_write_span(stream, chart, square, "─");
        else if (row % 2)
            mz_write_side(stream, square);
        else
            (void)fputs_unlocked(corner_character(chart, column, row), stream);
    }
}

static void write_blocks(FILE *stream, const mz_chart *chart, ptrdiff_t row)
{
    for (ptrdiff_t column = 0; column < chart->columns; column++) {
        unsigned square = mz_chart_at(chart, column, row);
        putc_unlocked(square & MZ_CHART_WALL ? '#' : square & MZ_CHART_ROUTE ? '.' : ' ', stream);
    }
}

const mz_text_layout mz_square_text = {
    .suits = suits,
    .frame = {.scale = {2, 2}},
    .cornered = true,
    .elastic = true,
    .write_row = write_row,
    .write_blocks = write_blocks,
};
