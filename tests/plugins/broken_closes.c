/* A transform that claims only to open, and closes the start's passages. */
#include <mazefolio/plugin.h>

static void run(mz_job *job)
{
    MZ_EACH_PASSAGE (step, job, job->start) {
        if (!mz_is_pinned(job, step.edge))
            mz_close(job, step.edge);
    }
}

MZ_PLUGIN(.name = "broken-closes", .revision = 1, .summary = "Broken on purpose",
          .kind = MZ_TRANSFORM, .traits = MZ_ONLY_OPENS | MZ_DETERMINISTIC, .run = run);
