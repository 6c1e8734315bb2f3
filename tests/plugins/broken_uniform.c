/* Claims that Kruskal's algorithm makes all mazes equally often. */
#include <mazefolio/plugin.h>

static void run(mz_job *job)
{
    mz_join(job);
}

MZ_PLUGIN(.name = "broken-uniform", .revision = 1, .summary = "Broken on purpose",
          .kind = MZ_GENERATOR, .promise = MZ_PROMISE_PERFECT, .traits = MZ_UNIFORM, .run = run);
