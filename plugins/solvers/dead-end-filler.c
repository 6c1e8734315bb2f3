/* Dead-end filling: fill each dead end back to its fork, until no dead end is left.
 *
 * In a perfect maze only the route remains. Loops cannot be filled, so the route is read off what
 * remains by a breadth-first search. Filled cells count as visited. */
#include "trail.h"

/* The only cell that can still be reached from a dead end, or MZ_NONE if this is not one. */
static mz_cell only_way_out(const mz_job *job, mz_cell cell)
{
    if (mz_visited(job, cell) || cell == job->start || cell == job->goal)
        return MZ_NONE;
    mz_cell found = MZ_NONE;
    MZ_EACH_PASSAGE (step, job, cell) {
        if (mz_visited(job, step.to))
            continue;
        if (found != MZ_NONE)
            return MZ_NONE;
        found = step.to;
    }
    return found;
}

static void solve(mz_job *job)
{
    for (mz_cell tip = 0; tip < mz_cell_count(job); tip++) {
        mz_poll(job);
        for (mz_cell here = tip, next; (next = only_way_out(job, here)) != MZ_NONE; here = next) {
            mz_visit(job, here);
            mz_mark(job, here, MZ_REJECTED);
        }
    }
    search_breadth_first(job);
}

MZ_PLUGIN(.name = "dead-end-filler", .kind = MZ_SOLVER, .revision = 1,
          .promise = MZ_PROMISE_SHORTEST, .traits = MZ_DETERMINISTIC,
          .summary = "Fills in dead ends until the route remains",
          .account = "Sees the whole maze at once, and fills every dead end back to its fork. "
                     "Where loops remain, it takes the shortest way through them.",
          .look = "The wrong turns silt up from the top down, and the route is left clear.",
          .cost = "Linear time; up to 9 bytes a cell.", .run = solve);
