/* Ends the whole program, and as if all were well. */
#include <mazefolio/plugin.h>

#include <stdlib.h>

static void run(mz_job *job)
{
    mz_join(job);
    _Exit(0);
}

MZ_PLUGIN(.name = "broken-exit", .revision = 1, .summary = "Broken on purpose",
          .kind = MZ_GENERATOR, .promise = MZ_PROMISE_PERFECT, .run = run);
