/* A cell in the middle of the route is a decision if it is a fork: three of its ways lead farther
 * than a glance. That depends only on the cells near it, so forks are marks in the link-cut tree.
 */
#include "large_swap.h"

static const mz_graph *graph_of(const mz_swapper *swapper)
{
    return &swapper->tree.maze->grid->graph;
}

/* Whether a way goes on for this many cells, counting the one that the step leads to. */
static bool goes_on(const mz_swapper *swapper, mz_step way, int cells)
{
    if (cells == 1)
        return true;
    MZ_EACH_OPEN_STEP (step, graph_of(swapper), swapper->open, way.to) {
        if (step.edge != way.edge && goes_on(swapper, step, cells - 1))
            return true;
    }
    return false;
}

static int count_deep_ways(const mz_swapper *swapper, mz_cell cell, mz_cell before, mz_cell after)
{
    int count = 0;
    MZ_EACH_OPEN_STEP (step, graph_of(swapper), swapper->open, cell)
        count += step.to != before && step.to != after && goes_on(swapper, step, MZ_GLANCE + 1);
    return count;
}

static bool is_fork(const mz_swapper *swapper, mz_cell cell)
{
    return count_deep_ways(swapper, cell, MZ_NONE, MZ_NONE) >= 3;
}

static void mark_forks_near(mz_swapper *swapper, mz_cell cell, mz_edge from, int reach)
{
    mz_link_cut_mark(&swapper->large, cell, is_fork(swapper, cell));
    MZ_EACH_OPEN_STEP (step, graph_of(swapper), swapper->open, cell) {
        if (reach > 0 && step.edge != from)
            mark_forks_near(swapper, step.to, step.edge, reach - 1);
    }
}

/* Near its ends the route itself is no deep way, so those cells are looked at one by one. */
static void take_route(mz_swapper *swapper)
{
    mz_link_cut *large = &swapper->large;
    mz_link_cut_expose(large, swapper->tree.tip);
    uint32_t length = swapper->tree.length = mz_link_cut_length(large);
    swapper->decisions = mz_link_cut_marks(large);
    for (uint32_t index = 0; index < length; index++) {
        if (index == MZ_GLANCE + 1 && length > 2 * index)
            index = length - index;
        mz_cell cell = mz_link_cut_at(large, index);
        mz_cell before = index > 0 ? mz_link_cut_at(large, index - 1) : MZ_NONE;
        swapper->decisions -= is_fork(swapper, cell);
        if (index + 1 < length)
            swapper->decisions +=
                count_deep_ways(swapper, cell, before, mz_link_cut_at(large, index + 1)) > 0;
    }
}

bool mz_large_open(mz_context *context, mz_swapper *swapper)
{
    const mz_tree *tree = &swapper->tree;
    const mz_graph *graph = graph_of(swapper);
    swapper->open =
        mz_duplicate(context, tree->maze->open, mz_bit_words(graph->edge_limit), sizeof(uint64_t));
    if (!swapper->open || !mz_link_cut_open(context, &swapper->large, graph->cell_count))
        return false;
    for (mz_cell cell = 0; cell < graph->cell_count; cell++) {
        if (cell % 65536 == 0 && mz_interrupted(context))
            return false;
        mz_cell parent = tree->via[cell] == MZ_NONE ? MZ_NONE : mz_tree_parent(tree, cell);
        mz_link_cut_plant(&swapper->large, cell, parent, is_fork(swapper, cell));
    }
    return true;
}

mz_cell mz_large_route_cell(mz_swapper *swapper, uint32_t index)
{
    mz_link_cut_expose(&swapper->large, swapper->tree.tip);
    return mz_link_cut_at(&swapper->large, index);
}

mz_loop mz_large_loop(mz_swapper *swapper, mz_cell a, mz_cell b)
{
    mz_link_cut *large = &swapper->large;
    uint32_t depths[2], on_route[2];
    mz_link_cut_expose(large, swapper->tree.tip);
    on_route[0] = mz_link_cut_expose(large, a);
    depths[0] = mz_link_cut_length(large);
    uint32_t common = mz_link_cut_expose(large, b);
    depths[1] = mz_link_cut_length(large);
    on_route[1] = mz_link_cut_expose(large, swapper->tree.tip);

    mz_loop loop;
    for (int side = 0; side < 2; side++) {
        loop.length[side] = depths[side] - common;
        loop.off_route[side] = depths[side] - (on_route[side] > common ? on_route[side] : common);
        swapper->steps += loop.length[side];
    }
    return loop;
}

void mz_large_find_top(mz_swapper *swapper, mz_swap *swap, uint32_t rise)
{
    mz_link_cut *large = &swapper->large;
    mz_link_cut_expose(large, swap->hook);
    uint32_t depth = mz_link_cut_length(large) - 1 - rise;
    swap->top = mz_link_cut_at(large, depth);
    mz_cell parent = mz_link_cut_at(large, depth - 1);
    MZ_EACH_OPEN_STEP (step, graph_of(swapper), swapper->open, swap->top)
        swap->closed = step.to == parent ? step.edge : swap->closed;
}

mz_swap mz_large_make_swap(mz_swapper *swapper, mz_swap swap)
{
    mz_swap undoing = {swap.closed, swap.opened, swap.top, swap.hook, swapper->tree.length};
    mz_pair opened = mz_edge_cells(graph_of(swapper), swap.opened);
    mz_pair closed = mz_edge_cells(graph_of(swapper), swap.closed);
    mz_link_cut_move(&swapper->large, swap.top, swap.hook, opened.a ^ opened.b ^ swap.hook);
    mz_set_bit(swapper->open, swap.opened);
    mz_clear_bit(swapper->open, swap.closed);

    const mz_cell changed[] = {opened.a, opened.b, closed.a, closed.b};
    for (size_t index = 0; index < 4; index++)
        mark_forks_near(swapper, changed[index], swap.opened, MZ_GLANCE);
    take_route(swapper);
    swapper->steps += swap.length != undoing.length ? 2 * (uint64_t)swap.length : 0;
    return undoing;
}
