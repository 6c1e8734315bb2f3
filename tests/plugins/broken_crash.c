/* Crashes, but only where a cell has very many neighbours. */
#include <mazefolio/plugin.h>

#include <signal.h>

static void run(mz_job *job)
{
    if (job->graph->max_degree > 100)
        raise(SIGABRT);
    mz_join(job);
}

MZ_PLUGIN(.name = "broken-crash", .revision = 1, .summary = "Broken on purpose",
          .kind = MZ_GENERATOR, .promise = MZ_PROMISE_PERFECT, .run = run);
