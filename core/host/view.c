#include "view.h"

#include "core/base/limits.h"
#include "core/grid/table.h"
#include "core/maze/search.h"

#include <stdlib.h>

typedef struct node {
    mz_place place;
    mz_cell first;
} node;

static int compare_places(mz_place a, mz_place b)
{
    if (a.row != b.row)
        return a.row < b.row ? -1 : 1;
    return (a.column > b.column) - (a.column < b.column);
}

static int compare_nodes(const void *first, const void *second)
{
    const node *a = first, *b = second;
    int order = compare_places(a->place, b->place);
    return order ? order : (a->first > b->first) - (a->first < b->first);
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

/* For each cell, the number of its piece among the pinned passages. */
static uint32_t *label_groups(mz_context *context, const mz_maze *maze, uint32_t *count)
{
    const mz_graph *graph = &maze->grid->graph;
    if (maze->pinned)
        return mz_label_pieces(context, graph, maze->pinned, count);
    *count = graph->cell_count;
    uint32_t *labels = mz_allocate(context, *count, sizeof *labels);
    for (mz_cell cell = 0; labels && cell < *count; cell++)
        labels[cell] = cell;
    return labels;
}

/* Turns the labels in node_of into nodes, and returns their places. */
static mz_place *order_nodes(mz_context *context, mz_view *view, const mz_graph *real,
                             uint32_t count)
{
    node *nodes = mz_allocate(context, count, sizeof *nodes);
    mz_place *places = nodes ? mz_allocate(context, count, sizeof *places) : NULL;
    if (!places) {
        free(nodes);
        return NULL;
    }
    for (uint32_t label = 0; label < count; label++)
        nodes[label].first = MZ_NONE;
    for (mz_cell cell = real->cell_count; cell-- > 0;) {
        node *owner = &nodes[view->node_of[cell]];
        view->next_cell[cell] = owner->first;
        *owner = (node){mz_place_of(real, cell), cell};
    }
    bool sorted = true;
    for (uint32_t label = 1; label < count && sorted; label++)
        sorted = compare_nodes(&nodes[label - 1], &nodes[label]) < 0;
    if (!sorted)
        qsort(nodes, count, sizeof *nodes, compare_nodes);
    for (uint32_t index = 0; index < count; index++) {
        places[index] = nodes[index].place;
        view->first_cell[index] = nodes[index].first;
        for (mz_cell cell = nodes[index].first; cell != MZ_NONE; cell = view->next_cell[cell])
            view->node_of[cell] = index;
    }
    free(nodes);
    return places;
}

/* The edges between different nodes. */
static mz_pair *list_edges(mz_context *context, mz_view *view, const mz_graph *real,
                           uint32_t *count)
{
    mz_pair *pairs = mz_allocate(context, real->edge_count, sizeof *pairs);
    if (!pairs)
        return NULL;
    MZ_EACH_EDGE (edge, real) {
        mz_pair cells = mz_edge_cells(real, edge);
        uint32_t a = view->node_of[cells.a], b = view->node_of[cells.b];
        if (a != b) {
            view->real_edge[*count] = edge;
            pairs[(*count)++] = a < b ? (mz_pair){a, b} : (mz_pair){b, a};
        }
    }
    return pairs;
}

static bool build(mz_context *context, mz_view *view, const mz_maze *maze)
{
    const mz_graph *real = &maze->grid->graph;
    uint32_t node_count = 0, edge_count = 0;
    view->node_of = label_groups(context, maze, &node_count);
    if (!view->node_of)
        return false;
    view->first_cell = mz_allocate(context, node_count, sizeof *view->first_cell);
    view->next_cell = mz_allocate(context, real->cell_count, sizeof *view->next_cell);
    view->real_edge = mz_allocate(context, real->edge_count, sizeof *view->real_edge);
    if (!view->first_cell || !view->next_cell || !view->real_edge || mz_interrupted(context))
        return false;
    mz_place *places = order_nodes(context, view, real, node_count);
    mz_pair *pairs = places ? list_edges(context, view, real, &edge_count) : NULL;
    return mz_table_build(context, &view->graph, node_count, places, edge_count, pairs);
}

mz_view *mz_view_new(mz_context *context, const mz_maze *maze)
{
    if (maze->grid->graph.directions &&
        !mz_check_cells(context, maze->grid->graph.cell_count, "with pinned passages"))
        return NULL;
    mz_view *view = mz_allocate(context, 1, sizeof *view);
    if (view && !build(context, view, maze)) {
        mz_view_free(view);
        return NULL;
    }
    return view;
}

void mz_view_free(mz_view *view)
{
    if (!view)
        return;
    mz_graph_free(&view->graph);
    free(view->node_of);
    free(view->first_cell);
    free(view->next_cell);
    free(view->real_edge);
    free(view);
}
