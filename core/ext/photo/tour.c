/* Spreading a route by detours. Two branches that leave the route and touch become a detour when
 * the wall between them opens and a passage of the route between their roots closes. That moves two
 * walls however long the detour is, so the corridors keep to the picture's lines.
 *
 * Detours are added until the route is long enough. Then it is traded: an excursion to some far
 * part or a short cut through a crowded one, and what it takes to get the length right again. A
 * trade is kept if it leaves less of the maze far from the route. */
#include "photo.h"

#include "core/maze/search.h"

#include <stdlib.h>
#include <string.h>

/* After so many cells have been visited the route has spread, and plain tuning does the rest. */
#define BUDGET 40000000
#define FEWEST_DETOURS 60

#define TRADES 60
#define NEAR 2 /* steps; a route that comes so near to every cell can spread no more */

/* How a cell hangs from the route. */
typedef struct perch {
    uint32_t root;  /* the place on the route where its branch leaves; MZ_NONE if out of reach */
    uint32_t depth; /* 0 on the route */
    double worth;   /* of the way to it: the sum of its cells' neglect */
} perch;

/* Where a cell lies if walls are ignored. */
typedef struct bearing {
    uint32_t place, steps; /* the nearest place on the route, and how far that is */
} bearing;

typedef struct tourist {
    mz_context *context;
    mz_maze *maze;
    const uint8_t *grain;
    uint32_t length; /* that is wanted */
    uint64_t steps, budget;
    uint64_t *tried; /* the walls whose trades did not help */

    /* What `survey` finds. */
    mz_route route;
    mz_cell *queue;
    bearing *bearings;
    perch *perches;
    double *served; /* by place: the cells that are nearest to the places before it */
    double neglect; /* of all cells */
    uint32_t farthest;
} tourist;

/* It rises steeply, so that one forgotten corner outweighs much that is a little way off. */
static double neglect_at(double steps)
{
    return steps * steps * steps;
}

static void find_bearings(tourist *job)
{
    const mz_graph *graph = &job->maze->grid->graph;
    uint32_t count = job->route.length;
    memset(job->bearings, 0xff, graph->cell_count * sizeof *job->bearings);
    memset(job->served, 0, (count + 1) * sizeof *job->served);
    job->neglect = 0;
    for (uint32_t place = 0; place < count; place++)
        job->bearings[job->queue[place] = job->route.cells[place]] = (bearing){place, 0};
    for (uint32_t next = 0; next < count; next++) {
        bearing from = job->bearings[job->queue[next]];
        job->served[from.place + 1]++;
        job->neglect += neglect_at(from.steps);
        job->farthest = from.steps;
        MZ_EACH_STEP (step, graph, job->queue[next]) {
            if (job->bearings[step.to].place == MZ_NONE)
                job->bearings[job->queue[count++] = step.to] =
                    (bearing){from.place, from.steps + 1};
        }
    }
    for (uint32_t place = 0; place < job->route.length; place++)
        job->served[place + 1] += job->served[place];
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
            double worth = from.worth + neglect_at(job->bearings[step.to].steps);
            if (job->perches[step.to].root == MZ_NONE)
                job->perches[job->queue[count++] = step.to] =
                    (perch){from.root, from.depth + 1, worth};
        }
    }
}

static bool survey(tourist *job)
{
    const mz_maze *maze = job->maze;
    free(job->route.cells);
    job->route = (mz_route){0};
    job->steps += 8 * (uint64_t)maze->grid->graph.cell_count;
    if (mz_interrupted(job->context) ||
        !mz_shortest_route(job->context, maze, maze->start.cell, maze->goal.cell, &job->route))
        return false;
    find_bearings(job);
    find_perches(job);
    return true;
}

/* What opening a wall would do to the route. All is zero if it would do nothing. */
typedef struct bypass {
    uint32_t first, last; /* the places where it leaves and comes back */
    uint32_t added, lost; /* cells */
    double worth;
} bypass;

static bypass bypass_at(const tourist *job, mz_edge wall)
{
    mz_pair cells = mz_edge_cells(&job->maze->grid->graph, wall);
    perch a = job->perches[cells.a], b = job->perches[cells.b];
    if (a.root == b.root || a.root == MZ_NONE || b.root == MZ_NONE)
        return (bypass){0};
    uint32_t first = a.root < b.root ? a.root : b.root, last = a.root ^ b.root ^ first;
    return (bypass){first, last, a.depth + b.depth, last - first - 1, a.worth + b.worth};
}

typedef double judge(const tourist *job, mz_edge wall, bypass way);

