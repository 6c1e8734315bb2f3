/* Opens the right number of passages, but the first ones that it meets. */
#include <mazefolio/plugin.h>

static void run(mz_job *job)
{
    uint32_t left = mz_cell_count(job) - 1;
    MZ_EACH_EDGE (edge, job->graph) {
        if (left > 0) {
            mz_open(job, edge);
            left--;
        }
    }
}

MZ_PLUGIN(.name = "broken-loop", .revision = 1, .summary = "Broken on purpose",
          .kind = MZ_GENERATOR, .promise = MZ_PROMISE_PERFECT, .run = run);
