#include "rings.h"

#include <stdlib.h>
#include <string.h>

/* The way out of a cell that comes next, clockwise, after the edge `in`. */
static mz_step next_round(const mz_grid *grid, mz_cell cell, mz_edge in)
{
    mz_step first = {MZ_NONE, MZ_NONE};
    bool passed = false;
    for (uint32_t index = 0, sides = mz_side_count(grid, cell); index < sides; index++) {
        mz_side side = mz_side_at(grid, cell, index);
        if (side.edge == MZ_NONE)
            continue;
        if (passed)
            return (mz_step){side.neighbor, side.edge};
        if (first.to == MZ_NONE)
            first = (mz_step){side.neighbor, side.edge};
        passed = side.edge == in;
    }
    return first;
}

/* Follows a ring from its lowest cell. False if it is too long, or has a lower cell or one twice.
 */
static bool follow(const mz_grid *grid, mz_cell first, mz_step step, mz_ring *ring)
{
    *ring = (mz_ring){.length = 1, .cells = {first}, .edges = {step.edge}};
    while (step.to != first) {
        if (step.to == MZ_NONE || step.to < first || ring->length == MZ_LONGEST_RING)
            return false;
        for (uint32_t index = 0; index < ring->length; index++) {
            if (ring->cells[index] == step.to)
                return false;
        }
        ring->cells[ring->length] = step.to;
        step = next_round(grid, step.to, step.edge);
        ring->edges[ring->length++] = step.edge;
    }
    return ring->length > 2;
}

bool mz_find_rings(mz_context *context, const mz_grid *grid, mz_rings *rings)
{
    const mz_graph *graph = &grid->graph;
    *rings = (mz_rings){0};
    rings->beside = mz_allocate(context, graph->edge_limit, sizeof *rings->beside);
    if (!rings->beside)
        return false;
    memset(rings->beside, 0xff, graph->edge_limit * sizeof *rings->beside);

    size_t capacity = 0;
    for (mz_cell cell = 0; cell < graph->cell_count; cell++) {
        if (mz_interrupted(context))
            return false;
        MZ_EACH_STEP (step, graph, cell) {
            mz_ring ring;
            if (!follow(grid, cell, step, &ring))
                continue;
            if (!mz_reserve(context, &rings->rings, &capacity, rings->count + 1, sizeof ring))
                return false;
            for (uint32_t index = 0; index < ring.length; index++) {
                uint32_t *beside = rings->beside[ring.edges[index]];
                beside[beside[0] != MZ_NONE] = rings->count;
            }
            rings->rings[rings->count++] = ring;
        }
    }
    return true;
}

void mz_rings_free(mz_rings *rings)
{
    free(rings->rings);
    free(rings->beside);
}
