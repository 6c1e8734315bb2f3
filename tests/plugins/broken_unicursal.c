/* Claims to make no junction. */
#include <mazefolio/plugin.h>

static void run(mz_job *job)
{
    mz_join(job);
}

MZ_PLUGIN(.name = "broken-unicursal", .revision = 1, .summary = "Broken on purpose",
          .kind = MZ_GENERATOR, .promise = MZ_PROMISE_PERFECT, .traits = MZ_UNICURSAL, .run = run);
