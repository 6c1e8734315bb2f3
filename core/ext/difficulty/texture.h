/* A maze's texture: how many of its cells are of each kind. */
#ifndef MZ_TEXTURE_H
#define MZ_TEXTURE_H

#include "core/maze/maze.h"
#include "directions.h"

typedef struct mz_texture {
    int64_t solid;     /* cells with no passage */
    int64_t dead_ends; /* with one */
    int64_t straights; /* with two, in line */
    int64_t bends;     /* with two, at an angle */
    int64_t junctions; /* with more */
} mz_texture;

/* Adds a cell to the counts if `weight` is 1, and takes it from them if -1. */
static inline void mz_tally(mz_texture *texture, const mz_maze *maze,
                            const mz_directions *directions, mz_cell cell, int weight)
{
    mz_edge ways[2] = {MZ_NONE, MZ_NONE};
    uint32_t links = 0;
    MZ_EACH_OPEN_STEP (step, &maze->grid->graph, maze->open, cell)
        ways[links++ % 2] = step.edge;
    if (links == 0)
        texture->solid += weight;
    else if (links == 1)
        texture->dead_ends += weight;
    else if (links > 2)
        texture->junctions += weight;
    else if (abs(mz_turn(directions, cell, ways[0], ways[1])) < MZ_LEAST_TURN)
        texture->straights += weight;
    else
        texture->bends += weight;
}

/* Counts every cell. This fails only when interrupted. */
bool mz_count_texture(mz_context *context, const mz_maze *maze, const mz_directions *directions,
                      mz_texture *texture);

/* Opens whichever of two edges is closed and closes the other, and keeps the counts true. */
void mz_toggle_edges(mz_texture *texture, mz_maze *maze, const mz_directions *directions, mz_edge a,
                     mz_edge b);

#endif
