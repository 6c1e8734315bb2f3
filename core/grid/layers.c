/* Grids that put cells above others: floors, and crossings. Both start from a copy. */
#include "core/base/limits.h"
#include "grid.h"

#include <stdlib.h>
#include <string.h>

/* A grid whose graph can still be changed. */
typedef struct draft {
    mz_grid *grid;
    mz_place *places;
    mz_pair *pairs;
    uint32_t cells, edges;
    mz_edge *renamed; /* the source's edges as the latest copy has them; MZ_NONE leaves one out */
} draft;

static bool begin_draft(mz_context *context, draft *copy, const mz_grid *source, uint32_t copies,
                        size_t more_cells, size_t more_edges)
{
    const mz_graph *graph = &source->graph;
    double cells = (double)graph->cell_count * copies + (double)more_cells;
    if (!mz_check_cells(context, cells, "with floors or weave"))
        return false;
    size_t sides = 0;
    for (mz_cell cell = 0; cell < graph->cell_count; cell++)
        sides += mz_side_count(source, cell);
    size_t edges = (size_t)graph->edge_count * copies + more_edges;
    if ((sides + source->corner_limit) * copies + edges > 20 * (size_t)MZ_MAX_CELLS)
        return mz_fail(context, "the cells have too many sides for so many floors");

    mz_grid *grid = copy->grid =
        mz_grid_new(context, (size_t)cells, sides * copies, source->corner_limit * copies);
    if (!grid)
        return false;
    grid->bounds = source->bounds;
    grid->tiling = source->tiling;
    grid->shortest_door = source->shortest_door;
    grid->floor_cells = source->floor_cells;
    memcpy(grid->size, source->size, sizeof grid->size);
    memcpy(grid->floors, source->floors, sizeof grid->floors);
    copy->places = mz_take(&grid->memory, (size_t)cells, sizeof *copy->places);
    copy->pairs = mz_take(&grid->memory, edges, sizeof *copy->pairs);
    copy->renamed = mz_allocate(context, graph->edge_limit, sizeof *copy->renamed);
    return copy->pairs && copy->renamed;
}

static void add_copy(draft *copy, const mz_grid *source, uint32_t number)
{
    const mz_graph *graph = &source->graph;
    mz_cell base = copy->cells;
    MZ_EACH_EDGE (edge, graph) {
        if (copy->renamed[edge] == MZ_NONE)
            continue;
        mz_pair pair = mz_edge_cells(graph, edge);
        copy->renamed[edge] = copy->edges;
        copy->pairs[copy->edges++] = (mz_pair){base + pair.a, base + pair.b};
    }
    mz_mesh *mesh = &copy->grid->mesh;
    for (mz_cell cell = 0; cell < graph->cell_count; cell++, copy->cells++) {
        copy->grid->centers[base + cell] = mz_cell_center(source, cell);
        copy->places[base + cell] = mz_place_of(graph, cell);
        copy->places[base + cell].row += (int32_t)(number * graph->rows);
        if (!mesh->first)
            continue;
        uint32_t first = mesh->first[base + cell], count = mz_side_count(source, cell);
        mesh->first[base + cell + 1] = first + count;
        for (uint32_t index = 0; index < count; index++) {
            mz_side side = mz_side_at(source, cell, index);
            uint32_t corner = number * source->corner_limit + side.from_corner;
            mesh->corners[corner] = side.from;
            mesh->sides[first + index] = (mz_mesh_side){
                .corner = corner,
                .neighbor = side.neighbor == MZ_NONE ? MZ_NONE : base + side.neighbor,
                .edge = side.edge == MZ_NONE ? MZ_NONE : copy->renamed[side.edge],
                .arc = side.arc,
                .outer = side.outer};
        }
    }
}

static mz_grid *end_draft(draft *copy, bool good)
{
    mz_grid *grid = copy->grid;
    free(copy->renamed);
    return mz_grid_finish(grid, good && mz_graph_build(&grid->memory, &grid->graph, copy->cells,
                                                       copy->places, copy->edges, copy->pairs));
}

