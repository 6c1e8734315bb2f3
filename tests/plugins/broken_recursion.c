/* Right on small grids, but recurses once for each cell of a corridor. */
#include <mazefolio/plugin.h>

static void dig(mz_job *job, mz_cell cell)
{
    mz_visit(job, cell);
    for (mz_step step; (step = mz_step_to_unvisited(job, cell)).to != MZ_NONE;) {
        mz_open(job, step.edge);
        dig(job, step.to);
    }
}

static void run(mz_job *job)
{
    dig(job, job->start);
}

MZ_PLUGIN(.name = "broken-recursion", .revision = 1, .summary = "Broken on purpose",
          .kind = MZ_GENERATOR, .promise = MZ_PROMISE_PERFECT, .run = run);
