/* A winding route of an exact length across an open board. */
#ifndef SNAKE_H
#define SNAKE_H

#include <mazefolio/plugin.h>
#include <string.h>

enum { LONGEST_BEND = 9, BENDS_TRIED_A_CELL = 300 };

typedef struct snake {
    mz_cell *cells; /* these are the job's visited ones */
    uint32_t length;
} snake;

/* Each cell's steps from the start. */
static inline uint32_t *steps_from_start(mz_job *job)
{
    uint32_t *steps = mz_scratch(job, mz_cell_count(job), sizeof *steps), count = 1;
    mz_cell *queue = mz_scratch(job, mz_cell_count(job), sizeof *queue);
    memset(steps, 0xff, mz_cell_count(job) * sizeof *steps);
    steps[queue[0] = job->start] = 0;
    for (uint32_t next = 0; next < count; next++) {
        MZ_EACH_STEP (step, job->graph, queue[next]) {
            if (steps[step.to] == MZ_NONE)
                steps[queue[count++] = step.to] = steps[queue[next]] + 1;
        }
    }
    return steps;
}

static inline void set_all_visited(mz_job *job, const mz_cell *cells, uint32_t count, bool visited)
{
    for (uint32_t index = 0; index < count; index++)
        mz_set_visited(job, cells[index], visited);
}

/* Wanders off from one cell of the route, and if that comes back to a later one, goes that way. */
static inline void bend(mz_job *job, snake *own, uint32_t wanted)
{
    uint32_t from = mz_below(job, own->length - 1), span = 1 + mz_below(job, 4), count = 0;
    span = from + span < own->length ? span : 1;
    mz_cell way[LONGEST_BEND], *old = own->cells + from + 1, to = old[span - 1];
    uint32_t least = mz_below(job, span + 2);
    set_all_visited(job, old, span - 1, false);
    bool back = false;
    for (mz_cell here = own->cells[from]; here != MZ_NONE && !back && count < LONGEST_BEND;) {
        back = count >= least && mz_edge_between(job->graph, here, to) != MZ_NONE;
        here = back ? here : mz_step_to_unvisited(job, here).to;
        if (!back && here != MZ_NONE)
            mz_visit(job, way[count++] = here);
    }
    uint32_t length = own->length + count - (span - 1);
    if (!back || length > wanted || length < own->length) {
        set_all_visited(job, way, count, false);
        set_all_visited(job, old, span - 1, true);
        return;
    }
    memmove(old + count, old + span - 1, (own->length - from - span) * sizeof *old);
    memcpy(old, way, count * sizeof *way);
    own->length = length;
}

/* A random neighbour that is nearer the start, and rather one away from the border. */
static inline mz_cell step_back(mz_job *job, mz_cell cell, const uint32_t *steps)
{
    mz_cell best = MZ_NONE;
    uint32_t most = 0;
    MZ_EACH_STEP (step, job->graph, cell) {
        if (steps[step.to] + 1 != steps[cell])
            continue;
        uint32_t merit = 1 + mz_below(job, 100) + (mz_on_border(job, step.to) ? 0 : 70);
        best = merit > most ? step.to : best;
        most = merit > most ? merit : most;
    }
    return best;
}

/* Bends a shortest route from the start until it has the length that is wanted, and a while
 * longer. `cells` has room for that. */
static inline bool lay_snake(mz_job *job, mz_cell *cells, uint32_t wanted, mz_cell goal,
                             const uint32_t *steps)
{
    snake own = {cells, steps[goal] + 1};
    cells[steps[goal]] = goal;
    for (uint32_t index = steps[goal]; index > 0; index--)
        cells[index - 1] = step_back(job, cells[index], steps);
    set_all_visited(job, cells, own.length, true);
    for (uint32_t left = BENDS_TRIED_A_CELL * wanted; left > 0; left--) {
        bend(job, &own, wanted);
        left -= own.length == wanted && left > 10 ? 9 : 0;
    }
    set_all_visited(job, cells, own.length, false);
    return own.length == wanted;
}

#endif
