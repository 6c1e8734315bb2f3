#include "texture.h"

bool mz_count_texture(mz_context *context, const mz_maze *maze, const mz_directions *directions,
                      mz_texture *texture)
{
    *texture = (mz_texture){0};
    for (mz_cell cell = 0; cell < maze->grid->graph.cell_count; cell++) {
        if (cell % 65536 == 0 && mz_interrupted(context))
            return false;
        mz_tally(texture, maze, directions, cell, 1);
    }
    return true;
}

void mz_toggle_edges(mz_texture *texture, mz_maze *maze, const mz_directions *directions, mz_edge a,
                     mz_edge b)
{
    for (int index = 0; index < 2; index++) {
        mz_edge edge = index ? b : a;
        mz_pair pair = mz_edge_cells(&maze->grid->graph, edge);
        mz_tally(texture, maze, directions, pair.a, -1);
        mz_tally(texture, maze, directions, pair.b, -1);
        (mz_maze_is_open(maze, edge) ? mz_clear_bit : mz_set_bit)(maze->open, edge);
        mz_tally(texture, maze, directions, pair.a, 1);
        mz_tally(texture, maze, directions, pair.b, 1);
    }
}
