#include "texture.h"

bool mz_count_texture(mz_context *context, const mz_maze *maze, const mz_compass *compass,
                      mz_texture *texture)
{
    *texture = (mz_texture){0};
    for (mz_cell cell = 0; cell < maze->grid->graph.cell_count; cell++) {
        if (cell % 65536 == 0 && mz_interrupted(context))
            return false;
        mz_tally(texture, maze, compass, cell, 1);
    }
    return true;
}

void mz_toggle_edge(mz_texture *texture, mz_maze *maze, const mz_compass *compass, mz_edge edge)
{
    mz_pair pair = mz_edge_cells(&maze->grid->graph, edge);
    mz_tally(texture, maze, compass, pair.a, -1);
    mz_tally(texture, maze, compass, pair.b, -1);
    if (mz_maze_is_open(maze, edge))
        mz_clear_bit(maze->open, edge);
    else
        mz_set_bit(maze->open, edge);
    mz_tally(texture, maze, compass, pair.a, 1);
    mz_tally(texture, maze, compass, pair.b, 1);
}
