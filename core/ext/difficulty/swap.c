#include "swap.h"

#include <string.h>

enum { OFF_ROUTE, ON_ROUTE, DECISION };

/* Looks again at whether a cell of the route is a decision. */
static void review(mz_swapper *swapper, mz_cell cell)
{
    const mz_tree *tree = &swapper->tree;
    bool decision = false;
    MZ_EACH_STEP (step, &tree->maze->grid->graph, cell)
        decision |= !swapper->on_route[step.to] && mz_tree_leads_deep(tree, step);
    decision &= cell != tree->tip;
    swapper->decisions -= swapper->on_route[cell] == DECISION;
    swapper->decisions += decision;
    swapper->on_route[cell] = decision ? DECISION : ON_ROUTE;
}

static void mark_route(mz_swapper *swapper, uint8_t mark)
{
    for (uint32_t index = 0; index < swapper->tree.length; index++)
        swapper->on_route[swapper->tree.route[index]] = mark;
}

static void take_route(mz_swapper *swapper)
{
    mark_route(swapper, ON_ROUTE);
    swapper->decisions = 0;
    for (uint32_t index = 0; index < swapper->tree.length; index++)
        review(swapper, swapper->tree.route[index]);
    swapper->steps += 2 * (uint64_t)swapper->tree.length;
}

bool mz_swapper_open(mz_arena *arena, mz_swapper *swapper, const mz_maze *maze)
{
    uint32_t cells = maze->grid->graph.cell_count;
    *swapper = (mz_swapper){0};
    swapper->on_route = mz_take(arena, cells, sizeof *swapper->on_route);
    swapper->climbed = mz_take(arena, cells, sizeof *swapper->climbed);
    swapper->chains[0] = mz_take(arena, cells, sizeof(mz_cell));
    swapper->chains[1] = mz_take(arena, cells, sizeof(mz_cell));
    uint64_t *known = mz_take(arena, cells, sizeof *known);
    if (!mz_tree_open(arena, &swapper->tree, maze))
        return false;
    swapper->tree.known = known;
    take_route(swapper);
    return true;
}

bool mz_swapper_regrow(mz_context *context, mz_swapper *swapper)
{
    mz_tree *tree = &swapper->tree;
    uint32_t cells = tree->maze->grid->graph.cell_count;
    mark_route(swapper, OFF_ROUTE);
    memset(tree->known, 0, cells * sizeof *tree->known);
    tree->length = 0;
    bool grown = mz_tree_grow(context, tree, tree->root, tree->tip);
    take_route(swapper);
    swapper->steps += cells;
    return grown;
}

/* Lists the cells above each of two, short of where their ways meet. Climbing by turns keeps the
 * work in proportion to the loop, however far away the root is. */
static mz_loop find_loop(mz_swapper *swapper, mz_cell a, mz_cell b)
{
    const mz_tree *tree = &swapper->tree;
    mz_cell at[2] = {a, b};
    uint32_t counts[2] = {0, 0};
    int side = 0;
    while (at[side] == MZ_NONE || !swapper->climbed[at[side]]) {
        if (at[side] != MZ_NONE) {
            swapper->chains[side][counts[side]++] = at[side];
            swapper->climbed[at[side]] = counts[side];
            at[side] = at[side] == tree->root ? MZ_NONE : mz_tree_parent(tree, at[side]);
        }
        side = !side;
    }
    mz_loop loop = {0};
    loop.length[side] = counts[side];
    loop.length[!side] = swapper->climbed[at[side]] - 1;

    for (side = 0; side < 2; side++) {
        const mz_cell *chain = swapper->chains[side];
        for (uint32_t index = 0; index < counts[side]; index++) {
            swapper->climbed[chain[index]] = 0;
            loop.off_route[side] += index < loop.length[side] && !swapper->on_route[chain[index]];
        }
        swapper->steps += counts[side];
    }
    return loop;
}

static mz_step random_wall(const mz_tree *tree, mz_random *random, mz_cell cell)
{
    mz_step chosen = {MZ_NONE, MZ_NONE};
    uint32_t seen = 0;
    MZ_EACH_STEP (step, &tree->maze->grid->graph, cell) {
        if (mz_maze_is_open(tree->maze, step.edge) || !tree->height[step.to])
            continue;
        if (mz_random_below(random, ++seen) == 0)
            chosen = step;
    }
    return chosen;
}

