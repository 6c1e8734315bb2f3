/* A*: always go on from the cell with the least steps so far plus estimated steps to go.
 *
 * The route is the shortest only if the estimate is never too high. No one formula is safe on
 * every grid, so the estimate is measured: if no passage covers more than s by some ruler, a
 * distance of d by that ruler takes at least d / s steps. That holds for any ruler that obeys the
 * triangle inequality, and the best of several is used. */
#include "trail.h"

#include <stdlib.h>

/* A ruler weighs the distances across and down. The first is exact on open square cells, and the
 * next two together on hexagons. */
enum { RULERS = 4 };
static const int64_t weights[RULERS][2] = {{1, 1}, {7, 4}, {0, 1}, {1, 0}};

typedef struct heuristic {
    int64_t longest[RULERS];
    mz_position goal;
} heuristic;

static int64_t measure(int ruler, mz_position a, mz_position b)
{
    return weights[ruler][0] * llabs(a.x - b.x) + weights[ruler][1] * llabs(a.y - b.y);
}

static heuristic calibrate(mz_job *job)
{
    heuristic result = {.goal = mz_position_of(job, job->goal)};
    MZ_EACH_EDGE (edge, job->graph) {
        mz_poll(job);
        if (!mz_is_open(job, edge))
            continue;
        mz_pair cells = mz_edge_cells(job->graph, edge);
        mz_position a = mz_position_of(job, cells.a), b = mz_position_of(job, cells.b);
        for (int ruler = 0; ruler < RULERS; ruler++) {
            if (measure(ruler, a, b) > result.longest[ruler])
                result.longest[ruler] = measure(ruler, a, b);
        }
    }
    return result;
}

static uint32_t estimate(mz_job *job, const heuristic *rulers, mz_cell cell)
{
    mz_position here = mz_position_of(job, cell), goal = rulers->goal;
    int64_t best = 0;
    for (int ruler = 0; ruler < RULERS; ruler++) {
        int64_t longest = rulers->longest[ruler];
        int64_t steps = longest ? (measure(ruler, here, goal) + longest - 1) / longest : 0;
        best = steps > best ? steps : best;
    }
    /* Stairs cover no ground, so they come on top. No route is longer than the maze is large. */
    best += abs(here.floor - goal.floor) + abs(here.wing - goal.wing);
    return best < mz_cell_count(job) ? (uint32_t)best : mz_cell_count(job);
}

static void solve(mz_job *job)
{
    heuristic rulers = calibrate(job);
    mz_cell *came_from = mz_scratch(job, mz_cell_count(job), sizeof *came_from);
    uint32_t *walked = mz_scratch(job, mz_cell_count(job), sizeof *walked); /* cells; 0 if unseen */

    /* Entries are numbered downward, so that of equally good ones the newest is taken. */
    uint32_t ticket = job->graph->edge_count;
    mz_cell *entries = mz_scratch(job, ticket + 1, sizeof *entries);
    mz_heap frontier = {0};
    walked[job->start] = 1;
    entries[ticket] = job->start;
    mz_heap_push(job, &frontier, mz_heap_key(0, ticket));

    while (frontier.count > 0) {
        mz_cell here = entries[(uint32_t)mz_heap_pop(&frontier)];
        if (mz_visited(job, here))
            continue;
        mz_visit(job, here);
        mz_mark(job, here, MZ_DONE);
        mz_mark(job, here, MZ_CURSOR);
        if (here == job->goal) {
            follow_trail(job, came_from);
            return;
        }
        MZ_EACH_PASSAGE (step, job, here) {
            if (walked[step.to] != 0 && walked[step.to] <= walked[here] + 1)
                continue;
            walked[step.to] = walked[here] + 1;
            came_from[step.to] = here;
            entries[--ticket] = step.to;
            uint32_t total = walked[step.to] + estimate(job, &rulers, step.to);
            mz_heap_push(job, &frontier, mz_heap_key(total, ticket));
            mz_mark(job, step.to, MZ_FRONTIER);
        }
    }
}

MZ_PLUGIN(.name = "astar", .kind = MZ_SOLVER, .revision = 1, .promise = MZ_PROMISE_SHORTEST,
          .traits = MZ_DETERMINISTIC, .summary = "A* search, for the shortest route",
          .account = "Goes on from whichever cell promises the shortest whole route. Its estimate "
                     "of the steps to go is measured from the maze's longest passage, so it is "
                     "never too high on any grid.",
          .look = "A flood that leans toward the goal, the more so the more loops there are.",
          .cost = "Time n log n, after one pass over the passages; about 13 bytes a cell.",
          .run = solve);
