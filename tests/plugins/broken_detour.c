/* A depth-first solver that promises the shortest route. */
#include <mazefolio/plugin.h>

static void run(mz_job *job)
{
    mz_cell *stack = mz_scratch(job, mz_cell_count(job), sizeof *stack);
    uint32_t depth = 1;
    stack[0] = job->start;
    while (depth > 0 && stack[depth - 1] != job->goal) {
        mz_cell next = MZ_NONE;
        mz_visit(job, stack[depth - 1]);
        MZ_EACH_PASSAGE (step, job, stack[depth - 1])
            next = mz_visited(job, step.to) ? next : step.to;
        if (next == MZ_NONE)
            depth--;
        else
            stack[depth++] = next;
    }
    if (depth > 0)
        mz_found_route(job, stack, depth);
}

MZ_PLUGIN(.name = "broken-detour", .revision = 1, .summary = "Broken on purpose", .kind = MZ_SOLVER,
          .promise = MZ_PROMISE_SHORTEST, .run = run);
