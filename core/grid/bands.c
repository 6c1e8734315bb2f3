/* Whole grids of a tiling that repeats down the page.
 *
 * The general builder makes a sample, which has the grid's full width but only a few rows. The grid
 * is that sample with one band of two rows repeated. Each copy of the band has the same cells,
 * edges and corners as the one before it, with their ids raised by fixed amounts. So the ids are
 * exactly those that the builder would have given. */
#include "formula.h"
#include "sheet.h"

#include <string.h>

/* The first and last rows of a tiling differ from the others, so the sample has as many rows as the
 * band on each side of it. */
enum { BAND_ROWS = 2, SAMPLE_ROWS = 3 * BAND_ROWS };

/* Heights come from a strip of this many columns and every row. Adding up the heights of bands
 * would round differently. */
enum { STRIP_COLUMNS = 2 };

typedef struct tally {
    uint32_t cells, edges, corners;
} tally;

typedef struct bands {
    /* The sample. */
    mz_graph graph;
    mz_mesh mesh;
    const mz_point *centers;
    const uint32_t *corner_levels, *center_levels; /* indices into heights */
    const uint32_t *inner_runs; /* by cell: how many cells from it on are not on the border */

    tally above, band; /* what the sample has above the band, and in it */
    uint32_t band_levels;
    uint32_t copies;       /* how many more of the band the grid has than the sample */
    const double *heights; /* every y of the grid's corners and centres, in order */
} bands;

/* A cell or an edge as the sample has it, and how many bands further down it lies in the grid. */
typedef struct origin {
    uint32_t id, shift;
} origin;

static origin origin_of(const bands *all, uint32_t id, uint32_t above, uint32_t band)
{
    uint32_t shift = id < above ? 0 : (id - above) / band;
    shift = shift < all->copies ? shift : all->copies;
    return (origin){id - shift * band, shift};
}

static origin cell_origin(const bands *all, mz_cell cell)
{
    return origin_of(all, cell, all->above.cells, all->band.cells);
}

/* ---- The formula ---- */

static mz_pair pair_of(const mz_graph *graph, mz_edge edge)
{
    const bands *all = mz_grid_of(graph)->terms;
    origin own = origin_of(all, edge, all->above.edges, all->band.edges);
    mz_pair pair = all->graph.pairs[own.id];
    return (mz_pair){pair.a + own.shift * all->band.cells, pair.b + own.shift * all->band.cells};
}

static mz_place place_of(const mz_graph *graph, mz_cell cell)
{
    const bands *all = mz_grid_of(graph)->terms;
    origin own = cell_origin(all, cell);
    mz_place place = all->graph.places[own.id];
    return (mz_place){place.row + (int32_t)own.shift * BAND_ROWS, place.column};
}

static mz_point lowered(const bands *all, mz_point point, uint32_t level, uint32_t shift)
{
    return (mz_point){point.x, all->heights[level + shift * all->band_levels]};
}

static mz_point center(const mz_grid *grid, mz_cell cell)
{
    const bands *all = grid->terms;
    origin own = cell_origin(all, cell);
    return lowered(all, all->centers[own.id], all->center_levels[own.id], own.shift);
}

static uint32_t side_count(const mz_grid *grid, mz_cell cell)
{
    const bands *all = grid->terms;
    mz_cell own = cell_origin(all, cell).id;
    return all->mesh.first[own + 1] - all->mesh.first[own];
}

static mz_side side_at(const mz_grid *grid, mz_cell cell, uint32_t index)
{
    const bands *all = grid->terms;
    const mz_mesh *mesh = &all->mesh;
    origin own = cell_origin(all, cell);
    uint32_t at = mesh->first[own.id] + index;
    mz_mesh_side side = mesh->sides[at];
    uint32_t from = side.corner, to = mz_mesh_end(mesh, own.id, at);
    return (mz_side){.from = lowered(all, mesh->corners[from], all->corner_levels[from], own.shift),
                     .to = lowered(all, mesh->corners[to], all->corner_levels[to], own.shift),
                     .from_corner = from + own.shift * all->band.corners,
                     .to_corner = to + own.shift * all->band.corners,
                     .neighbor = side.outer ? MZ_NONE : side.neighbor + own.shift * all->band.cells,
                     .edge = side.outer ? MZ_NONE : side.edge + own.shift * all->band.edges,
                     .outer = side.outer};
}

