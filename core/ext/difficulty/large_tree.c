/* A cell in the middle of the route is a decision if it is a fork: three of its ways lead farther
 * than a glance. That depends only on the cells near it, so forks are marks in the link-cut tree.
 */
#include "large_tree.h"

/* Whether a way goes on for this many cells, counting the one that the step leads to. */
static bool goes_on(const mz_large_tree *large, mz_step way, int cells)
{
    if (cells == 1)
        return true;
    MZ_EACH_OPEN_STEP (step, large->graph, large->open, way.to) {
        if (step.edge != way.edge && goes_on(large, step, cells - 1))
            return true;
    }
    return false;
}

static int count_deep_ways(const mz_large_tree *large, mz_cell cell, mz_cell before, mz_cell after)
{
    int count = 0;
    MZ_EACH_OPEN_STEP (step, large->graph, large->open, cell)
        count += step.to != before && step.to != after && goes_on(large, step, MZ_GLANCE + 1);
    return count;
}

static bool is_fork(const mz_large_tree *large, mz_cell cell)
{
    return count_deep_ways(large, cell, MZ_NONE, MZ_NONE) >= 3;
}

static void mark_forks_near(mz_large_tree *large, mz_cell cell, mz_edge from, int reach)
{
    mz_link_cut_mark(&large->paths, cell, is_fork(large, cell));
    MZ_EACH_OPEN_STEP (step, large->graph, large->open, cell) {
        if (reach > 0 && step.edge != from)
            mark_forks_near(large, step.to, step.edge, reach - 1);
    }
}

/* Near its ends the route itself is no deep way, so those cells are looked at one by one. */
static uint32_t count_decisions(mz_large_tree *large)
{
    mz_link_cut *paths = &large->paths;
    mz_exposed_path route = mz_link_cut_expose(paths, large->tip);
    uint32_t decisions = route.marks;
    for (uint32_t index = 0; index < route.length; index++) {
        if (index == MZ_GLANCE + 1 && route.length > 2 * index)
            index = route.length - index;
        mz_cell cell = mz_link_cut_at(paths, index);
        mz_cell before = index > 0 ? mz_link_cut_at(paths, index - 1) : MZ_NONE;
        decisions -= is_fork(large, cell);
        if (index + 1 < route.length)
            decisions += count_deep_ways(large, cell, before, mz_link_cut_at(paths, index + 1)) > 0;
    }
    return decisions;
}

bool mz_large_open(mz_arena *arena, mz_large_tree *large, const mz_tree *tree)
{
    const mz_graph *graph = &tree->maze->grid->graph;
    *large = (mz_large_tree){.graph = graph, .open = tree->maze->open, .tip = tree->tip};
    if (!mz_link_cut_open(arena, &large->paths, graph->cell_count))
        return false;
    for (mz_cell cell = 0; cell < graph->cell_count; cell++) {
        if (cell % 65536 == 0 && mz_interrupted(arena->context))
            return false;
        mz_cell parent = tree->via[cell] == MZ_NONE ? MZ_NONE : mz_tree_parent(tree, cell);
        mz_link_cut_set(&large->paths, cell, parent, is_fork(large, cell));
    }
    return true;
}

mz_cell mz_large_route_cell(mz_large_tree *large, uint32_t index)
{
    mz_link_cut_expose(&large->paths, large->tip);
    return mz_link_cut_at(&large->paths, index);
}

mz_loop mz_large_loop(mz_large_tree *large, mz_cell a, mz_cell b)
{
    mz_link_cut_expose(&large->paths, large->tip);
    mz_exposed_path to_a = mz_link_cut_expose(&large->paths, a);
    mz_exposed_path to_b = mz_link_cut_expose(&large->paths, b);
    mz_exposed_path route = mz_link_cut_expose(&large->paths, large->tip);
    uint32_t common = to_b.shared;
    return (mz_loop){.length = {to_a.length - common, to_b.length - common},
                     .off_route = {to_a.length - (to_a.shared > common ? to_a.shared : common),
                                   to_b.length - (route.shared > common ? route.shared : common)}};
}

void mz_large_find_top(mz_large_tree *large, mz_swap *swap, uint32_t rise)
{
    uint32_t depth = mz_link_cut_expose(&large->paths, swap->hook).length - 1 - rise;
    swap->top = mz_link_cut_at(&large->paths, depth);
    mz_cell parent = mz_link_cut_at(&large->paths, depth - 1);
    MZ_EACH_OPEN_STEP (step, large->graph, large->open, swap->top)
        swap->closed = step.to == parent ? step.edge : swap->closed;
}

uint32_t mz_large_swap(mz_large_tree *large, mz_swap swap)
{
    mz_pair opened = mz_edge_cells(large->graph, swap.opened);
    mz_pair closed = mz_edge_cells(large->graph, swap.closed);
    mz_link_cut_move(&large->paths, swap.top, swap.hook, opened.a ^ opened.b ^ swap.hook);

    const mz_cell changed[] = {opened.a, opened.b, closed.a, closed.b};
    for (size_t index = 0; index < 4; index++)
        mark_forks_near(large, changed[index], swap.opened, MZ_GLANCE);
    return count_decisions(large);
}
