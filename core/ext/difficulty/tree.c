#include "tree.h"

#include <mazefolio/walk.h>
#include <string.h>

bool mz_tree_open(mz_arena *arena, mz_tree *tree, const mz_maze *maze)
{
    uint32_t cells = maze->grid->graph.cell_count;
    *tree = (mz_tree){.maze = maze};
    tree->via = mz_take(arena, cells, sizeof *tree->via);
    tree->height = mz_take(arena, cells, sizeof *tree->height);
    tree->work = mz_take(arena, (size_t)cells + 1, sizeof *tree->work);
    return !arena->failed && mz_read_directions(arena, &tree->directions, maze->grid) &&
           mz_tree_grow(arena->context, tree, maze->start.cell, maze->goal.cell);
}

void mz_tree_trace(mz_tree *tree)
{
    mz_cell *end = tree->work + tree->maze->grid->graph.cell_count;
    mz_cell *first = end;
    if (tree->height[tree->tip]) {
        for (mz_cell cell = tree->tip; cell != tree->root; cell = mz_tree_parent(tree, cell))
            *--first = cell;
        *--first = tree->root;
    }
    tree->route = first;
    tree->length = (uint32_t)(end - first);
}

bool mz_tree_grow(mz_context *context, mz_tree *tree, mz_cell root, mz_cell tip)
{
    const mz_graph *graph = &tree->maze->grid->graph;
    tree->root = root;
    tree->tip = tip;
    memset(tree->noted, 0, sizeof tree->noted);
    memset(tree->via, 0xff, graph->cell_count * sizeof *tree->via);
    memset(tree->height, 0, graph->cell_count);

    mz_cell *queue = tree->work;
    mz_edge *via = tree->via;
    uint8_t *height = tree->height;
    uint32_t count = 0, steps = 0;
    queue[count++] = root;
    height[root] = 1;
    for (uint32_t next = 0; next < count; next++) {
        if (next % 65536 == 0 && mz_interrupted(context))
            return false;
        mz_cell cell = queue[next];
        MZ_EACH_OPEN_STEP (step, graph, tree->maze->open, cell) {
            bool fresh = !height[step.to];
            height[step.to] = 1;
            via[step.to] = mz_either(fresh, step.edge, via[step.to]);
            queue[count] = step.to;
            count += fresh;
            steps++;
        }
    }
    tree->loops = steps > 2 * (count - 1);

    while (--count > 0) {
        if (count % 65536 == 0 && mz_interrupted(context))
            return false;
        mz_cell cell = queue[count], parent = mz_tree_parent(tree, cell);
        bool rises = height[cell] <= MZ_GLANCE && !mz_tree_in_the_open(tree, cell, parent);
        uint8_t raised = (uint8_t)(height[cell] + rises), *above = &height[parent];
        *above = raised > *above ? raised : *above;
    }
    mz_tree_trace(tree);
    return true;
}
