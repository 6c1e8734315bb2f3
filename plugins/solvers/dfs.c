/* Depth-first search: take the first passage not yet tried, and back up when there is none.
 *
 * The stack always holds a way from the start, so at the goal it is the route. */
#include <mazefolio/plugin.h>

static mz_cell untried_neighbor(const mz_job *job, mz_cell cell)
{
    MZ_EACH_PASSAGE (step, job, cell) {
        if (!mz_visited(job, step.to))
            return step.to;
    }
    return MZ_NONE;
}

static void solve(mz_job *job)
{
    mz_cell *stack = mz_scratch(job, mz_cell_count(job), sizeof *stack);
    uint32_t depth = 0;

    for (mz_cell next = job->start;; next = untried_neighbor(job, stack[depth - 1])) {
        if (next == MZ_NONE) {
            mz_mark(job, stack[--depth], MZ_REJECTED);
            if (depth == 0)
                return;
        } else {
            mz_visit(job, next);
            mz_mark(job, next, MZ_ACTIVE);
            stack[depth++] = next;
        }
        mz_mark(job, stack[depth - 1], MZ_CURSOR);
        if (next == job->goal) {
            mz_found_route(job, stack, depth);
            return;
        }
    }
}

MZ_PLUGIN(.name = "dfs", .kind = MZ_SOLVER, .revision = 1, .promise = MZ_PROMISE_ROUTE,
          .traits = MZ_DETERMINISTIC, .summary = "Depth-first search, as with a ball of thread",
          .account = "Follows one passage as far as it goes, and backs up to the last fork at a "
                     "dead end. With loops, its route may be far from the shortest.",
          .look = "One explorer, who crosses out each dead end on the way back.",
          .cost = "Linear time; up to 5 bytes a cell.", .run = solve);
