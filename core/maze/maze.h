/* A maze: a grid, which of its edges are open, a start and a goal. */
#ifndef MZ_MAZE_H
#define MZ_MAZE_H

#include "core/grid/grid.h"

#include <mazefolio/bits.h>

typedef struct mz_end {
    mz_cell cell;
    uint32_t side; /* the cell's first side that opens the border, or MZ_NONE */
} mz_end;

enum { MZ_MAX_ENTRANCES = 8 };

typedef struct mz_maze {
    mz_grid *grid;
    uint64_t *open;   /* a bit for each edge id */
    uint64_t *pinned; /* the open edges that must stay open; NULL when there are none */
    mz_end start, goal;

    /* Where a solver must choose a way in: all the openings that are offered, the start's among
     * them, in the order of their labels. Any other maze has none. */
    uint32_t entrance_count;
    mz_end entrances[MZ_MAX_ENTRANCES];
} mz_maze;

/* All walls, but for the edges of crossings, of chosen stairs and of a symmetry's axis, which are
 * pinned open. Its ends are the first and the last cell of the floors until they are placed. The
 * maze retains the grid. */
mz_maze *mz_maze_new(mz_context *context, mz_grid *grid);
mz_maze *mz_maze_copy(mz_context *context, const mz_maze *maze);

/* A copy in which only the pinned passages are open. */
mz_maze *mz_maze_copy_uncarved(mz_context *context, const mz_maze *maze);
/* The same maze on its grid turned clockwise about the origin. */
mz_maze *mz_maze_rotate(mz_context *context, const mz_maze *maze, double degrees);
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

/* For MZ_EACH_OPEN_STEP: 1 << direction if a lattice's cell is open that way, and else anything
 * that the cell's directions will mask. */
static inline uint32_t mz_open_toward(const mz_graph *graph, const uint64_t *open, mz_cell cell,
                                      unsigned direction)
{
    mz_edge edge = mz_lattice_step(graph, cell, direction).edge;
    return (uint32_t)mz_bit(open, edge < graph->edge_limit ? edge : 0) << direction;
}

/* On a lattice, looking all ways at once costs less than a branch for each. */
__attribute__((always_inline)) static inline mz_cursor
mz_open_steps_of(const mz_graph *graph, const uint64_t *open, mz_cell cell)
{
    mz_cursor cursor = mz_steps_of(graph, cell);
    if (!graph->directions || !open)
        return cursor;
    uint32_t ways = (uint32_t)(open[cell / 16] >> cell % 16 * 4 & 15) |
                    mz_open_toward(graph, open, cell, MZ_WEST) |
                    mz_open_toward(graph, open, cell, MZ_NORTH);
    if (cursor.next & 0xaa)
        ways |= mz_open_toward(graph, open, cell, MZ_NORTH_WEST) |
                mz_open_toward(graph, open, cell, MZ_NORTH_EAST);
    cursor.next &= ways;
    return cursor;
}

/* As MZ_EACH_STEP, over the edges in the set `open`, which must not change meanwhile. NULL stands
 * for every edge. */
#define MZ_EACH_OPEN_STEP(step, graph, open, cell)                                            \
    for (mz_cursor step##_cursor = mz_open_steps_of(graph, open, cell),                       \
                   *step##_once = &step##_cursor;                                             \
         step##_once; step##_once = NULL)                                                     \
        for (mz_step step; (step = mz_next_step(graph, cell, &step##_cursor)).to != MZ_NONE;) \
            if (!(graph)->directions && (open) && !mz_bit(open, (step).edge)) {               \
            } else

/* Whether its grid has a symmetry, and no passage has been opened, closed or pinned against it. */
bool mz_maze_is_symmetric(const mz_maze *maze);

/* How many passages leave a cell. */
uint32_t mz_maze_links(const mz_maze *maze, mz_cell cell);

/* Whether a cell has no passage and is not an end. */
bool mz_maze_is_solid(const mz_maze *maze, mz_cell cell);

/* An end's gap in the border, as one side. On a smooth outline it takes several of the cell's short
 * sides; `count`, unless NULL, is set to how many. The end must have a side. */
mz_side mz_opening(const mz_grid *grid, mz_end end, uint32_t *count);

/* Whether a side is open to a neighbour, or is the opening of an end or an entrance. */
bool mz_maze_side_is_open(const mz_maze *maze, mz_cell cell, uint32_t index, const mz_side *side);

/* A hash of the passages, as pairs of cells. It does not depend on the graph's storage. */
uint64_t mz_maze_fingerprint(const mz_maze *maze);

#endif
