#include "loops.h"

#include <mazefolio/sets.h>
#include <mazefolio/walk.h>
#include <string.h>

/* How many random edges are looked at for a wall that may open. */
enum { WALLS_TRIED = 200 };

static void find_corners(mz_loops *loops)
{
    const mz_grid *grid = loops->work->maze->grid;
    for (mz_cell cell = 0; cell < grid->graph.cell_count; cell++) {
        for (uint32_t index = 0; index < mz_side_count(grid, cell); index++) {
            mz_side side = mz_side_at(grid, cell, index);
            if (side.neighbor == MZ_NONE)
                loops->held[side.from_corner] = loops->held[side.to_corner] = true;
            if (side.edge != MZ_NONE) {
                loops->corners[side.edge][0] = side.from_corner;
                loops->corners[side.edge][1] = side.to_corner;
            }
        }
    }
    uint32_t *next = loops->first_edge + 1;
    MZ_EACH_EDGE (edge, &grid->graph) {
        next[loops->corners[edge][0] + 1]++;
        next[loops->corners[edge][1] + 1]++;
    }
    for (uint32_t corner = 0; corner < grid->corner_limit; corner++)
        next[corner + 1] += next[corner];
    MZ_EACH_EDGE (edge, &grid->graph) {
        loops->edges[next[loops->corners[edge][0]]++] = edge;
        loops->edges[next[loops->corners[edge][1]]++] = edge;
    }
}

void mz_loops_open(mz_loops *loops, mz_work *work)
{
    mz_job *job = &work->job;
    const mz_graph *graph = job->graph;
    uint32_t corners = work->maze->grid->corner_limit;
    *loops = (mz_loops){.work = work};
    loops->distance = mz_scratch(job, graph->cell_count, sizeof *loops->distance);
    loops->back = mz_scratch(job, graph->cell_count, sizeof *loops->back);
    loops->queue = mz_scratch(job, graph->cell_count, sizeof *loops->queue);
    loops->grown_in = mz_scratch_bits(job, graph->edge_limit);
    loops->loop = mz_scratch(job, graph->cell_count, sizeof *loops->loop);
    loops->corners = mz_scratch(job, graph->edge_limit, sizeof *loops->corners);
    loops->first_edge = mz_scratch(job, corners + 2, sizeof *loops->first_edge);
    loops->edges = mz_scratch(job, 2 * (size_t)graph->edge_count, sizeof *loops->edges);
    loops->held = mz_scratch(job, corners, sizeof *loops->held);
    find_corners(loops);
    mz_grow_forest(loops, true);
}

uint32_t mz_close_loops(mz_job *job)
{
    mz_edge *passages = mz_scratch(job, job->graph->edge_count, sizeof *passages);
    uint32_t count = 0, closed = 0;
    MZ_EACH_EDGE (edge, job->graph) {
        if (mz_is_open(job, edge))
            passages[count++] = edge;
    }
    mz_shuffle(job, passages, count);
    mz_sets sets = mz_new_sets(job, job->graph->cell_count);
    for (uint32_t index = 0; index < count; index++) {
        mz_pair cells = mz_edge_cells(job->graph, passages[index]);
        if (!mz_unite(sets, cells.a, cells.b)) {
            mz_close(job, passages[index]);
            closed++;
        }
    }
    return closed;
}

static void reach(mz_loops *loops, mz_cell cell, mz_step back, uint32_t distance)
{
    if (loops->distance[cell] != MZ_NONE)
        return;
    loops->distance[cell] = distance;
    loops->back[cell] = back;
    loops->queue[loops->reached++] = cell;
}

void mz_grow_forest(mz_loops *loops, bool ends_moved)
{
    const mz_work *work = loops->work;
    const mz_job *job = &work->job;
    size_t bytes = mz_bit_words(job->graph->edge_limit) * sizeof *job->open;
    if (!ends_moved && memcmp(loops->grown_in, job->open, bytes) == 0)
        return;
    memcpy(loops->grown_in, job->open, bytes);
    memset(loops->distance, 0xff, job->graph->cell_count * sizeof *loops->distance);
    loops->reached = 0;
    reach(loops, job->start, MZ_NO_STEP, 0);
    for (uint32_t at = 0; at < work->entrance_count; at++)
        reach(loops, work->entrances[at], MZ_NO_STEP, 0);
    for (uint32_t next = 0; next < loops->reached; next++) {
        mz_cell cell = loops->queue[next];
        MZ_EACH_OPEN_STEP (step, job->graph, job->open, cell)
            reach(loops, step.to, (mz_step){cell, step.edge}, loops->distance[cell] + 1);
    }
}

/* Whether an edge's wall is, or was, the only one at a corner. */
static bool is_last_wall(const mz_loops *loops, mz_edge wall)
{
    for (int end = 0; end < 2; end++) {
        uint32_t corner = loops->corners[wall][end];
        bool held = loops->held[corner];
        for (uint32_t at = loops->first_edge[corner]; at < loops->first_edge[corner + 1]; at++)
            held |= loops->edges[at] != wall && !mz_is_open(&loops->work->job, loops->edges[at]);
        if (!held)
            return true;
    }
    return false;
}

bool mz_bares_corner(const mz_loops *loops, const uint64_t *before)
{
    const mz_job *job = &loops->work->job;
    for (size_t word = 0; word < mz_bit_words(job->graph->edge_limit); word++) {
        for (uint64_t opened = job->open[word] & ~before[word]; opened;) {
            mz_edge edge = (mz_edge)(64 * word) + mz_take_bit(&opened);
            if (edge >= job->graph->edge_limit || !mz_edge_exists(job->graph, edge))
                mz_work_fault(loops->work, "it opened an edge that does not exist");
            if (is_last_wall(loops, edge))
                return true;
        }
    }
    return false;
}

/* Climbs from both sides of a wall until the ways meet, or both end at entrances. */
static uint32_t trace_loop(mz_loops *loops, mz_edge wall)
{
    mz_pair sides = mz_edge_cells(loops->work->job.graph, wall);
    uint32_t length = 1;
    while (sides.a != sides.b && loops->distance[sides.a] + loops->distance[sides.b] > 0) {
        mz_cell *lower = loops->distance[sides.a] > loops->distance[sides.b] ? &sides.a : &sides.b;
        loops->loop[length++] = (mz_step){*lower, loops->back[*lower].edge};
        *lower = loops->back[*lower].to;
    }
    loops->loop[0] = (mz_step){sides.a, wall};
    return length;
}

uint32_t mz_loops_add(mz_loops *loops)
{
    mz_job *job = &loops->work->job;
    mz_grow_forest(loops, false);
    for (int tried = 0; tried < WALLS_TRIED; tried++) {
        mz_edge wall = mz_below(job, job->graph->edge_limit);
        if (!mz_edge_exists(job->graph, wall) || mz_is_open(job, wall))
            continue;
        mz_pair sides = mz_edge_cells(job->graph, wall);
        uint32_t near = loops->distance[sides.a], far = loops->distance[sides.b];
        if (near != MZ_NONE && far != MZ_NONE && near + far > 0 && !is_last_wall(loops, wall)) {
            mz_open(job, wall);
            return trace_loop(loops, wall);
        }
    }
    return 0;
}
