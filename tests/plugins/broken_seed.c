/* Ignores its seed. */
#include <mazefolio/plugin.h>

static void run(mz_job *job)
{
    job->random.state = 1;
    mz_join(job);
}

MZ_PLUGIN(.name = "broken-seed", .revision = 1, .summary = "Broken on purpose",
          .kind = MZ_GENERATOR, .promise = MZ_PROMISE_PERFECT, .run = run);
