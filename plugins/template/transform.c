/* A transform to start from: now and then, knock through the end of a dead end.
 *
 * It is given a finished maze, which may have loops, solid cells, pinned passages or no route.
 * <mazefolio/plugin.h> lists all that it may call. */
#include <mazefolio/plugin.h>

static void change(mz_job *job)
{
    mz_chance share = mz_chance_of(mz_number(job, "share"));
    for (mz_cell cell = 0; cell < mz_cell_count(job); cell++) {
        mz_poll(job); /* a long loop must let Ctrl-C stop it */
        if (mz_links(job, cell) != 1 || !mz_happens(job, share))
            continue;
        MZ_EACH_STEP (step, job->graph, cell) {
            if (!mz_is_open(job, step.edge)) {
                mz_mark(job, cell, MZ_CURSOR); /* marks colour the animation */
                mz_open(job, step.edge);
                break;
            }
        }
    }
}

static const mz_option options[] = {
    MZ_SHARE_OPTION("share", 0.5, "the chance that a dead end is opened"),
    {0},
};

MZ_PLUGIN(.name = "template", .kind = MZ_TRANSFORM, .traits = MZ_ONLY_OPENS | MZ_KEEPS_ROUTE,
          .revision = 1, /* raise it whenever a seed would give another maze */
          .summary = "Knocks through dead ends", .options = options, .run = change);
