/* Visits, for a generator that asks again and again which neighbours of a cell are unvisited.
 *
 * On a lattice each cell keeps its directions to such neighbours. A question then reads one byte,
 * and not the flags of three rows. On a table these are the usual flags of walk.h. */
#ifndef MZ_GENERATORS_FRESH_WAYS_H
#define MZ_GENERATORS_FRESH_WAYS_H

#include <mazefolio/plugin.h>
#include <string.h>

typedef struct fresh_ways {
    uint8_t *directions; /* by cell, and one step beyond every border; NULL on a table */
    size_t columns;
    bool slanted; /* there are hexagons' directions too */
} fresh_ways;

static inline fresh_ways new_fresh_ways(mz_job *job)
{
    const mz_graph *graph = job->graph;
    if (!graph->directions)
        return (fresh_ways){0};
    size_t margin = (size_t)graph->columns + 1;
    uint8_t *directions = mz_scratch(job, graph->cell_count + 2 * margin, 1);
    memcpy(directions + margin, graph->directions, graph->cell_count);
    /* If any cell has a neighbour on the slant, the second does. */
    bool slanted = graph->columns > 1 && graph->directions[1] >> MZ_SOUTH_WEST & 1;
    return (fresh_ways){directions + margin, graph->columns, slanted};
}

MZ_INLINE void visit(mz_job *job, fresh_ways fresh, mz_cell cell)
{
    if (!fresh.directions) {
        mz_visit(job, cell);
        return;
    }
    uint8_t *here = fresh.directions + cell;
    uint8_t *above = here - fresh.columns, *below = here + fresh.columns;
    here[-1] &= ~(1 << MZ_EAST);
    here[1] &= ~(1 << MZ_WEST);
    above[0] &= ~(1 << MZ_SOUTH);
    below[0] &= ~(1 << MZ_NORTH);
    if (fresh.slanted) {
        above[-1] &= ~(1 << MZ_SOUTH_EAST);
        above[1] &= ~(1 << MZ_SOUTH_WEST);
        below[-1] &= ~(1 << MZ_NORTH_EAST);
        below[1] &= ~(1 << MZ_NORTH_WEST);
    }
}

/* Starts fetching what a question about this cell, if it is not MZ_NONE, will need. */
MZ_INLINE void expect_cell(fresh_ways fresh, mz_cell cell)
{
    if (fresh.directions)
        __builtin_prefetch(fresh.directions + (cell + (cell == MZ_NONE)), 1);
}

/* As mz_step_to_unvisited. */
MZ_INLINE mz_step step_to_unvisited(mz_job *job, fresh_ways fresh, mz_cell cell)
{
    return fresh.directions ? mz_lattice_choose(job, cell, fresh.directions[cell])
                            : mz_step_to_unvisited(job, cell);
}

#endif
