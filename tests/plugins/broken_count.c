/* Promises a perfect maze, and leaves every wall standing. */
#include <mazefolio/plugin.h>

static void run(mz_job *job)
{
    mz_poll(job);
}

MZ_PLUGIN(.name = "broken-count", .revision = 1, .summary = "Broken on purpose",
          .kind = MZ_GENERATOR, .promise = MZ_PROMISE_PERFECT, .run = run);
