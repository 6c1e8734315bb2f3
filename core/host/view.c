#include "view.h"

#include "core/base/limits.h"
#include "core/base/list.h"
#include "core/grid/table.h"

#include <stdlib.h>

typedef struct node {
    mz_place place;
    mz_cell first;
} node;

static int compare_places(mz_place a, mz_place b)
{
    return a.row != b.row ? MZ_COMPARE(a.row, b.row) : MZ_COMPARE(a.column, b.column);
}

static int compare_nodes(const void *first, const void *second)
{
    const node *a = first, *b = second;
    int order = compare_places(a->place, b->place);
    return order ? order : MZ_COMPARE(a->first, b->first);
}

bool mz_view_needed(const mz_maze *maze)
{
    const mz_graph *graph = &maze->grid->graph;
    if (maze->pinned)
        return true;
    for (mz_cell cell = 1; !graph->directions && cell < graph->cell_count; cell++) {
        if (compare_places(graph->places[cell - 1], graph->places[cell]) > 0)
            return true;
    }
    return false;
}

/* Makes a node of each piece among the pinned passages, and returns their number. */
static uint32_t find_nodes(mz_work *work, mz_view *view, const mz_graph *real)
{
    const uint64_t *pinned = work->maze->pinned;
    uint32_t count = real->cell_count;
    view->node_of = pinned ? mz_label_pieces(work->context, real, pinned, &count)
                           : mz_allocate(work->context, count, sizeof *view->node_of);
    mz_work_insist(work, view->node_of && !mz_interrupted(work->context));
    view->first_cell = mz_scratch(&work->job, count, sizeof *view->first_cell);
    view->next_cell = mz_scratch(&work->job, real->cell_count, sizeof *view->next_cell);

    node *nodes = mz_allocate(work->context, count, sizeof *nodes);
    mz_work_insist(work, nodes);
    for (uint32_t label = 0; label < count; label++)
        nodes[label].first = MZ_NONE;
    for (mz_cell cell = real->cell_count; cell-- > 0;) {
        node *owner = &nodes[pinned ? view->node_of[cell] : cell];
        view->next_cell[cell] = owner->first;
        *owner = (node){mz_place_of(real, cell), cell};
    }
    bool sorted = true;
    for (uint32_t label = 1; label < count && sorted; label++)
        sorted = compare_nodes(&nodes[label - 1], &nodes[label]) < 0;
    if (!sorted)
        qsort(nodes, count, sizeof *nodes, compare_nodes);
    for (uint32_t index = 0; index < count; index++) {
        view->first_cell[index] = nodes[index].first;
        for (mz_cell cell = nodes[index].first; cell != MZ_NONE; cell = view->next_cell[cell])
            view->node_of[cell] = index;
    }
    free(nodes);
    return count;
}

/* Lists the edges between different nodes, and returns their number. */
static uint32_t list_edges(mz_view *view, const mz_graph *real, mz_pair *pairs)
{
    uint32_t count = 0;
    MZ_EACH_EDGE (edge, real) {
        mz_pair cells = mz_edge_cells(real, edge);
        uint32_t a = view->node_of[cells.a], b = view->node_of[cells.b];
        if (a != b) {
            view->real_edge[count] = edge;
            pairs[count++] = a < b ? (mz_pair){a, b} : (mz_pair){b, a};
        }
    }
    return count;
}

void mz_view_build(mz_work *work, mz_view *view)
{
    mz_context *context = work->context;
    const mz_graph *real = &work->maze->grid->graph;
    if (real->directions)
        mz_work_insist(work, mz_check_cells(context, real->cell_count, "with pinned passages"));
    uint32_t count = find_nodes(work, view, real);
    view->real_edge = mz_scratch(&work->job, real->edge_count, sizeof *view->real_edge);

    mz_place *places = mz_allocate(context, count, sizeof *places);
    for (uint32_t index = 0; places && index < count; index++)
        places[index] = mz_place_of(real, view->first_cell[index]);
    mz_pair *pairs = mz_allocate(context, real->edge_count, sizeof *pairs);
    uint32_t edge_count = pairs ? list_edges(view, real, pairs) : 0;
    mz_work_insist(work, mz_table_build(context, &view->graph, count, places, edge_count, pairs));
}

void mz_view_clear(mz_view *view)
{
    mz_graph_free(&view->graph);
    free(view->node_of);
}
