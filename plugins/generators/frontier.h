/* The unvisited cells beside the maze, as a set that can give its first in reading order.
 *
 * Scanning the whole grid for that cell each time would take quadratic time. The set has a bit for
 * each cell, and is searched 64 at a time, from the earliest that it may hold. */
#ifndef MZ_GENERATORS_FRONTIER_H
#define MZ_GENERATORS_FRONTIER_H

#include <mazefolio/plugin.h>
#include <string.h>

typedef struct frontier {
    uint64_t *cells;
    mz_cell earliest; /* none comes before this one */
    mz_cell finished; /* every cell before this one is visited */
} frontier;

static inline frontier new_frontier(mz_job *job)
{
    return (frontier){mz_scratch_bits(job, mz_cell_count(job)), mz_cell_count(job), 0};
}

/* On a lattice every cell but the first has an earlier neighbour. So once the first is visited, the
 * earliest unvisited cell is always beside the maze, and the set need not be kept up. */
static inline bool follows_reading_order(const mz_job *job)
{
    return job->graph->directions && mz_visited(job, 0);
}

/* Takes out a cell that has just been visited, and puts in its unvisited neighbours. */
static inline void advance_frontier(const mz_job *job, frontier *beside, mz_cell cell)
{
    if (follows_reading_order(job))
        return;
    mz_clear_bit(beside->cells, cell);
    MZ_EACH_STEP (step, job->graph, cell) {
        bool fresh = !mz_visited(job, step.to);
        beside->cells[step.to / 64] |= (uint64_t)fresh << step.to % 64;
        beside->earliest =
            mz_either(fresh & (step.to < beside->earliest), step.to, beside->earliest);
    }
}

/* The frontier must not be empty. */
static inline mz_cell first_of_frontier(const mz_job *job, frontier *beside)
{
    if (follows_reading_order(job)) {
        const bool *from = job->visited + beside->finished;
        const bool *found = memchr(from, false, mz_cell_count(job) - beside->finished);
        return beside->finished = (mz_cell)(found - job->visited);
    }
    uint32_t word = beside->earliest / 64;
    while (!beside->cells[word])
        word++;
    return beside->earliest = 64 * word + (uint32_t)__builtin_ctzll(beside->cells[word]);
}

#endif
