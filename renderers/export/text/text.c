/* Plotting a floor on a chart, and having its layout write it. */
#include "text.h"
#include "core/base/limits.h"
#include "renderers/figure/stairs.h"

#include <stdlib.h>

/* Cells three characters wide are in proportion, but more than this many overflow a terminal. */
enum { MOST_WIDE_CELLS = 19 };

static mz_point place_of(const mz_text_frame *frame, mz_point point)
{
    return (mz_point){rint((point.x - frame->origin.x) * frame->scale.x),
                      rint((point.y - frame->origin.y) * frame->scale.y)};
}

static uint16_t *square_at(const mz_chart *chart, mz_point point)
{
    mz_point place = place_of(&chart->frame, point);
    return &chart->squares[(ptrdiff_t)place.y * chart->columns + (ptrdiff_t)place.x];
}

static uint16_t *side_square(const mz_chart *chart, const mz_side *side)
{
    return square_at(chart, mz_between(side->from, side->to, 0.5));
}

/* A script may put a cell's centre anywhere, so this goes by its corners. */
static uint16_t *cell_square(const mz_chart *chart, mz_cell cell)
{
    cell = mz_top_cell(chart->grid, cell);
    mz_side first = mz_side_at(chart->grid, cell, 0);
    mz_side opposite = mz_side_at(chart->grid, cell, mz_side_count(chart->grid, cell) / 2);
    return square_at(chart, mz_between(first.from, opposite.from, 0.5));
}

static unsigned slope_of(mz_point line)
{
    if (fabs(line.x) < 0.1)
        return 0;
    return fabs(line.y) < 0.1    ? MZ_CHART_LEVEL
           : line.x * line.y < 0 ? MZ_CHART_RISING
                                 : MZ_CHART_FALLING;
}

static unsigned stairs_of(const mz_maze *maze, mz_cell cell)
{
    unsigned marks = 0;
    mz_stairs stairs[4];
    for (uint32_t count = mz_find_stairs(maze, cell, stairs); count > 0; count--) {
        mz_point way = stairs[count - 1].way;
        marks |= way.x < 0   ? MZ_CHART_STAIRS_LEFT
                 : way.x > 0 ? MZ_CHART_STAIRS_RIGHT
                 : way.y < 0 ? MZ_CHART_STAIRS_UP
                             : MZ_CHART_STAIRS_DOWN;
    }
    return marks;
}

static void plot_cell(const mz_chart *chart, const mz_maze *maze, mz_cell cell, bool cornered)
{
    const mz_grid *grid = chart->grid;
    const mz_crossing *crossing = grid->crossing_count ? mz_crossing_at(grid, cell) : NULL;
    unsigned marks = mz_maze_is_solid(maze, cell) ? MZ_CHART_WALL : stairs_of(maze, cell);
    for (uint32_t index = 0; index < mz_side_count(grid, cell); index++) {
        mz_side side = mz_side_at(grid, cell, index);
        mz_point along = mz_minus(side.to, side.from);
        bool open = mz_maze_side_is_open(maze, cell, index, &side);
        *side_square(chart, &side) |= slope_of(along) | (open ? 0 : MZ_CHART_WALL);
        if (cornered)
            *square_at(chart, side.from) |= MZ_CHART_WALL;
        if (crossing && index == crossing->deck)
            marks |= MZ_CHART_BRIDGE | slope_of(mz_rightward(along));
    }
    *cell_square(chart, cell) |= marks | MZ_CHART_CELL;
}

/* Marks the side by which a cell leads to another. Across a seam the other has a side of its own.
 */
static void plot_step(const mz_chart *chart, const mz_maze *maze, mz_cell from, mz_cell to)
{
    mz_cell top = mz_top_cell(chart->grid, from);
    for (uint32_t index = 0; index < mz_side_count(chart->grid, top); index++) {
        mz_side side = mz_side_at(chart->grid, top, index);
        if (side.edge == MZ_NONE || !mz_maze_is_open(maze, side.edge))
            continue;
        mz_pair pair = mz_edge_cells(&chart->grid->graph, side.edge);
        if ((pair.a == from && pair.b == to) || (pair.a == to && pair.b == from))
            *side_square(chart, &side) |= MZ_CHART_ROUTE;
    }
}

