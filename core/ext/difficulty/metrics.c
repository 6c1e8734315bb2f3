#include "metrics.h"

static uint64_t step_cost(const mz_tree *tree, int before, int turn)
{
    return MZ_STEP_COST + MZ_DEGREE_COST * (uint64_t)mz_bend(&tree->directions, before, turn);
}

/* The cost of the steps from a cell to its deep children, after the turn `before` in its parent. */
static uint64_t onward_cost(const mz_tree *tree, mz_cell cell, int before)
{
    uint64_t cost = 0;
    mz_edge in = tree->via[cell];
    MZ_EACH_STEP (step, &tree->maze->grid->graph, cell) {
        if (mz_tree_leads_deep(tree, step) && !mz_tree_in_the_open(tree, cell, step.to))
            cost += step_cost(tree, before, mz_turn(&tree->directions, cell, in, step.edge));
    }
    return cost;
}

/* The cost of a branch beyond its first two steps. Unlike theirs, it is the same whichever way
 * the solver came along the route, so it can be kept. If interrupted, it falls short. */
static uint64_t inner_cost(mz_context *context, mz_tree *tree, mz_cell head)
{
    if (tree->known && tree->known[head])
        return tree->known[head] - 1;
    struct mz_branch *noted = &tree->noted[head % MZ_NOTED_BRANCHES];
    if (!tree->known && noted->head == head && noted->cost)
        return noted->cost;

    const mz_directions *directions = &tree->directions;
    uint64_t cost = 0;
    uint32_t count = 0;
    tree->work[count++] = head;
    for (uint32_t done = 1; count > 0; done++) {
        if (done % 65536 == 0 && mz_interrupted(context))
            return cost;
        mz_cell cell = tree->work[--count];
        int before = MZ_NO_TURN;
        if (directions->zigzag && cell != head) {
            mz_cell parent = mz_tree_parent(tree, cell);
            before = mz_turn(directions, parent, tree->via[parent], tree->via[cell]);
        }
        uint32_t first = count;
        MZ_EACH_STEP (step, &tree->maze->grid->graph, cell) {
            tree->work[count] = step.to;
            count += mz_tree_leads_deep(tree, step);
        }
        for (uint32_t child = first; cell != head && child < count; child++) {
            mz_edge out = tree->via[tree->work[child]];
            if (!mz_tree_in_the_open(tree, cell, tree->work[child]))
                cost += step_cost(tree, before, mz_turn(directions, cell, tree->via[cell], out));
        }
    }
    if (tree->known)
        tree->known[head] = cost + 1;
    else if (cost > noted->cost)
        *noted = (struct mz_branch){head, cost};
    return cost;
}

bool mz_measure_route(mz_context *context, mz_tree *tree, bool backward, mz_route_metrics *walk)
{
    const mz_grid *grid = tree->maze->grid;
    mz_cell goal = backward ? tree->root : tree->tip;
    mz_edge in = MZ_NONE;
    int before = MZ_NO_TURN;
    uint32_t straight = 0;
    *walk = (mz_route_metrics){0};

    for (uint32_t index = 0; index + 1 < tree->length; index++) {
        if (index % 1024 == 1023 && mz_interrupted(context))
            return false;
        uint32_t place = backward ? tree->length - 1 - index : index;
        mz_cell cell = tree->route[place];
        mz_cell next = tree->route[backward ? place - 1 : place + 1];
        mz_edge out = tree->via[backward ? cell : next];

        bool decision = false;
        MZ_EACH_STEP (step, &grid->graph, cell) {
            if (step.edge == in || step.edge == out || !mz_tree_leads_deep(tree, step))
                continue;
            decision = true;
            int aside = mz_turn(&tree->directions, cell, in, step.edge);
            uint64_t cost = onward_cost(tree, step.to, aside) + inner_cost(context, tree, step.to);
            if (!mz_tree_in_the_open(tree, cell, step.to))
                cost += step_cost(tree, before, aside);
            walk->effort +=
                cost * mz_wrong_turn_chance(grid, cell, goal, step.to, next) / MZ_EVEN_CHANCE;
            if (mz_interrupted(context))
                return false;
        }

        int turn = mz_turn(&tree->directions, cell, in, out);
        bool turns = mz_bend(&tree->directions, before, turn) >= MZ_LEAST_TURN;
        bool in_the_open = mz_tree_in_the_open(tree, cell, next);
        walk->effort += in_the_open ? MZ_STEP_COST : step_cost(tree, before, turn);
        walk->decisions += decision;
        walk->turns += turns;
        straight = turns ? 1 : straight + 1;
        if (straight > walk->longest_straight)
            walk->longest_straight = straight;
        in = out;
        before = turn;
    }
    return true;
}

bool mz_measure(mz_context *context, const mz_maze *maze, bool blind, mz_metrics *metrics)
{
    MZ_LOCAL_ARENA(arena, context);
    mz_tree tree;
    /* Only a maze with loops can have open ground. */
    if (!mz_tree_open(&arena, &tree, maze) ||
        (tree.loops && !blind && !mz_find_open_ground(&arena, &tree)) ||
        !mz_count_texture(context, maze, &tree.directions, &metrics->texture) ||
        !mz_measure_route(context, &tree, false, &metrics->forward))
        return false;
    metrics->solution_length = tree.length;

    /* With loops, the shortest routes from the goal make another tree. */
    bool same_tree = !tree.loops;
    if ((!same_tree && !mz_tree_grow(context, &tree, maze->goal.cell, maze->start.cell)) ||
        !mz_measure_route(context, &tree, same_tree, &metrics->backward))
        return false;
    bool easier_back = metrics->backward.effort < metrics->forward.effort;
    metrics->effort = easier_back ? metrics->backward.effort : metrics->forward.effort;
    return true;
}

uint64_t mz_effort_of_level(uint32_t thousandths)
{
    /* 2^30, and the same times the thousandth root of 2. */
    const uint64_t one = UINT64_C(1) << 30;
    const uint64_t root = 1074486343;
    uint64_t factor = one;
    for (uint32_t part = 0; part < thousandths % 1000; part++)
        factor = factor * root / one;
    uint64_t whole = (uint64_t)MZ_FIRST_LEVEL_EFFORT * MZ_STEP_COST << (thousandths / 1000 - 1);
    return whole * factor / one;
}

double mz_level_of_effort(uint64_t effort)
{
    double steps = effort > MZ_STEP_COST ? (double)effort / MZ_STEP_COST : 1;
    return 1 + log2(steps / MZ_FIRST_LEVEL_EFFORT);
}