static mz_cell skip_inner_cells(const mz_grid *grid, mz_cell cell)
{
    const bands *all = grid->terms;
    return cell + all->inner_runs[cell_origin(all, cell).id];
}

static const mz_formula formula = {center, side_count, side_at, skip_inner_cells};

/* ---- Heights ---- */

typedef struct height_list {
    double *items;
    uint32_t count;
} height_list;

/* Cells come row by row, so a height belongs at or near the end. */
static void add_height(height_list *list, double height)
{
    uint32_t at = list->count;
    while (at > 0 && list->items[at - 1] > height)
        at--;
    if (at > 0 && list->items[at - 1] == height)
        return;
    memmove(list->items + at + 1, list->items + at, (list->count++ - at) * sizeof height);
    list->items[at] = height;
}

static height_list heights_of(mz_arena *arena, const mz_grid *grid)
{
    size_t most = (size_t)grid->corner_limit + grid->floor_cells;
    height_list list = {mz_take(arena, most, sizeof *list.items), 0};
    for (mz_cell cell = 0; list.items && cell < grid->floor_cells; cell++) {
        add_height(&list, grid->centers[cell].y);
        for (uint32_t at = grid->mesh.first[cell]; at < grid->mesh.first[cell + 1]; at++)
            add_height(&list, grid->mesh.corners[grid->mesh.sides[at].corner].y);
    }
    return list;
}

/* The index of each point's height, among the sample's few. */
static const uint32_t *levels_of(mz_arena *arena, height_list heights, const mz_point *points,
                                 uint32_t count)
{
    uint32_t *levels = mz_take(arena, count, sizeof *levels);
    for (uint32_t at = 0; levels && at < count; at++) {
        while (heights.items[levels[at]] < points[at].y)
            levels[at]++;
    }
    return levels;
}

static void find_heights(mz_grid *sample, bands *all, const mz_grid *strip)
{
    mz_arena *memory = &sample->memory;
    height_list own = heights_of(memory, sample), every = heights_of(memory, strip);
    all->corner_levels = levels_of(memory, own, sample->mesh.corners, sample->corner_limit);
    all->center_levels = levels_of(memory, own, sample->centers, sample->floor_cells);
    all->band_levels = (every.count - own.count) / all->copies;
    all->heights = every.items;
    sample->bounds.bottom = strip->bounds.bottom;
}

/* ---- Stretching the sample ---- */

/* The builder numbers corners and edges as it meets them, so those of the first rows come first. */
static tally tally_above(const mz_grid *sample, int32_t row)
{
    tally above = {0};
    while (sample->graph.places[above.cells].row < row)
        above.cells++;
    while (sample->graph.pairs[above.edges].a < above.cells)
        above.edges++;
    for (uint32_t at = 0; at < sample->mesh.first[above.cells]; at++) {
        if (sample->mesh.sides[at].corner >= above.corners)
            above.corners = sample->mesh.sides[at].corner + 1;
    }
    return above;
}

static const uint32_t *measure_inner_runs(mz_grid *sample)
{
    uint32_t *runs = mz_take(&sample->memory, (size_t)sample->floor_cells + 1, sizeof *runs);
    for (mz_cell cell = sample->floor_cells; runs && cell-- > 0;) {
        bool inner = mz_degree(&sample->graph, cell) == mz_side_count(sample, cell);
        runs[cell] = inner ? runs[cell + 1] + 1 : 0;
    }
    return runs;
}

