/* Dijkstra's algorithm: always go on from the cell that is cheapest to reach.
 *
 * A step costs the weight of its edge or of the cell that it enters, as the maze's data gives them.
 * Of two ways that cost the same the shorter is the cheaper, so with no weights the route is the
 * shortest. Sums of doubles round alike on every machine. */
#include "trail.h"

typedef struct way {
    double cost;
    uint32_t steps;
    mz_cell to, from;
} way;

/* A binary heap; that of heap.h has no room for a cost. */
typedef struct queue {
    way *ways;
    size_t count, capacity;
} queue;

static bool is_cheaper(way a, way b)
{
    if (a.cost != b.cost)
        return a.cost < b.cost;
    if (a.steps != b.steps)
        return a.steps < b.steps;
    return a.to != b.to ? a.to < b.to : a.from < b.from;
}

static void push(mz_job *job, queue *waiting, way added)
{
    if (waiting->count == waiting->capacity) {
        waiting->capacity = 2 * waiting->capacity + 64;
        waiting->ways = mz_resize(job, waiting->ways, waiting->capacity, sizeof added);
    }
    size_t place = waiting->count++;
    for (; place > 0 && is_cheaper(added, waiting->ways[(place - 1) / 2]); place = (place - 1) / 2)
        waiting->ways[place] = waiting->ways[(place - 1) / 2];
    waiting->ways[place] = added;
}

static way pop(queue *waiting)
{
    way *ways = waiting->ways, cheapest = ways[0], last = ways[--waiting->count];
    size_t place = 0;
    for (size_t child = 1; child < waiting->count; child = 2 * place + 1) {
        child += is_cheaper(ways[child + 1], ways[child]);
        if (!is_cheaper(ways[child], last))
            break;
        ways[place] = ways[child];
        place = child;
    }
    ways[place] = last;
    return cheapest;
}

static void solve(mz_job *job)
{
    bool by_edge = mz_data_kind_of(job, "weights") == MZ_EDGE_DATA;
    const double *weights = by_edge ? mz_edge_data(job, "weights") : mz_cell_data(job, "weights");
    uint32_t weight_count = by_edge ? job->graph->edge_limit : mz_cell_count(job);
    for (uint32_t id = 0; weights && id < weight_count; id++) {
        if (weights[id] < 0)
            mz_give_up(job, "the data 'weights' must hold no number below 0");
    }

    mz_cell *came_from = mz_scratch(job, mz_cell_count(job), sizeof *came_from);
    queue waiting = {0};
    push(job, &waiting, (way){0, 0, job->start, job->start});
    while (waiting.count > 0) {
        way here = pop(&waiting);
        if (mz_visited(job, here.to))
            continue;
        mz_visit(job, here.to);
        mz_mark(job, here.to, MZ_DONE);
        came_from[here.to] = here.from;
        if (here.to == job->goal) {
            follow_trail(job, came_from);
            return;
        }
        MZ_EACH_PASSAGE (step, job, here.to) {
            if (mz_visited(job, step.to))
                continue;
            double weight = weights ? weights[by_edge ? step.edge : step.to] : 0;
            push(job, &waiting, (way){here.cost + weight, here.steps + 1, step.to, here.to});
            mz_mark(job, step.to, MZ_FRONTIER);
        }
    }
}

MZ_PLUGIN(.name = "dijkstra", .kind = MZ_SOLVER, .revision = 1, .promise = MZ_PROMISE_ROUTE,
          .traits = MZ_DETERMINISTIC, .summary = "The route of least total weight",
          .account = "Goes on from whichever cell is cheapest to reach. A script gives the costs "
                     "as the data `weights`, for cells or for edges; an edge that is not listed is "
                     "free. Among routes of equal cost it takes the shortest.",
          .look = "Water that runs quickly through cheap cells and slowly through costly ones.",
          .cost = "Time n log n; 5 bytes a cell, and 24 for each cell on the frontier.",
          .run = solve);
