/* Hexagonal cells, two lines high, with a point or a flat side at the top:
 *
 *      ╱‾╲_╱‾╲         ___
 *     │ S │   │       ╱ S ╲___
 *      ╲_╱‾╲_╱        ╲___╱   ╲
 *                         ╲___╱
 */
#include "chart.h"
#include "renderers/export/tiles.h"

#define RADIUS 0.57735026918962576451 /* from a cell's centre to a corner */
#define PITCH (1.5 * RADIUS)          /* between rows of points, or columns of flat tops */

static bool is_pointed(const mz_grid *grid, mz_cell cell)
{
    return mz_is_whole_hexagon(grid, cell) && !grid->tiling->flat_topped;
}

static bool is_flat(const mz_grid *grid, mz_cell cell)
{
    return mz_is_whole_hexagon(grid, cell) && grid->tiling->flat_topped;
}

/* Two slanting walls that meet are joined by a short level stroke. */
static const char *corner_character(const mz_chart *chart, ptrdiff_t column, ptrdiff_t row)
{
    unsigned left = mz_chart_at(chart, column - 1, row);
    if (!(left & mz_chart_at(chart, column + 1, row) & MZ_CHART_WALL))
        return " ";
    return left & MZ_CHART_RISING ? "‾" : "_";
}

/* Each square of this chart is one character, so a cell also covers those on either side of it. */
static void write_pointed_row(FILE *stream, const mz_chart *chart, ptrdiff_t row)
{
    for (ptrdiff_t column = 0; column < chart->columns; column++) {
        unsigned next = mz_chart_at(chart, column + 1, row);
        if (next & MZ_CHART_CELL) {
            mz_write_span(stream, chart, next, NULL);
            column += 2;
        } else if (row % 2 == 0 && column % 2 == 0) {
            (void)fputs_unlocked(corner_character(chart, column, row), stream);
        } else {
            mz_write_side(stream, mz_chart_at(chart, column, row));
        }
    }
}

/* A cell's marks are on its upper line. Its lower line is its bottom side. */
static void write_flat_row(FILE *stream, const mz_chart *chart, ptrdiff_t row)
{
    for (ptrdiff_t column = 0; column < chart->columns; column++) {
        unsigned square = mz_chart_at(chart, column, row);
        unsigned above = mz_chart_at(chart, column, row - 1);
        bool solid = above & MZ_CHART_CELL && above & MZ_CHART_WALL;
        if (column % 2)
            mz_write_span(stream, chart, solid ? above : square, "_");
        else
            mz_write_side(stream, square);
    }
}

const mz_text_layout mz_hex_text = {
    .suits = is_pointed,
    .frame = {.origin = {0, RADIUS / 4}, .scale = {4, 2 / PITCH}},
    .write_row = write_pointed_row,
};

/* A slanting side lies a quarter of a cell above a centre or a level side, and shares its line. */
const mz_text_layout mz_flat_hex_text = {
    .suits = is_flat,
    .frame = {.origin = {RADIUS / 4, -0.125}, .scale = {2 / PITCH, 2}},
    .elastic = true,
    .write_row = write_flat_row,
};
