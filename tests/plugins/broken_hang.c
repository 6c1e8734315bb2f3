/* Never returns from a grid of one cell. */
#include <mazefolio/plugin.h>

static void run(mz_job *job)
{
    for (volatile uint32_t cells = mz_cell_count(job); cells == 1;) {
    }
    mz_join(job);
}

MZ_PLUGIN(.name = "broken-hang", .revision = 1, .summary = "Broken on purpose",
          .kind = MZ_GENERATOR, .promise = MZ_PROMISE_PERFECT, .run = run);
