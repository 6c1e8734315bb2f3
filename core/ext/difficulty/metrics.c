#include "metrics.h"

#include "open_ground.h"

/* Only a maze with loops can have open ground, and the tree tells whether it has loops. */
static bool grow_from_start(mz_context *context, mz_tree *tree, bool blind)
{
    const mz_maze *maze = tree->maze;
    if (!mz_tree_grow(context, tree, maze->start.cell, maze->goal.cell))
        return false;
    if (blind || !tree->loops)
        return true;
    if (!mz_find_open_ground(context, maze, tree->work, &tree->ground))
        return false;
    if (tree->ground)
        return mz_tree_grow(context, tree, maze->start.cell, maze->goal.cell);
    mz_tree_trace(tree); /* the search for ground may have written over the route */
    return true;
}

static bool measure_on(mz_context *context, mz_tree *tree, bool blind, mz_metrics *metrics)
{
    const mz_maze *maze = tree->maze;
    if (!mz_count_texture(context, maze, &tree->compass, &metrics->texture) ||
        !grow_from_start(context, tree, blind) ||
        !mz_walk_route(context, tree, false, &metrics->forward))
        return false;
    metrics->solution_length = tree->length;
    metrics->decisions = mz_count_decisions(tree);

    /* With loops, the shortest routes from the goal make another tree. */
    bool same_tree = !tree->loops;
    if (!same_tree && !mz_tree_grow(context, tree, maze->goal.cell, maze->start.cell))
        return false;
    if (!mz_walk_route(context, tree, same_tree, &metrics->backward))
        return false;
    bool easier_back = metrics->backward.effort < metrics->forward.effort;
    metrics->effort = easier_back ? metrics->backward.effort : metrics->forward.effort;
    return true;
}

static bool measure(mz_context *context, const mz_maze *maze, bool blind, mz_metrics *metrics)
{
    mz_tree tree;
    bool done = mz_tree_open(context, &tree, maze) && measure_on(context, &tree, blind, metrics);
    mz_tree_close(&tree);
    return done;
}

bool mz_measure(mz_context *context, const mz_maze *maze, mz_metrics *metrics)
{
    return measure(context, maze, false, metrics);
}

bool mz_measure_blind(mz_context *context, const mz_maze *maze, mz_metrics *metrics)
{
    return measure(context, maze, true, metrics);
}
