/* Carries state from one run to the next. */
#include <mazefolio/plugin.h>

static void run(mz_job *job)
{
    static uint64_t runs;
    job->random.state += ++runs;
    mz_join(job);
}

MZ_PLUGIN(.name = "broken-static", .revision = 1, .summary = "Broken on purpose",
          .kind = MZ_GENERATOR, .promise = MZ_PROMISE_PERFECT, .run = run);
