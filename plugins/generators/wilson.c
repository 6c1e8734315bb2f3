/* Wilson's: from each cell outside the maze, walk at random until the maze is met, erase the
 * walk's loops, and carve what is left. Every possible maze is equally likely.
 *
 * Remembering only the last way out of each cell erases the loops by itself. */
#include <mazefolio/plugin.h>

/* For the animation only: draws the walk's next step, or rubs out the loop that it closes. The
 * walk so far is the open passages outside the maze. */
static void show_step(mz_job *job, mz_trail trail, mz_cell here, mz_step step)
{
    if (mz_visited(job, step.to) || mz_links(job, step.to) == 0) {
        mz_open(job, step.edge);
        if (!mz_visited(job, step.to))
            mz_mark(job, step.to, MZ_ACTIVE);
        return;
    }
    for (mz_cell cell = step.to; cell != here;) {
        mz_step erased = mz_retrace(job, trail, cell);
        cell = erased.to;
        mz_close(job, erased.edge);
        mz_mark(job, cell, MZ_PLAIN);
    }
}

static void wander(mz_job *job, mz_trail trail, mz_cell here)
{
    mz_mark(job, here, MZ_ACTIVE);
    while (!mz_visited(job, here)) {
        mz_step step = mz_roam(job, &trail, here, true);
        if (mz_watched(job))
            show_step(job, trail, here, step);
        here = step.to;
    }
}

static void carve(mz_job *job)
{
    mz_trail trail = mz_new_trail(job);
    /* Any root gives the same mazes, and one in the middle is met soonest. */
    mz_cell root = mz_cell_count(job) / 2;
    if (job->graph->rows % 2 == 0)
        root -= (job->graph->columns / 2 < root) ? job->graph->columns / 2 : root;
    mz_visit(job, root);
    mz_mark(job, root, MZ_DONE);

    for (mz_cell first = 0; first < mz_cell_count(job); first++) {
        if (mz_visited(job, first))
            continue;
        wander(job, trail, first);
        for (mz_cell here = first; !mz_visited(job, here);) {
            mz_step step = mz_retrace(job, trail, here);
            mz_visit(job, here);
            mz_open(job, step.edge);
            mz_mark(job, here, MZ_DONE);
            here = step.to;
        }
    }
}

MZ_PLUGIN(.name = "wilson", .kind = MZ_GENERATOR, .promise = MZ_PROMISE_PERFECT,
          .traits = MZ_UNIFORM, .revision = 1,
          .summary = "Random walks with their loops erased; every maze is equally likely",
          .account = "A walker sets out from untouched ground and wanders until it bumps into the "
                     "maze. Whenever it crosses its own track, the loop is rubbed out. The track "
                     "that is left becomes a corridor, and the next walker sets out.",
          .look =
              "An even texture that favours no direction, with a mix of short and long dead ends.",
          .cost =
              "The first walks are long and the later ones are short. Time grows a little faster "
              "than the cells. On a long thin grid, it grows with the square of the length.",
          .run = carve);
