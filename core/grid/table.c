/* Building a graph in the table storage. */
#include "grid.h"

bool mz_graph_build(mz_arena *memory, mz_graph *graph, uint32_t cell_count, const mz_place *places,
                    uint32_t edge_count, mz_pair *pairs)
{
    uint32_t *first = mz_take(memory, (size_t)cell_count + 2, sizeof *first);
    mz_step *steps = mz_take(memory, 2 * (size_t)edge_count, sizeof *steps);
    if (!steps)
        return false;
    *graph = (mz_graph){.cell_count = cell_count,
                        .edge_count = edge_count,
                        .edge_limit = edge_count,
                        .first_step = first,
                        .steps = steps,
                        .pairs = pairs,
                        .places = places};

    /* A counting sort. Counts go two places up, so that filling leaves the starts in place. */
    for (mz_edge edge = 0; edge < edge_count; edge++) {
        if (pairs[edge].a > pairs[edge].b)
            pairs[edge] = (mz_pair){pairs[edge].b, pairs[edge].a};
        first[pairs[edge].a + 2]++;
        first[pairs[edge].b + 2]++;
    }
    for (mz_cell cell = 0; cell < cell_count; cell++) {
        if (first[cell + 2] > graph->max_degree)
            graph->max_degree = first[cell + 2];
        first[cell + 2] += first[cell + 1];
        if ((uint32_t)places[cell].row >= graph->rows)
            graph->rows = (uint32_t)places[cell].row + 1;
        if ((uint32_t)places[cell].column >= graph->columns)
            graph->columns = (uint32_t)places[cell].column + 1;
    }
    for (mz_edge edge = 0; edge < edge_count; edge++) {
        steps[first[pairs[edge].a + 1]++] = (mz_step){pairs[edge].b, edge};
        steps[first[pairs[edge].b + 1]++] = (mz_step){pairs[edge].a, edge};
    }
    return true;
}

bool mz_graph_tabulate(mz_arena *memory, const mz_graph *graph, mz_graph *stored)
{
    mz_pair *pairs = mz_take(memory, graph->edge_count, sizeof *pairs);
    mz_place *places = mz_take(memory, graph->cell_count, sizeof *places);
    if (!places)
        return false;
    for (mz_cell cell = 0; cell < graph->cell_count; cell++) {
        places[cell] = mz_place_of(graph, cell);
        MZ_EACH_STEP (step, graph, cell) {
            if (step.to > cell)
                pairs[step.edge] = (mz_pair){cell, step.to};
        }
    }
    *stored = *graph;
    stored->pairs = pairs;
    stored->places = places;
    return true;
}
