/* Lengthening a route by detours. Two branches that leave the route and touch become a detour when
 * the wall between them opens and a passage of the route between their roots closes. That moves two
 * walls however long the detour is, so the corridors keep to the picture's lines. */
#include "photo.h"

#include "core/maze/search.h"

#include <stdlib.h>
#include <string.h>

/* After so many cells have been visited the route has spread, and plain tuning does the rest. */
#define BUDGET 40000000
#define FEWEST_DETOURS 60

/* How a cell hangs from the route. */
typedef struct perch {
    uint32_t root;  /* the place on the route where its branch leaves; MZ_NONE if out of reach */
    uint32_t depth; /* 0 on the route */
    uint64_t worth; /* of the way to it: the sum of the squares of its cells' remoteness */
} perch;

typedef struct tourist {
    mz_maze *maze;
    const uint8_t *grain;
    mz_route route;
    mz_cell *queue;
    uint32_t *remoteness; /* by cell: the steps to the route if there were no walls */
    perch *perches;
} tourist;

static void find_remoteness(tourist *job)
{
    const mz_graph *graph = &job->maze->grid->graph;
    uint32_t count = job->route.length;
    memset(job->remoteness, 0xff, graph->cell_count * sizeof *job->remoteness);
    for (uint32_t place = 0; place < count; place++)
        job->remoteness[job->queue[place] = job->route.cells[place]] = 0;
    for (uint32_t next = 0; next < count; next++) {
        mz_cell cell = job->queue[next];
        MZ_EACH_STEP (step, graph, cell) {
            if (job->remoteness[step.to] == MZ_NONE)
                job->remoteness[job->queue[count++] = step.to] = job->remoteness[cell] + 1;
        }
    }
}

static void find_perches(tourist *job)
{
    const mz_graph *graph = &job->maze->grid->graph;
    uint32_t count = job->route.length;
    for (mz_cell cell = 0; cell < graph->cell_count; cell++)
        job->perches[cell].root = MZ_NONE;
    for (uint32_t place = 0; place < count; place++)
        job->perches[job->queue[place] = job->route.cells[place]] = (perch){place, 0, 0};
    for (uint32_t next = 0; next < count; next++) {
        mz_cell cell = job->queue[next];
        perch from = job->perches[cell];
        MZ_EACH_OPEN_STEP (step, graph, job->maze->open, cell) {
            uint64_t far = job->remoteness[step.to];
            if (job->perches[step.to].root == MZ_NONE)
                job->perches[job->queue[count++] = step.to] =
                    (perch){from.root, from.depth + 1, from.worth + far * far};
        }
    }
}

/* The wall whose detour reaches the remotest parts for its length, gives up little of the route,
 * and goes least against the grain. MZ_NONE if no detour adds `most` cells or fewer. */
static mz_edge choose_wall(const tourist *job, uint32_t most)
{
    const mz_graph *graph = &job->maze->grid->graph;
    mz_edge best = MZ_NONE;
    double best_merit = 0;
    MZ_EACH_EDGE (edge, graph) {
        mz_pair cells = mz_edge_cells(graph, edge);
        perch a = job->perches[cells.a], b = job->perches[cells.b];
        if (a.root == b.root || a.root == MZ_NONE || b.root == MZ_NONE)
            continue;
        uint32_t added = a.depth + b.depth;
        uint32_t lost = (a.root < b.root ? b.root - a.root : a.root - b.root) - 1;
        if (added <= lost || added - lost > most)
            continue;
        double worth = (double)(a.worth + b.worth) / (added + 8) * (added - lost) / (added + lost);
        double merit = worth / (100 + job->grain[edge]);
        if (merit > best_merit) {
            best_merit = merit;
            best = edge;
        }
    }
    return best;
}

/* The passage between two places on the route that goes most against the grain. */
static mz_edge choose_passage(const tourist *job, uint32_t first, uint32_t last)
{
    mz_edge worst = MZ_NONE;
    for (uint32_t place = first; place < last; place++) {
        MZ_EACH_OPEN_STEP (step, &job->maze->grid->graph, job->maze->open,
                           job->route.cells[place]) {
            if (step.to == job->route.cells[place + 1] &&
                (worst == MZ_NONE || job->grain[step.edge] > job->grain[worst]))
                worst = step.edge;
        }
    }
    return worst;
}

static bool add_detour(tourist *job, uint32_t most)
{
    find_remoteness(job);
    find_perches(job);
    mz_edge wall = choose_wall(job, most);
    if (wall == MZ_NONE)
        return false;
    mz_pair cells = mz_edge_cells(&job->maze->grid->graph, wall);
    uint32_t a = job->perches[cells.a].root, b = job->perches[cells.b].root;
    mz_clear_bit(job->maze->open, choose_passage(job, a < b ? a : b, a < b ? b : a));
    mz_set_bit(job->maze->open, wall);
    return true;
}

bool mz_tour(mz_context *context, mz_maze *maze, const uint8_t *grain, uint32_t length,
             uint64_t *steps)
{
    MZ_LOCAL_ARENA(arena, context);
    uint32_t cells = maze->grid->graph.cell_count;
    tourist job = {.maze = maze, .grain = grain};
    job.queue = mz_take(&arena, cells, sizeof *job.queue);
    job.remoteness = mz_take(&arena, cells, sizeof *job.remoteness);
    job.perches = mz_take(&arena, cells, sizeof *job.perches);
    if (arena.failed)
        return false;
    *steps = 0;
    bool going = !maze->pinned;
    for (uint32_t detours = 0; going && (*steps < BUDGET || detours < FEWEST_DETOURS); detours++) {
        if (mz_interrupted(context) ||
            !mz_shortest_route(context, maze, maze->start.cell, maze->goal.cell, &job.route))
            return false;
        going = job.route.length > 0 && job.route.length < length &&
                add_detour(&job, length - job.route.length);
        free(job.route.cells);
        *steps += 8 * (uint64_t)cells;
    }
    return true;
}