static void plot_route(const mz_chart *chart, const mz_maze *maze, const mz_text_form *form)
{
    const mz_cell *cells = form->route.cells;
    for (uint32_t step = 0; step < form->route.length; step++) {
        if (mz_cell_floor(chart->grid, cells[step]) != form->floor)
            continue;
        *cell_square(chart, cells[step]) |= MZ_CHART_ROUTE;
        if (step > 0)
            plot_step(chart, maze, cells[step], cells[step - 1]);
        if (step + 1 < form->route.length)
            plot_step(chart, maze, cells[step], cells[step + 1]);
    }
}

static void plot_ends(const mz_chart *chart, const mz_maze *maze, const mz_text_form *form)
{
    const mz_end ends[] = {maze->start, maze->goal};
    for (size_t index = 0; index < 2; index++) {
        if (mz_cell_floor(chart->grid, ends[index].cell) != form->floor)
            continue;
        if (form->markers)
            *cell_square(chart, ends[index].cell) |= index ? MZ_CHART_GOAL : MZ_CHART_START;
        uint32_t length = form->route.length;
        bool reached = length && form->route.cells[index ? length - 1 : 0] == ends[index].cell;
        if (reached && ends[index].side != MZ_NONE) {
            mz_side side = mz_side_at(chart->grid, ends[index].cell, ends[index].side);
            *side_square(chart, &side) |= MZ_CHART_ROUTE;
        }
    }
}

/* A chart with its size, and no squares yet. */
static mz_chart measure_chart(const mz_text_layout *layout, const mz_grid *grid, bool wide)
{
    mz_chart chart = {.grid = grid, .frame = layout->frame};
    mz_box bounds = grid->bounds;
    chart.frame.origin = mz_plus(chart.frame.origin, (mz_point){bounds.left, bounds.top});
    mz_point last = place_of(&chart.frame, (mz_point){bounds.right, bounds.bottom});
    chart.columns = (ptrdiff_t)last.x + 1;
    chart.rows = (ptrdiff_t)last.y + 1;
    chart.wide = wide || !layout->elastic || chart.columns / 2 <= MOST_WIDE_CELLS ||
                 mz_floor_count(grid) > 1;
    return chart;
}

const mz_text_layout *mz_find_text_layout(const mz_grid *grid)
{
    static const mz_text_layout *const layouts[] = {&mz_square_text, &mz_hex_text,
                                                    &mz_flat_hex_text, NULL};
    /* All the cells of a lattice are alike. */
    uint32_t count = grid->graph.directions ? 1 : grid->floor_cells;
    for (const mz_text_layout *const *layout = layouts; *layout; layout++) {
        mz_cell cell = 0;
        while (cell < count && (*layout)->suits(grid, cell))
            cell++;
        if (cell == count)
            return *layout;
    }
    return NULL;
}

mz_text_frame mz_frame_of_text(const mz_text_layout *layout, const mz_grid *grid, bool wide)
{
    mz_chart chart = measure_chart(layout, grid, wide);
    if (layout->elastic)
        chart.frame.scale.x *= chart.wide ? 2 : 1.5;
    return chart.frame;
}

bool mz_write_maze_text(mz_context *context, FILE *stream, const mz_maze *maze,
                        const mz_text_layout *layout, const mz_text_form *form)
{
    const mz_grid *grid = maze->grid;
    if (form->blocks && !layout->write_blocks)
        return mz_fail(context, "the block form of text shows only square cells");
    double width = rint(grid->bounds.right - grid->bounds.left);
    double height = rint(grid->bounds.bottom - grid->bounds.top);
    if (!mz_check_cells(context, width * height, "that is drawn or exported"))
        return false;
    mz_chart chart = measure_chart(layout, grid, form->wide);
    chart.squares =
        mz_allocate(context, (size_t)(chart.columns * chart.rows), sizeof *chart.squares);
    bool going = chart.squares != NULL;
    for (uint32_t index = 0; going && index < grid->floor_cells; index++) {
        plot_cell(&chart, maze, form->floor * grid->floor_cells + index, layout->cornered);
        going = !mz_time_to_stop(context, index);
    }
    if (going) {
        plot_route(&chart, maze, form);
        plot_ends(&chart, maze, form);
    }
    for (ptrdiff_t row = 0; going && row < chart.rows; row++) {
        (form->blocks ? layout->write_blocks : layout->write_row)(stream, &chart, row);
        putc_unlocked('\n', stream);
        going = !mz_interrupted(context);
    }
    free(chart.squares);
    return going;
}
