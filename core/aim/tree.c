#include "tree.h"

#include <string.h>

bool mz_tree_open(mz_context *context, mz_tree *tree, const mz_maze *maze)
{
    uint32_t cells = maze->grid->graph.cell_count;
    *tree = (mz_tree){.maze = maze};
    tree->via = mz_allocate(context, cells, sizeof *tree->via);
    tree->height = mz_allocate(context, cells, sizeof *tree->height);
    tree->work = mz_allocate(context, cells, sizeof *tree->work);
    return tree->via && tree->height && tree->work &&
           mz_compass_open(context, &tree->compass, maze->grid);
}

void mz_tree_close(mz_tree *tree)
{
    mz_compass_close(&tree->compass);
    free(tree->via);
    free(tree->height);
    free(tree->work);
    free(tree->known);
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
    tree->loops = false;
    memset(tree->via, 0xff, graph->cell_count * sizeof *tree->via);
    memset(tree->height, 0, graph->cell_count);

    mz_cell *queue = tree->work;
    uint32_t count = 0;
    queue[count++] = root;
    tree->height[root] = 1;
    for (uint32_t next = 0; next < count; next++) {
        if (next % 65536 == 0 && mz_interrupted(context))
            return false;
        mz_cell cell = queue[next];
        MZ_EACH_STEP (step, graph, cell) {
            if (!mz_maze_is_open(tree->maze, step.edge) || step.edge == tree->via[cell])
                continue;
            if (tree->height[step.to]) {
                tree->loops = true;
                continue;
            }
            tree->height[step.to] = 1;
            tree->via[step.to] = step.edge;
            queue[count++] = step.to;
        }
    }

    while (--count > 0) {
        if (count % 65536 == 0 && mz_interrupted(context))
            return false;
        uint8_t height = tree->height[queue[count]];
        uint8_t *above = &tree->height[mz_tree_parent(tree, queue[count])];
        if (height >= *above)
            *above = (uint8_t)(height + (height <= MZ_GLANCE));
    }
    mz_tree_trace(tree);
    return true;
}
