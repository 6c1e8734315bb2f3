/* Cells scattered evenly but at random over each floor, by throwing darts. */
#ifndef MZ_GENERATORS_SCATTER_H
#define MZ_GENERATORS_SCATTER_H

#include <mazefolio/plugin.h>
#include <stdlib.h>

#define CELL_WIDTH 1024 /* in an mz_position */

/* Marks as taken the cells that lie within `reach` of one, on its floor. */
static inline void take_around(mz_job *job, uint32_t *taken, mz_cell *queue, mz_cell cell,
                               int64_t reach)
{
    mz_position middle = mz_position_of(job, cell);
    uint32_t count = 0, label = cell + 1;
    queue[count++] = cell;
    taken[cell] = label;
    for (uint32_t next = 0; next < count; next++) {
        MZ_EACH_STEP (step, job->graph, queue[next]) {
            if (taken[step.to] == label)
                continue;
            mz_position at = mz_position_of(job, step.to);
            int64_t x = llabs(at.x - middle.x), y = llabs(at.y - middle.y);
            if (x > reach || y > reach || x * x + y * y >= reach * reach ||
                at.floor != middle.floor || at.wing != middle.wing)
                continue;
            taken[step.to] = label;
            queue[count++] = step.to;
        }
        mz_poll(job);
    }
}

/* Cells that lie about `spacing` cells apart, and none close to the border. */
static inline const mz_cell *scatter(mz_job *job, int64_t spacing, uint32_t *found)
{
    uint32_t count = mz_cell_count(job);
    uint32_t *taken = mz_scratch(job, count, sizeof *taken);
    mz_cell *queue = mz_scratch(job, count, sizeof *queue);
    mz_cell *darts = mz_scratch(job, count, sizeof *darts);
    for (mz_cell cell = 0; cell < count; cell++) {
        darts[cell] = cell;
        if (mz_on_border(job, cell))
            take_around(job, taken, queue, cell, spacing * CELL_WIDTH / 4);
        mz_poll(job);
    }
    mz_shuffle(job, darts, count);
    *found = 0;
    for (uint32_t index = 0; index < count; index++) {
        if (!taken[darts[index]]) {
            take_around(job, taken, queue, darts[index], spacing * CELL_WIDTH * 5 / 6);
            darts[(*found)++] = darts[index];
        }
    }
    return darts;
}

#endif