/* Gives the grid the steps of the sample's cells from `first` up to `end`, `shift` bands down. */
static void copy_steps(const bands *all, mz_cell first, mz_cell end, uint32_t shift,
                       uint32_t *first_step, mz_step *steps)
{
    const uint32_t *own_first = all->graph.first_step;
    const mz_step *own_steps = all->graph.steps;
    uint32_t cells = shift * all->band.cells, edges = shift * all->band.edges;
    for (mz_cell cell = first + 1; cell <= end; cell++)
        first_step[cells + cell] = own_first[cell] + 2 * edges;
    for (size_t at = own_first[first], stop = own_first[end]; at < stop; at++)
        steps[2 * (size_t)edges + at] =
            (mz_step){own_steps[at].to + cells, own_steps[at].edge + edges};
}

static bool stretch_graph(mz_context *context, mz_grid *grid, const bands *all)
{
    mz_graph *graph = &grid->graph;
    graph->cell_count += all->copies * all->band.cells;
    graph->edge_limit = graph->edge_count += all->copies * all->band.edges;
    graph->rows += all->copies * BAND_ROWS;
    uint32_t *first_step = mz_take(&grid->memory, (size_t)graph->cell_count + 1, sizeof(uint32_t));
    mz_step *steps = mz_take(&grid->memory, 2 * (size_t)graph->edge_count, sizeof *steps);
    if (!steps)
        return false;
    for (uint32_t shift = 0; shift <= all->copies; shift++) {
        if (mz_interrupted(context))
            return false;
        mz_cell end =
            shift < all->copies ? all->above.cells + all->band.cells : all->graph.cell_count;
        copy_steps(all, shift > 0 ? all->above.cells : 0, end, shift, first_step, steps);
    }
    graph->first_step = first_step;
    graph->steps = steps;
    graph->pairs = NULL;
    graph->places = NULL;
    graph->pair_of = pair_of;
    graph->place_of = place_of;
    return true;
}

/* Turns the sample into the grid, which keeps the sample's arrays in its memory. */
static bool stretch(mz_context *context, mz_grid *grid, const mz_grid *strip, uint32_t copies)
{
    bands *all = mz_take(&grid->memory, 1, sizeof *all);
    if (!all)
        return false;
    tally above = tally_above(grid, BAND_ROWS), through = tally_above(grid, 2 * BAND_ROWS);
    *all = (bands){.graph = grid->graph,
                   .mesh = grid->mesh,
                   .centers = grid->centers,
                   .inner_runs = measure_inner_runs(grid),
                   .above = above,
                   .band = {through.cells - above.cells, through.edges - above.edges,
                            through.corners - above.corners},
                   .copies = copies};
    find_heights(grid, all, strip);

    grid->mesh = (mz_mesh){0};
    grid->centers = NULL;
    grid->formula = &formula;
    grid->terms = all;
    grid->corner_limit += copies * all->band.corners;
    grid->floor_cells += copies * all->band.cells;
    return stretch_graph(context, grid, all);
}

mz_grid *mz_banded_grid(mz_context *context, const mz_tiling *tiling, uint32_t columns,
                        uint32_t rows)
{
    /* In a very thin or low grid, the sample and the strip would be most of the work. */
    if (!tiling->repeats || columns < 2 * STRIP_COLUMNS || rows < 2 * SAMPLE_ROWS)
        return mz_listed_grid(context, tiling, columns, rows);
    uint32_t copies = (rows - SAMPLE_ROWS) / BAND_ROWS;
    mz_grid *strip = mz_listed_grid(context, tiling, STRIP_COLUMNS, rows);
    mz_grid *grid =
        strip ? mz_listed_grid(context, tiling, columns, rows - copies * BAND_ROWS) : NULL;
    grid = mz_grid_finish(grid, grid && stretch(context, grid, strip, copies));
    mz_grid_release(strip);
    return mz_finish_formula(grid);
}
