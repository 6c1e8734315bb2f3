/* Accepts no grid at all. */
#include <mazefolio/plugin.h>

static void run(mz_job *job)
{
    mz_refuse(job, "a miracle");
}

MZ_PLUGIN(.name = "broken-refuses", .revision = 1, .summary = "Broken on purpose",
          .kind = MZ_GENERATOR, .promise = MZ_PROMISE_PERFECT, .run = run);
