#include "view.h"

#include "core/base/limits.h"
#include "core/grid/symmetry.h"

#include <mazefolio/sets.h>
#include <stdlib.h>

static bool is_in_reading_order(const mz_grid *grid)
{
    const mz_graph *graph = &grid->graph;
    for (mz_cell cell = 1; !grid->formula && cell < graph->cell_count; cell++) {
        mz_place a = graph->places[cell - 1], b = graph->places[cell];
        if (a.row > b.row || (a.row == b.row && a.column > b.column))
            return false;
    }
    return true;
}

/* Gives each cell the label of its images too, and returns how many labels are left. */
static uint32_t merge_images(mz_work *work, uint32_t *labels, uint32_t count)
{
    const mz_grid *grid = work->maze->grid;
    mz_sets sets = mz_new_sets(&work->job, count);
    uint32_t *numbers = mz_scratch(&work->job, count, sizeof *numbers), left = 0;
    for (mz_cell cell = 0; cell < grid->graph.cell_count; cell++)
        mz_unite(sets, labels[cell], labels[grid->symmetry.cells[cell]]);
    for (mz_cell cell = 0; cell < grid->graph.cell_count; cell++) {
        uint32_t *number = &numbers[mz_find(sets, labels[cell])];
        *number = *number ? *number : ++left;
        labels[cell] = *number - 1;
    }
    return left;
}

/* Makes a node of each piece among the pinned passages, and returns their number. */
static uint32_t find_nodes(mz_work *work, mz_view *view, const uint64_t *pinned)
{
    const mz_graph *real = &work->maze->grid->graph;
    uint32_t count = real->cell_count;
    uint32_t *labels = pinned ? mz_label_pieces(work->context, real, pinned, &count)
                              : mz_allocate(work->context, count, sizeof *labels);
    view->node_of = mz_adopt(&work->scratch, labels);
    mz_work_insist(work, view->node_of && !mz_interrupted(work->context));
    for (mz_cell cell = 0; !pinned && cell < count; cell++)
        view->node_of[cell] = cell;
    if (work->maze->grid->symmetry.order > 0)
        count = merge_images(work, view->node_of, count);
    view->first_cell = mz_scratch(&work->job, count, sizeof *view->first_cell);
    view->next_cell = mz_scratch(&work->job, real->cell_count, sizeof *view->next_cell);

    mz_placed_cell *nodes = mz_allocate(work->context, count, sizeof *nodes);
    mz_work_insist(work, nodes);
    for (uint32_t label = 0; label < count; label++)
        nodes[label].cell = MZ_NONE;
    for (mz_cell cell = real->cell_count; cell-- > 0;) {
        mz_placed_cell *node = &nodes[view->node_of[cell]];
        mz_place place = mz_place_of(real, cell);
        view->next_cell[cell] = node->cell;
        *node = (mz_placed_cell){place.row, cell, place.column};
    }
    mz_sort_placed_cells(nodes, count);
    for (uint32_t index = 0; index < count; index++) {
        view->first_cell[index] = nodes[index].cell;
        for (mz_cell cell = nodes[index].cell; cell != MZ_NONE; cell = view->next_cell[cell])
            view->node_of[cell] = index;
    }
    free(nodes);
    return count;
}

const mz_view *mz_make_view(mz_work *work)
{
    const mz_graph *real = &work->maze->grid->graph;
    const mz_symmetry *symmetry = &work->maze->grid->symmetry;
    const uint64_t *pinned = work->plugin->kind == MZ_GENERATOR ? work->maze->pinned : NULL;
    if (!pinned && symmetry->order == 0 && is_in_reading_order(work->maze->grid))
        return NULL;
    if (real->directions)
        mz_work_insist(work,
                       mz_check_cells(work->context, real->cell_count, "with pinned passages"));
    mz_view *view = mz_scratch(&work->job, 1, sizeof *view);
    uint32_t nodes = find_nodes(work, view, pinned), edges = 0;

    mz_place *places = mz_scratch(&work->job, nodes, sizeof *places);
    for (uint32_t node = 0; node < nodes; node++)
        places[node] = mz_place_of(real, view->first_cell[node]);
    mz_pair *pairs = mz_scratch(&work->job, real->edge_count, sizeof *pairs);
    view->real_edge = mz_scratch(&work->job, real->edge_count, sizeof *view->real_edge);
    MZ_EACH_EDGE (edge, real) {
        mz_pair cells = mz_edge_cells(real, edge);
        mz_pair pair = {view->node_of[cells.a], view->node_of[cells.b]};
        if (pair.a != pair.b && mz_orbit_of(symmetry->edges, edge) == edge) {
            view->real_edge[edges] = edge;
            pairs[edges++] = pair;
        }
    }
    mz_work_insist(work, mz_graph_build(&work->scratch, &view->graph, nodes, places, edges, pairs));
    return view;
}
