#include "metrics.h"

bool mz_measure(mz_context *context, const mz_maze *maze, bool blind, mz_metrics *metrics)
{
    MZ_LOCAL_ARENA(arena, context);
    mz_tree tree;
    /* Only a maze with loops can have open ground. */
    if (!mz_tree_plant(&arena, &tree, maze) ||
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
