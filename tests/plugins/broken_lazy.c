/* A solver that promises a route, and never looks for one. */
#include <mazefolio/plugin.h>

static void run(mz_job *job)
{
    mz_poll(job);
}

MZ_PLUGIN(.name = "broken-lazy", .revision = 1, .summary = "Broken on purpose", .kind = MZ_SOLVER,
          .promise = MZ_PROMISE_ROUTE, .run = run);
