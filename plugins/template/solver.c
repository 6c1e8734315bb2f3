/* A solver to start from: spread out from the goal until the start is reached.
 *
 * A solver changes nothing, and simply returns if there is no route. <mazefolio/plugin.h> lists all
 * that it may call. */
#include <mazefolio/plugin.h>

static void solve(mz_job *job)
{
    /* The host frees scratch memory. */
    mz_cell *onward = mz_scratch(job, mz_cell_count(job), sizeof *onward);
    mz_cell *cells = mz_scratch(job, mz_cell_count(job), sizeof *cells);
    uint32_t count = 0;
    cells[count++] = job->goal;
    mz_visit(job, job->goal);

    for (uint32_t next = 0; next < count && !mz_visited(job, job->start); next++) {
        mz_mark(job, cells[next], MZ_DONE); /* marks colour the animation */
        MZ_EACH_PASSAGE (step, job, cells[next]) {
            if (!mz_visited(job, step.to)) {
                mz_visit(job, step.to);
                onward[step.to] = cells[next];
                cells[count++] = step.to;
            }
        }
    }
    if (!mz_visited(job, job->start))
        return;

    cells[0] = job->start;
    for (count = 1; cells[count - 1] != job->goal; count++)
        cells[count] = onward[cells[count - 1]];
    mz_found_route(job, cells, count);
}

MZ_PLUGIN(.name = "template", .kind = MZ_SOLVER, .promise = MZ_PROMISE_SHORTEST,
          .revision = 1, /* raise it whenever a maze would get another route */
          .summary = "Spreads out from the goal", .run = solve);
