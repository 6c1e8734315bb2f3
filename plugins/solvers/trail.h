/* A search that notes where it entered each cell from, and the breadth-first search built on it. */
#ifndef MZ_SOLVERS_TRAIL_H
#define MZ_SOLVERS_TRAIL_H

#include <mazefolio/plugin.h>

/* Hands in the route that leads back from the goal. */
static inline void follow_trail(mz_job *job, const mz_cell *came_from)
{
    uint32_t length = 1;
    for (mz_cell cell = job->goal; cell != job->start; cell = came_from[cell])
        length++;
    mz_cell *route = mz_scratch(job, length, sizeof *route);
    mz_cell cell = job->goal;
    for (uint32_t index = length; index-- > 0; cell = came_from[cell])
        route[index] = cell;
    mz_found_route(job, route, length);
}

/* Finds the shortest route through the cells not yet visited: cells leave the queue in order of
 * their distance from the start. */
static inline void search_breadth_first(mz_job *job)
{
    mz_cell *came_from = mz_scratch(job, mz_cell_count(job), sizeof *came_from);
    mz_cell *queue = mz_scratch(job, mz_cell_count(job), sizeof *queue);
    uint32_t count = 0;
    queue[count++] = job->start;
    mz_visit(job, job->start);

    for (uint32_t next = 0; next < count; next++) {
        mz_cell here = queue[next];
        mz_mark(job, here, MZ_DONE);
        if (here == job->goal) {
            follow_trail(job, came_from);
            return;
        }
        MZ_EACH_PASSAGE (step, job, here) {
            if (mz_visited(job, step.to))
                continue;
            mz_visit(job, step.to);
            mz_mark(job, step.to, MZ_FRONTIER);
            came_from[step.to] = here;
            queue[count++] = step.to;
        }
    }
}

#endif
