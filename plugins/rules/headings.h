/* The straight lines of a grid of whole squares or hexagons. */
#ifndef HEADINGS_H
#define HEADINGS_H

#include <mazefolio/plugin.h>
#include <stdlib.h>

enum { MOST_HEADINGS = 6 };

typedef struct headings {
    uint32_t count;
    mz_position ways[MOST_HEADINGS];
    mz_step (*steps)[MOST_HEADINGS]; /* by cell and heading; to MZ_NONE at the border */
} headings;

/* Positions are rounded, so two steps in one direction may differ by a unit or two. */
static inline bool is_same_way(mz_position a, mz_position b)
{
    return llabs(a.x - b.x) + llabs(a.y - b.y) < 8;
}

static inline headings find_headings(mz_job *job, uint32_t most)
{
    headings found = {.steps = mz_scratch(job, mz_cell_count(job), sizeof *found.steps)};
    for (mz_cell cell = 0; cell < mz_cell_count(job); cell++) {
        for (uint32_t heading = 0; heading < MOST_HEADINGS; heading++)
            found.steps[cell][heading] = MZ_NO_STEP;
        MZ_EACH_STEP (step, job->graph, cell) {
            mz_position from = mz_position_of(job, cell), to = mz_position_of(job, step.to);
            mz_position way = {.x = to.x - from.x, .y = to.y - from.y};
            uint32_t heading = 0;
            while (heading < found.count && !is_same_way(found.ways[heading], way))
                heading++;
            if (heading == most)
                mz_refuse(job, "whole cells, which lie in straight lines");
            if (heading == found.count)
                found.ways[found.count++] = way;
            found.steps[cell][heading] = step;
        }
    }
    return found;
}

#endif