static bool check_floors(mz_context *context, const mz_grid *grid, uint32_t floors, uint32_t wings)
{
    if (floors == 0 || wings == 0)
        return mz_fail(context, "a maze needs at least one floor");
    if (!mz_grid_is_flat(grid))
        return mz_fail(context, "floors are made from a grid that has no floors or weave yet");
    double longest = grid->floor_cells > grid->graph.rows ? grid->floor_cells : grid->graph.rows;
    return mz_check_cells(context, longest * floors * wings, "with floors or weave");
}

mz_grid *mz_grid_stack(mz_context *context, const mz_grid *grid, uint32_t floors, uint32_t wings)
{
    if (!check_floors(context, grid, floors, wings))
        return NULL;
    uint32_t count = floors * wings, cells = grid->floor_cells;
    draft copy = {0};
    bool good =
        begin_draft(context, &copy, grid, count, 0, (2 * (size_t)count - floors - wings) * cells);
    for (uint32_t floor = 0; good && floor < count; floor++) {
        add_copy(&copy, grid, floor);
        for (mz_cell cell = floor * cells; cell < (floor + 1) * cells; cell++) {
            if (floor % floors + 1 < floors)
                copy.pairs[copy.edges++] = (mz_pair){cell, cell + cells};
            if (floor / floors + 1 < wings)
                copy.pairs[copy.edges++] = (mz_pair){cell, cell + floors * cells};
        }
        copy.grid->floors[0] = floors;
        copy.grid->floors[1] = wings;
        good = !mz_interrupted(context);
    }
    return end_draft(&copy, good);
}

/* Stairs on a bridge could not be drawn, so a crossing keeps the edges of its sides alone. */
static bool keep_side_edges(mz_context *context, draft *copy, const mz_grid *grid, mz_cell over)
{
    MZ_EACH_STEP (step, &grid->graph, over)
        copy->renamed[step.edge] = MZ_NONE;
    for (uint32_t index = 0; index < 4; index++) {
        mz_side side = mz_side_at(grid, over, index);
        if (side.edge == MZ_NONE || mz_crossing_at(copy->grid, side.neighbor))
            return mz_fail(context, "a crossing needs four neighbours that are not crossings");
        copy->renamed[side.edge] = 0;
    }
    return true;
}

static void add_under_cell(draft *copy, mz_crossing *crossing)
{
    mz_mesh *mesh = &copy->grid->mesh;
    mz_cell under = crossing->under = copy->cells++;
    copy->grid->centers[under] = copy->grid->centers[crossing->over];
    copy->places[under] = copy->places[crossing->over];
    mesh->first[under + 1] = mesh->first[under];
    for (uint32_t index = crossing->side; index < 4; index += 2) {
        mz_mesh_side *side = &mesh->sides[mesh->first[crossing->over] + index];
        side->under = true;
        copy->pairs[side->edge] = (mz_pair){side->neighbor, under};
        for (uint32_t at = mesh->first[side->neighbor]; at < mesh->first[side->neighbor + 1]; at++)
            mesh->sides[at].under |= mesh->sides[at].edge == side->edge;
    }
}

static bool add_crossings(mz_context *context, draft *copy, const mz_grid *grid,
                          const mz_crossing *crossings, uint32_t count)
{
    mz_crossing *own = mz_duplicate(context, crossings, count, sizeof *own);
    copy->grid->crossings = mz_adopt(&copy->grid->memory, own);
    if (!copy->grid->crossings)
        return false;
    copy->grid->crossing_count = count;
    copy->grid->graph.cell_count = grid->graph.cell_count + count;
    for (uint32_t at = 0; at < count; at++) {
        if (!keep_side_edges(context, copy, grid, crossings[at].over))
            return false;
    }
    add_copy(copy, grid, 0);
    for (uint32_t at = 0; at < count; at++)
        add_under_cell(copy, &copy->grid->crossings[at]);
    return !mz_interrupted(context);
}

mz_grid *mz_grid_cross(mz_context *context, const mz_grid *grid, const mz_crossing *crossings,
                       uint32_t count)
{
    draft copy = {0};
    return end_draft(&copy, begin_draft(context, &copy, grid, 1, count, 0) &&
                                add_crossings(context, &copy, grid, crossings, count));
}
