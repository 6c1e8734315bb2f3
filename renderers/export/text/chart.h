/* A floor is first plotted on a chart, which has a square for each cell and for each of its sides.
 * A layout says where those lie, and reads a line of text off each row of the chart. */
#ifndef MZ_EXPORT_CHART_H
#define MZ_EXPORT_CHART_H

#include "core/grid/grid.h"

#include <stdio.h>

/* Where a grid's points fall in its text: (point - origin) x scale, to the nearest whole numbers,
 * is a character and a line, both from 0. */
typedef struct mz_text_frame {
    mz_point origin, scale;
} mz_text_frame;

/* What a square of a chart holds. A line that is none of level, rising and falling is upright. */
enum {
    MZ_CHART_WALL = 1 << 0, /* on a cell's square: it is solid */
    MZ_CHART_CELL = 1 << 1,
    MZ_CHART_BRIDGE = 1 << 2,
    MZ_CHART_LEVEL = 1 << 3, /* how a side or a bridge runs */
    MZ_CHART_RISING = 1 << 4,
    MZ_CHART_FALLING = 1 << 5,
    MZ_CHART_ROUTE = 1 << 6,
    MZ_CHART_START = 1 << 7,
    MZ_CHART_GOAL = 1 << 8,
    MZ_CHART_STAIRS_UP = 1 << 9,
    MZ_CHART_STAIRS_DOWN = 1 << 10,
    MZ_CHART_STAIRS_LEFT = 1 << 11,
    MZ_CHART_STAIRS_RIGHT = 1 << 12
};

typedef struct mz_chart {
    const mz_grid *grid;
    mz_text_frame frame; /* gives a square's column and row */
    uint16_t *squares;
    ptrdiff_t columns, rows;
    bool wide; /* a cell is three characters across, and not two */
} mz_chart;

/* How the cells of one shape are written. */
typedef struct mz_text_layout {
    bool (*suits)(const mz_grid *grid, mz_cell cell);
    mz_text_frame frame; /* of the chart, from the top left of the grid's bounds */
    bool cornered;       /* the corners of cells have squares too, which are walls */
    bool elastic; /* the chart's odd columns, which hold the cells, are several characters wide */
    void (*write_row)(FILE *stream, const mz_chart *chart, ptrdiff_t row);
    void (*write_blocks)(FILE *stream, const mz_chart *chart, ptrdiff_t row); /* may be NULL */
} mz_text_layout;

extern const mz_text_layout mz_square_text, mz_hex_text, mz_flat_hex_text;

/* What a square holds, which is nothing beyond the chart. */
static inline unsigned mz_chart_at(const mz_chart *chart, ptrdiff_t column, ptrdiff_t row)
{
    bool inside = column >= 0 && column < chart->columns && row >= 0 && row < chart->rows;
    return inside ? chart->squares[row * chart->columns + column] : 0;
}

/* The characters across a cell, or across a level side, whose wall is drawn with `wall`. */
void mz_write_span(FILE *stream, const mz_chart *chart, unsigned square, const char *wall);

/* The one character of any other side. */
void mz_write_side(FILE *stream, unsigned square);

#endif
