/* Hunt-and-kill: walk into unvisited cells until stuck, then hunt from the top for the first
 * unvisited cell beside the maze, join it on, and walk from there. */
#include "frontier.h"

/* For the animation only: the finished walk fades, and the hunt runs along the row to its prey. */
static void show_hunt(mz_job *job, const mz_cell *walk, uint32_t length, mz_cell prey)
{
    while (length > 0)
        mz_mark(job, walk[--length], MZ_DONE);
    mz_cell cell = prey;
    while (cell > 0 && mz_place_of(job->graph, cell - 1).row == mz_place_of(job->graph, prey).row)
        cell--;
    for (; cell <= prey; cell++)
        mz_mark(job, cell, MZ_CURSOR);
}

/* Walks from a cell into unvisited ones until it is stuck. Lists the cells, and counts them. */
static uint32_t walk_from(mz_job *job, mz_cell here, frontier *beside, mz_cell *walk)
{
    for (uint32_t length = 0;;) {
        mz_visit(job, here);
        advance_frontier(job, beside, here);
        mz_mark(job, here, MZ_ACTIVE);
        walk[length++] = here;

        mz_step step = mz_step_to_unvisited(job, here);
        if (step.to == MZ_NONE)
            return length;
        mz_open(job, step.edge);
        here = step.to;
    }
}

static void carve(mz_job *job)
{
    frontier beside = new_frontier(job);
    mz_cell *walk = mz_scratch(job, mz_cell_count(job), sizeof *walk);
    uint32_t length = walk_from(job, mz_random_cell(job), &beside, walk);

    for (uint32_t visited = length; visited < mz_cell_count(job); visited += length) {
        mz_cell prey = first_of_frontier(job, &beside);
        if (mz_watched(job))
            show_hunt(job, walk, length, prey);
        mz_open(job, mz_step_to_visited(job, prey).edge);
        length = walk_from(job, prey, &beside, walk);
    }
}

MZ_PLUGIN(.name = "hunt-and-kill", .kind = MZ_GENERATOR, .promise = MZ_PROMISE_PERFECT,
          .revision = 1, .summary = "Walk until stuck, then hunt for a new place to start",
          .account = "A digger tunnels at random into untouched ground until it is boxed in. Then "
                     "it scans the grid from the top, like reading a page, for the first untouched "
                     "cell next to the maze, joins that on and digs from there.",
          .look = "Long winding corridors and few dead ends, with a shorter solution than the "
                  "backtracker's.",
          .cost = "Time and memory grow in step with the cells.", .run = carve);
