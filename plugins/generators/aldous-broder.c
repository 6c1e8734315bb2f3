/* Aldous-Broder: wander at random, and open the way into each cell on the first visit.
 *
 * Every possible maze is equally likely. The walk must cover the whole grid, which makes this the
 * slowest generator; Wilson's gives the same mazes sooner. */
#include <mazefolio/plugin.h>

static void carve(mz_job *job)
{
    mz_cell here = mz_random_cell(job);
    mz_visit(job, here);
    mz_mark(job, here, MZ_DONE);

    for (uint32_t left = mz_cell_count(job) - 1; left > 0;) {
        mz_step step = mz_roam(job, NULL, here, false);
        here = step.to;
        if (!mz_visited(job, here)) {
            mz_visit(job, here);
            mz_open(job, step.edge);
            left--;
        }
        mz_mark(job, here, MZ_CURSOR);
    }
}

MZ_PLUGIN(.name = "aldous-broder", .kind = MZ_GENERATOR, .promise = MZ_PROMISE_PERFECT,
          .traits = MZ_UNIFORM, .revision = 1,
          .summary = "One aimless walk over the whole grid; every maze is equally likely",
          .account = "A walker wanders with no plan, straight through walls. Each time it steps "
                     "into a cell where it has never been, it knocks down the wall behind it. It "
                     "starts quickly, and then takes ages to stumble on the last few cells.",
          .look = "An even texture that favours no direction, exactly like Wilson's.",
          .cost = "It is the slowest generator. A large grid takes about a hundred steps for each "
                  "cell. On a long thin grid, time grows with the square of the length.",
          .run = carve);
