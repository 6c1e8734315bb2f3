#include "cycles.h"

#include "core/base/list.h"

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

/* Follows a cycle from its lowest cell. False if it is too long, or meets a lower or used cell. */
static bool follow(const mz_grid *grid, mz_cell first, mz_step step, mz_cycle *cycle)
{
    *cycle = (mz_cycle){.length = 1, .cells = {first}, .edges = {step.edge}};
    while (step.to != first) {
        if (step.to == MZ_NONE || step.to < first || cycle->length == MZ_LONGEST_CYCLE)
            return false;
        for (uint32_t index = 0; index < cycle->length; index++) {
            if (cycle->cells[index] == step.to)
                return false;
        }
        cycle->cells[cycle->length] = step.to;
        step = next_round(grid, step.to, step.edge);
        cycle->edges[cycle->length++] = step.edge;
    }
    return cycle->length > 2;
}

bool mz_find_cycles(mz_arena *arena, const mz_grid *grid, mz_cycles *cycles)
{
    const mz_graph *graph = &grid->graph;
    cycles->beside = mz_take(arena, graph->edge_limit, sizeof *cycles->beside);
    if (arena->failed)
        return false;
    memset(cycles->beside, 0xff, graph->edge_limit * sizeof *cycles->beside);

    MZ_LIST(mz_cycle) found = {0};
    bool good = MZ_MAKE_ROOM(arena->context, &found, 1);
    for (mz_cell cell = 0; good && cell < graph->cell_count; cell++) {
        good = !mz_interrupted(arena->context);
        MZ_EACH_STEP (step, graph, cell) {
            mz_cycle cycle;
            if (!follow(grid, cell, step, &cycle))
                continue;
            for (uint32_t index = 0; index < cycle.length; index++) {
                uint32_t *beside = cycles->beside[cycle.edges[index]];
                beside[beside[0] != MZ_NONE] = (uint32_t)found.count;
            }
            good = good && MZ_APPEND(arena->context, &found, cycle);
        }
    }
    cycles->count = (uint32_t)found.count;
    cycles->items = mz_adopt(arena, found.items);
    return good && !arena->failed;
}
