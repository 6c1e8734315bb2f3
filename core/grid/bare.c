/* A bare graph: nodes and edges, with positions but no shapes. */
#include "core/base/limits.h"
#include "grid.h"

static bool check_graph(mz_context *context, uint32_t nodes, const mz_pair *edges,
                        uint32_t edge_count, const mz_point *centers)
{
    bool good = mz_check_cells(context, nodes, "on a bare graph");
    for (mz_cell node = 0; good && centers && node < nodes; node++)
        good = mz_check_point(context, centers[node]);
    for (mz_edge edge = 0; good && edge < edge_count; edge++)
        good = edges[edge].a != edges[edge].b || mz_fail(context, "an edge joins a node to itself");
    return good;
}

mz_grid *mz_grid_from_graph(mz_context *context, uint32_t nodes, const mz_pair *edges,
                            uint32_t edge_count, const mz_point *centers)
{
    bool good = check_graph(context, nodes, edges, edge_count, centers);
    mz_grid *grid = good ? mz_grid_new(context, nodes, 0, 0) : NULL;
    if (!grid)
        return NULL;

    uint32_t columns = (uint32_t)ceil(sqrt(nodes));
    for (mz_cell node = 0; node < nodes; node++) {
        uint32_t row = node / columns;
        grid->centers[node] = centers ? centers[node] : (mz_point){node % columns + 0.5, row + 0.5};
        mz_include(&grid->bounds, mz_minus(grid->centers[node], (mz_point){0.5, 0.5}));
        mz_include(&grid->bounds, mz_plus(grid->centers[node], (mz_point){0.5, 0.5}));
    }
    grid->floor_cells = nodes;
    mz_place *places = mz_places_from_centers(context, grid);
    mz_pair *pairs =
        mz_adopt(&grid->memory, mz_duplicate(context, edges, edge_count, sizeof *pairs));
    good = places && mz_graph_build(&grid->memory, &grid->graph, nodes, places, edge_count, pairs);
    return mz_grid_finish(grid, good);
}
