/* A labyrinth: one route through every cell, with no junction.
 *
 * It takes any such route and scrambles it by backbiting. The far end opens a way to a neighbour,
 * which makes a loop; the neighbour's other passage on that loop closes, which leaves a new end. */
#include "tours.h"

#include <stdlib.h>

#define BITES_PER_CELL 40
#define MOST_EFFORT 60000000 /* cells moved in each phase; a bite reverses part of the route */

typedef struct tour {
    mz_cell *route;
    uint32_t *index_of; /* by cell */
    uint32_t last;
    uint64_t effort;
} tour;

/* The end that a bite at this neighbour of the end would leave. */
static mz_cell end_after(const tour *path, mz_cell bitten)
{
    return path->route[path->index_of[bitten] + 1];
}

static void bite(mz_job *job, tour *path, mz_step step)
{
    mz_cell *route = path->route, end = end_after(path, step.to);
    path->effort += path->last - path->index_of[step.to];
    mz_mark(job, end, MZ_CURSOR);
    if (end == route[path->last])
        return;
    mz_open(job, step.edge);
    mz_close(job, mz_edge_between(job->graph, step.to, end));
    for (uint32_t low = path->index_of[end], high = path->last; low < high; low++, high--) {
        mz_cell cell = route[low];
        route[low] = route[high];
        route[high] = cell;
        path->index_of[route[low]] = low;
        path->index_of[cell] = high;
    }
}

/* The bite that brings the end nearest to the goal. */
static mz_step step_toward_goal(mz_job *job, const tour *path)
{
    mz_position goal = mz_position_of(job, job->goal);
    mz_step best = MZ_NO_STEP;
    int64_t least = INT64_MAX;
    MZ_EACH_STEP (step, job->graph, path->route[path->last]) {
        mz_position end = mz_position_of(job, end_after(path, step.to));
        int64_t distance = llabs(end.x - goal.x) + llabs(end.y - goal.y);
        if (distance < least) {
            least = distance;
            best = step;
        }
    }
    return best;
}

/* Among squares the end keeps its colour on a chessboard, so it may only get next to the goal. */
static void steer(mz_job *job, tour *path, bool beside_will_do)
{
    path->effort = 0;
    bool border = mz_on_border(job, job->goal);
    for (uint64_t left = 2000 + (uint64_t)path->last; left > 0 && path->effort < MOST_EFFORT;
         left--) {
        mz_cell end = path->route[path->last];
        if (end == job->goal || (beside_will_do && touch(job->graph, end, job->goal) &&
                                 mz_on_border(job, end) == border))
            return;
        bite(job, path, mz_below(job, 2) ? step_toward_goal(job, path) : mz_random_step(job, end));
    }
}

static void carve(mz_job *job)
{
    uint32_t count = mz_cell_count(job);
    tour path = {mz_scratch(job, count, sizeof(mz_cell)), mz_scratch(job, count, sizeof(uint32_t)),
                 count - 1, 0};
    if (!find_tour(job, path.route))
        mz_refuse(job, "a grid that one route can cover: square, hex, octagon or polar");
    for (uint32_t index = 1; index < count; index++) {
        path.index_of[path.route[index]] = index;
        mz_open(job, mz_edge_between(job->graph, path.route[index - 1], path.route[index]));
    }
    if (count > 2) {
        for (uint64_t left = (uint64_t)BITES_PER_CELL * count;
             left > 0 && path.effort < MOST_EFFORT; left--)
            bite(job, &path, mz_random_step(job, path.route[path.last]));
        steer(job, &path, false);
        steer(job, &path, true);
    }
    mz_move_ends(job, path.route[0], path.route[path.last]);
}

MZ_PLUGIN(.name = "labyrinth", .kind = MZ_GENERATOR, .promise = MZ_PROMISE_PERFECT,
          .needs = MZ_NEEDS_WHOLE_GRID | MZ_NEEDS_ONE_FLOOR | MZ_NEEDS_NO_PINS,
          .traits = MZ_UNICURSAL, .revision = 1,
          .summary = "One winding route through every cell, with no junction",
          .account =
              "Lay one thread through every cell, and then tangle it. Join its loose end to the "
              "thread in a neighbouring cell, and cut the loop that this makes, which leaves a new "
              "loose end. After thousands of such moves, the end is steered toward the goal.",
          .look = "A single corridor that fills the page. Nobody can get lost.",
          .cost = "Time grows with the square of the cells up to a few thousand; beyond that the "
                  "tangling is cut short, and time grows in step with them.",
          .run = carve);
