/* A maze: a grid, which of its edges are open, a start and a goal. */
#ifndef MZ_MAZE_H
#define MZ_MAZE_H

#include "grid.h"

#include <mazefolio/bits.h>

typedef struct mz_end {
    mz_cell cell;
    uint32_t side; /* the cell's first side that opens the border, or MZ_NONE */
} mz_end;

typedef struct mz_maze {
    mz_grid *grid;
    uint64_t *open;   /* a bit for each edge id */
    uint64_t *pinned; /* the open edges that must stay open; NULL when there are none */
    mz_end start, goal;
} mz_maze;

/* All walls, but for the edges of crossings, which are pinned open. Its ends are the first and
 * the last cell of the floors until they are placed. The maze retains the grid. */
mz_maze *mz_maze_new(mz_context *context, mz_grid *grid);
mz_maze *mz_maze_copy(mz_context *context, const mz_maze *maze);
void mz_maze_free(mz_maze *maze); /* accepts NULL */

/* Opens an edge for good. */
bool mz_maze_pin(mz_context *context, mz_maze *maze, mz_edge edge);

static inline bool mz_maze_is_open(const mz_maze *maze, mz_edge edge)
{
    return mz_bit(maze->open, edge);
}

static inline bool mz_maze_is_pinned(const mz_maze *maze, mz_edge edge)
{
    return maze->pinned && mz_bit(maze->pinned, edge);
}

/* How many passages leave a cell. */
uint32_t mz_maze_links(const mz_maze *maze, mz_cell cell);

/* Whether a cell has no passage and is not an end. */
bool mz_maze_is_solid(const mz_maze *maze, mz_cell cell);

/* An end's gap in the border, as one side. On a smooth outline it takes several of the cell's short
 * sides; `count`, unless NULL, is set to how many. The end must have a side. */
mz_side mz_opening(const mz_grid *grid, mz_end end, uint32_t *count);

/* Whether a side is open to a neighbour, or is the opening of an end. */
bool mz_maze_side_is_open(const mz_maze *maze, mz_cell cell, uint32_t index, const mz_side *side);

/* A hash of the passages, as pairs of cells. It does not depend on the graph's storage. */
uint64_t mz_maze_fingerprint(const mz_maze *maze);

#endif