bool mz_propose_swap(mz_swapper *swapper, mz_random *random, mz_swap *swap)
{
    const mz_tree *tree = &swapper->tree;
    mz_large_tree *large = swapper->large.open ? &swapper->large : NULL;
    bool beside = mz_random_below(random, 2);
    mz_cell cell =
        mz_random_below(random, beside ? tree->length : tree->maze->grid->graph.cell_count);
    if (beside)
        cell = large ? mz_large_route_cell(large, cell) : tree->route[cell];
    mz_step wall = random_wall(tree, random, cell);
    swapper->steps += 8;
    if (!tree->height[cell] || wall.to == MZ_NONE)
        return false;

    mz_loop loop = large ? mz_large_loop(large, cell, wall.to) : find_loop(swapper, cell, wall.to);
    uint32_t around = loop.length[0] + loop.length[1], pick = mz_random_below(random, around);
    int side = pick >= loop.length[0];
    uint32_t rise = side ? pick - loop.length[0] : pick;

    /* Moving a whole branch is the way to be rid of a decision, and chance would seldom try it. */
    if (mz_random_below(random, 4) == 0 && rise < loop.off_route[side])
        rise = loop.off_route[side] - 1;
    *swap = (mz_swap){.opened = wall.edge, .hook = side ? wall.to : cell, .length = tree->length};
    if (large) {
        mz_large_find_top(large, swap, rise);
        swapper->steps += around;
    } else {
        swap->top = swapper->chains[side][rise];
        swap->closed = tree->via[swap->top];
    }

    /* If the route is cut, it gives up its part of the loop and takes the rest. */
    if (rise >= loop.off_route[side])
        swap->length += 2 * (loop.off_route[0] + loop.off_route[1]) + 1 - around;
    return !mz_maze_is_pinned(tree->maze, swap->closed);
}

/* Sets a cell's height from its children's, and says whether it changed. */
static bool take_height(mz_tree *tree, mz_cell cell)
{
    uint8_t tallest = 0;
    MZ_EACH_STEP (step, &tree->maze->grid->graph, cell) {
        if (tree->via[step.to] == step.edge && tree->height[step.to] > tallest)
            tallest = tree->height[step.to];
    }
    uint8_t old = tree->height[cell];
    tree->height[cell] = (uint8_t)(tallest + (tallest <= MZ_GLANCE));
    return tree->height[cell] != old;
}

/* Mends heights upward from a cell whose children changed, and forgets the costs of the branches
 * that hold it. No cost is known on the route, so the climb can end there. */
static void mend_upward(mz_swapper *swapper, mz_cell cell)
{
    mz_tree *tree = &swapper->tree;
    for (bool changed = true;; cell = mz_tree_parent(tree, cell)) {
        if (changed && swapper->on_route[cell])
            review(swapper, cell);
        changed = changed && take_height(tree, cell);
        tree->known[cell] = 0;
        swapper->steps++;
        if (cell == tree->root || (!changed && swapper->on_route[cell]))
            return;
    }
}

mz_swap mz_make_swap(mz_swapper *swapper, mz_swap swap)
{
    mz_tree *tree = &swapper->tree;
    mz_swap undoing = {swap.closed, swap.opened, swap.top, swap.hook, tree->length};
    if (swapper->large.open) {
        swapper->decisions = mz_large_swap(&swapper->large, swap);
        swapper->steps += swap.length != tree->length ? 2 * (uint64_t)swap.length : 0;
        tree->length = swap.length;
        return undoing;
    }

    /* The cells from the hook up to the top turn upside down. */
    mz_cell old_parent = mz_tree_parent(tree, swap.top);
    mz_edge edge = swap.opened;
    for (mz_cell cell = swap.hook; edge != swap.closed; swapper->steps++) {
        mz_cell above = mz_tree_parent(tree, cell);
        mz_edge old_edge = tree->via[cell];
        tree->via[cell] = edge;
        edge = old_edge;
        cell = above;
    }
    mz_cell new_parent = mz_tree_parent(tree, swap.hook);
    for (mz_cell cell = swap.top; cell != new_parent; cell = mz_tree_parent(tree, cell)) {
        take_height(tree, cell);
        tree->known[cell] = 0;
    }
    mend_upward(swapper, old_parent);
    mend_upward(swapper, new_parent);

    if (swapper->on_route[swap.top]) {
        mark_route(swapper, OFF_ROUTE);
        mz_tree_trace(tree);
        take_route(swapper);
    }
    return undoing;
}
