/* What several rules ask of a puzzle, or of the room that it has. */
#ifndef REVIEW_H
#define REVIEW_H

#include <mazefolio/plugin.h>
#include <stdio.h>

static inline uint32_t shortfall(uint32_t have, uint32_t want)
{
    return have < want ? want - have : 0;
}

/* Flaws for a shortfall: `most` for having none of what is wanted, and fewer in proportion. */
static inline uint32_t flaws_for(uint32_t have, uint32_t want, uint32_t most)
{
    return have < want ? most * (want - have) / want : 0;
}

static inline uint32_t whole_root(uint32_t number)
{
    uint32_t root = 0;
    while ((root + 1) * (root + 1) <= number)
        root++;
    return root;
}

static inline bool is_end(const mz_job *job, mz_cell cell)
{
    return cell == job->start || cell == job->goal;
}

/* Reads the option `count`, and refuses it unless each of those things has so many cells. */
static inline uint32_t count_with_room(mz_job *job, uint32_t cells_each, uint32_t least)
{
    uint32_t count = (uint32_t)mz_integer(job, "count"), cells = 0;
    for (mz_cell cell = 0; cell < mz_cell_count(job); cell++)
        cells += mz_links(job, cell) > 0;
    if (count * cells_each <= cells)
        return count;
    char need[200], lower[60] = "";
    if (cells / cells_each >= least)
        snprintf(lower, sizeof lower, "give count=%u, or ", cells / cells_each);
    snprintf(need, sizeof need, "%u cells for count=%u, and this maze has %u; %senlarge the maze",
             count * cells_each, count, cells, lower);
    mz_refuse(job, need);
}

/* One of the passages of a cell that has any. */
static inline mz_step random_passage(mz_job *job, mz_cell cell)
{
    uint32_t links = mz_links(job, cell), skipped = links > 0 ? mz_below(job, links) : 0;
    MZ_EACH_PASSAGE (step, job, cell) {
        if (skipped-- == 0)
            return step;
    }
    return MZ_NO_STEP;
}

#endif
