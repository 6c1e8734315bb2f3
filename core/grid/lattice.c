/* Whole square and hex grids: a byte for each cell, and geometry worked out when asked. */
#include "formula.h"

#include <string.h>

/* By direction, modulo 2^32. */
static const uint32_t row_change[8] = {0, 1, 1, 1, 0, -1, -1, -1};
static const uint32_t column_change[8] = {1, 1, 0, -1, -1, -1, 0, 1};

static uint8_t directions_at(const mz_lattice *lattice, const mz_graph *graph, uint32_t row,
                             uint32_t column)
{
    unsigned bits = 0;
    for (uint32_t side = 0; side < lattice->sides; side++) {
        unsigned direction = lattice->directions[row % 2][side];
        /* A step off the top or the left wraps round to a huge number. */
        if (row + row_change[direction] < graph->rows &&
            column + column_change[direction] < graph->columns)
            bits |= 1U << direction;
    }
    return (uint8_t)bits;
}

static void fill_directions(const mz_lattice *lattice, mz_graph *graph, uint8_t *directions)
{
    uint32_t columns = graph->columns;
    uint64_t steps = 0;
    for (uint32_t row = 0; row < graph->rows; row++) {
        /* The first cell, those between, and the last: all of a stretch are alike. */
        uint32_t starts[] = {0, 1, columns > 1 ? columns - 1 : 1, columns};
        for (int stretch = 0; stretch < 3; stretch++) {
            uint32_t length = starts[stretch + 1] - starts[stretch];
            if (length == 0)
                continue;
            uint8_t bits = directions_at(lattice, graph, row, starts[stretch]);
            memset(directions + (size_t)row * columns + starts[stretch], bits, length);
            uint32_t degree = (uint32_t)__builtin_popcount(bits);
            steps += (uint64_t)degree * length;
            if (degree > graph->max_degree)
                graph->max_degree = degree;
        }
    }
    graph->edge_count = (uint32_t)(steps / 2);
}

mz_graph mz_lattice_graph(uint32_t columns, uint32_t rows, const uint8_t *directions)
{
    mz_graph graph = {.cell_count = columns * rows,
                      .edge_limit = 4 * columns * rows,
                      .rows = rows,
                      .columns = columns,
                      .directions = directions};
    for (uint32_t direction = 0; direction < 8; direction++) {
        uint32_t to = row_change[direction] * columns + column_change[direction];
        uint32_t edge = direction < 4 ? direction : 4 * to + direction - 4;
        graph.offsets[direction] = (mz_step){to, edge};
    }
    return graph;
}

static mz_point center(const mz_grid *grid, mz_cell cell)
{
    return grid->tiling->lattice->center(mz_place_of(&grid->graph, cell));
}

static uint32_t side_count(const mz_grid *grid, mz_cell cell)
{
    (void)cell;
    return grid->tiling->lattice->sides;
}

static mz_side side_at(const mz_grid *grid, mz_cell cell, uint32_t index)
{
    const mz_lattice *lattice = grid->tiling->lattice;
    const mz_graph *graph = &grid->graph;
    mz_place place = mz_place_of(graph, cell);
    mz_side side = {.neighbor = MZ_NONE, .edge = MZ_NONE, .outer = true};
    uint32_t next = index + 1 == lattice->sides ? 0 : index + 1;
    side.from_corner = lattice->corner(graph->columns, place, index, &side.from);
    side.to_corner = lattice->corner(graph->columns, place, next, &side.to);

    unsigned direction = lattice->directions[place.row % 2][index];
    if (graph->directions[cell] >> direction & 1) {
        mz_step step = mz_lattice_step(graph, cell, direction);
        side.neighbor = step.to;
        side.edge = step.edge;
        side.outer = false;
    }
    return side;
}

static mz_cell skip_inner_cells(const mz_grid *grid, mz_cell cell)
{
    uint32_t columns = grid->graph.columns, column = cell % columns;
    bool inner_row = cell >= columns && cell + columns < grid->graph.cell_count;
    return inner_row && column > 0 ? cell - column + columns - 1 : cell;
}

static const mz_formula formula = {center, side_count, side_at, skip_inner_cells};

mz_grid *mz_lattice_grid(mz_context *context, const mz_tiling *tiling, uint32_t columns,
                         uint32_t rows)
{
    mz_grid *grid = mz_grid_new(context, 0, 0, 0);
    uint8_t *directions = grid ? mz_take(&grid->memory, (size_t)columns * rows, 1) : NULL;
    if (!directions)
        return mz_grid_finish(grid, false);
    grid->graph = mz_lattice_graph(columns, rows, directions);
    fill_directions(tiling->lattice, &grid->graph, directions);

    mz_extent extent = tiling->measure(columns, rows);
    grid->tiling = tiling;
    grid->formula = &formula;
    grid->bounds = (mz_box){0, 0, extent.width, extent.height};
    grid->corner_limit = (uint32_t)extent.corner_keys;
    grid->floor_cells = columns * rows;
    return grid;
}
