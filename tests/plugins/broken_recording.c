/* Makes another maze while it is being recorded. */
#include <mazefolio/plugin.h>

static void run(mz_job *job)
{
    job->random.state += job->recording;
    mz_join(job);
}

MZ_PLUGIN(.name = "broken-recording", .revision = 1, .summary = "Broken on purpose",
          .kind = MZ_GENERATOR, .promise = MZ_PROMISE_PERFECT, .run = run);
