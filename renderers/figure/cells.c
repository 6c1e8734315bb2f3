#include "cells.h"

#include "bridges.h"
#include "core/base/list.h"
#include "relaxed/cells.h"

#include <stdlib.h>

/* Two fills that only abut show a pale seam on a screen, so each is outlined in its own colour. */
static mz_path *areas_of(mz_sketch *sketch, mz_brush *brush)
{
    if (!brush->areas) {
        double seam = fmin(sketch->weights->thin, sketch->weights->wall);
        mz_pen pen = {brush->color, seam, MZ_TIP_ROUND, true};
        brush->areas = mz_sketch_layer(sketch, MZ_PART_CELLS, pen);
    }
    return brush->areas;
}

void mz_paint_whole_cell(mz_sketch *sketch, mz_brush *brush, mz_cell cell)
{
    mz_path *path = areas_of(sketch, brush);
    mz_use_floor(path, sketch, cell);
    if (sketch->chains) {
        mz_path_moved_cell(path, sketch->chains, sketch->grid, cell);
        return;
    }
    uint32_t count = mz_side_count(sketch->grid, cell);
    for (uint32_t index = 0; index < count; index++) {
        mz_side side = mz_side_at(sketch->grid, cell, index);
        if (index == 0)
            mz_path_move(path, side.from);
        if (index + 1 < count || side.arc)
            mz_path_follow(path, side.to, side.arc);
    }
    if (count > 0)
        mz_path_close(path);
}

void mz_paint_seen_cell(mz_sketch *sketch, mz_brush *brush, mz_cell cell)
{
    if (mz_crossing_at(sketch->grid, cell))
        mz_path_crossing(areas_of(sketch, brush), sketch, cell);
    else
        mz_paint_whole_cell(sketch, brush, cell);
}

static int by_value(const void *a, const void *b)
{
    return MZ_COMPARE(*(const uint64_t *)a, *(const uint64_t *)b);
}

/* Each coloured cell is listed as colour x 2^32 + cell, so that sorting groups them by colour. */
void mz_draw_colored_cells(mz_sketch *sketch, mz_painter *paint)
{
    const mz_drawing_options *options = sketch->options;
    uint32_t cells = sketch->grid->graph.cell_count, count = 0;
    bool colored = options->cell_colors || options->shaded;
    uint64_t *keys = colored ? mz_take(&sketch->arena, cells, sizeof *keys) : NULL;
    if (!keys)
        return;
    for (mz_cell cell = 0; cell < cells; cell++)
        keys[cell] = options->cell_colors ? options->cell_colors[cell] : MZ_NO_COLOR;
    for (uint32_t step = 0; options->shaded && step < options->route.length; step++)
        keys[options->route.cells[step]] = options->solution_color;
    for (mz_cell cell = 0; cell < cells; cell++) {
        if (keys[cell] != MZ_NO_COLOR)
            keys[count++] = keys[cell] << 32 | cell;
    }
    qsort(keys, count, sizeof *keys, by_value);

    mz_brush brush = {.color = MZ_NO_COLOR};
    for (size_t index = 0; index < count && mz_goes_on(sketch, index); index++) {
        if (keys[index] >> 32 != brush.color)
            brush = (mz_brush){.color = (mz_color)(keys[index] >> 32)};
        paint(sketch, &brush, (mz_cell)keys[index]);
    }
}

/* A bit for each cell. Going by the open edges is quicker than asking each cell. */
static const uint64_t *cells_with_passages(mz_sketch *sketch)
{
    const mz_graph *graph = &sketch->grid->graph;
    uint64_t *cells = mz_take(&sketch->arena, mz_bit_words(graph->cell_count), sizeof *cells);
    for (size_t word = 0; cells && word < mz_bit_words(graph->edge_limit); word++) {
        for (uint64_t open = sketch->maze->open[word]; open;) {
            mz_pair joined = mz_edge_cells(graph, (mz_edge)(64 * word) + mz_take_bit(&open));
            mz_set_bit(cells, joined.a);
            mz_set_bit(cells, joined.b);
        }
    }
    return cells;
}

void mz_draw_solid_cells(mz_sketch *sketch)
{
    const mz_color *colors = sketch->options->cell_colors;
    const uint64_t *reached = cells_with_passages(sketch);
    uint32_t cells = sketch->grid->graph.cell_count;
    mz_brush brush = {.color = sketch->options->solid_color};
    for (size_t word = 0; word < mz_bit_words(cells) && mz_goes_on(sketch, 64 * word); word++) {
        for (uint64_t shut = ~reached[word]; shut;) {
            mz_cell cell = (mz_cell)(64 * word) + mz_take_bit(&shut);
            if (cell < cells && mz_maze_is_solid(sketch->maze, cell) &&
                (!colors || colors[cell] == MZ_NO_COLOR))
                mz_paint_whole_cell(sketch, &brush, cell);
        }
    }
}

void mz_draw_ground(mz_sketch *sketch, mz_color color, double seam)
{
    mz_pen pen = {color, seam, MZ_TIP_ROUND, true};
    mz_brush brush = {.areas = mz_sketch_layer(sketch, MZ_PART_CELLS, pen)};
    uint32_t cells = mz_top_cell_count(sketch->grid);
    for (mz_cell cell = 0; cell < cells && mz_goes_on(sketch, cell); cell++)
        mz_paint_whole_cell(sketch, &brush, cell);
}