/* A good detour reaches far for its length, gives up little, and goes with the grain. */
static double as_detour(const tourist *job, mz_edge wall, bypass way)
{
    if (way.added <= way.lost || job->route.length + way.added - way.lost > job->length)
        return 0;
    double kept = (double)(way.added - way.lost) / (way.added + way.lost);
    return way.worth / (way.added + 8) * sqrt(kept) / (100 + job->grain[wall]);
}

/* An excursion is a detour that may leave the route with any length. */
static double as_excursion(const tourist *job, mz_edge wall, bypass way)
{
    return mz_bit(job->tried, wall) ? 0 : way.worth / (way.added + way.lost + 8);
}

/* A good short cut saves many cells of the route that few others are nearest to. */
static double as_short_cut(const tourist *job, mz_edge wall, bypass way)
{
    if (way.added >= way.lost || mz_bit(job->tried, wall))
        return 0;
    double served = job->served[way.last] - job->served[way.first + 1];
    return (way.lost - way.added) / (served + 40) / (100 + job->grain[wall]);
}

static mz_edge best_wall(const tourist *job, judge *merit_of)
{
    mz_edge best = MZ_NONE;
    double best_merit = 0;
    MZ_EACH_EDGE (edge, &job->maze->grid->graph) {
        double merit = merit_of(job, edge, bypass_at(job, edge));
        if (merit > best_merit) {
            best_merit = merit;
            best = edge;
        }
    }
    return best;
}

/* Opens a wall, and closes the passage that it bypasses that goes most against the grain. */
static bool take_bypass(tourist *job, mz_edge wall)
{
    bypass way = bypass_at(job, wall);
    mz_edge worst = MZ_NONE;
    for (const mz_cell *at = job->route.cells + way.first; at < job->route.cells + way.last; at++) {
        MZ_EACH_OPEN_STEP (step, &job->maze->grid->graph, job->maze->open, *at) {
            if (step.to == at[1] && (worst == MZ_NONE || job->grain[step.edge] > job->grain[worst]))
                worst = step.edge;
        }
    }
    mz_clear_bit(job->maze->open, worst);
    mz_set_bit(job->maze->open, wall);
    return survey(job);
}

/* Brings the route as near to its length as bypasses and the budget allow. */
static bool fit_length(tourist *job)
{
    while (job->steps < job->budget) {
        mz_edge wall = best_wall(job, job->route.length > job->length ? as_short_cut : as_detour);
        if (wall == MZ_NONE)
            break;
        if (!take_bypass(job, wall))
            return false;
    }
    return true;
}

static int64_t miss_of(const tourist *job)
{
    return llabs((int64_t)job->route.length - job->length);
}

static bool trade(tourist *job, uint64_t *before, size_t bytes)
{
    for (int round = 0; round < TRADES && job->farthest > NEAR && job->steps < job->budget;
         round++) {
        mz_edge wall = best_wall(job, round % 2 ? as_short_cut : as_excursion);
        if (wall == MZ_NONE)
            break;
        double neglect = job->neglect;
        int64_t miss = miss_of(job);
        memcpy(before, job->maze->open, bytes);
        if (!take_bypass(job, wall) || !fit_length(job))
            return false;
        if (job->neglect >= neglect || miss_of(job) > (miss > 1 ? miss : 1)) {
            mz_set_bit(job->tried, wall);
            memcpy(job->maze->open, before, bytes);
            if (!survey(job))
                return false;
        }
    }
    return true;
}

bool mz_tour(mz_context *context, mz_maze *maze, const uint8_t *grain, uint32_t length,
             uint64_t *steps)
{
    *steps = 0;
    if (maze->pinned)
        return true;
    MZ_LOCAL_ARENA(arena, context);
    uint32_t cells = maze->grid->graph.cell_count;
    size_t words = mz_bit_words(maze->grid->graph.edge_limit);
    tourist job = {.context = context, .maze = maze, .grain = grain, .length = length};
    job.budget = (uint64_t)fmax(BUDGET, 8.0 * cells * FEWEST_DETOURS);
    job.queue = mz_take(&arena, cells, sizeof *job.queue);
    job.bearings = mz_take(&arena, cells, sizeof *job.bearings);
    job.perches = mz_take(&arena, cells, sizeof *job.perches);
    job.served = mz_take(&arena, (size_t)cells + 1, sizeof *job.served);
    job.tried = mz_take(&arena, words, sizeof *job.tried);
    uint64_t *before = mz_take(&arena, words, sizeof *before);
    bool done = !arena.failed && survey(&job) && fit_length(&job) &&
                trade(&job, before, words * sizeof *before);
    free(job.route.cells);
    *steps = job.steps;
    return done;
}
