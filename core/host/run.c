#include "run.h"

#include "core/maze/ends.h"
#include "work.h"

#include <endian.h>
#include <stdlib.h>
#include <string.h>

static size_t bytes_of_edges(const mz_graph *graph)
{
    return mz_bit_words(graph->edge_limit) * sizeof(uint64_t);
}

static bool meets_needs(mz_context *context, const mz_descriptor *plugin, const mz_maze *maze)
{
    const mz_grid *grid = maze->grid;
    const char *name = plugin->name;
    if (plugin->needs & MZ_NEEDS_OWN_GRID && !mz_grid_is(grid, plugin->grid))
        return mz_fail(context, "%s needs the %s grid, which it takes when no grid is given", name,
                       plugin->grid);
    if (plugin->needs & MZ_NEEDS_NO_PINS && maze->pinned)
        return mz_fail(context, "%s needs a grid with no weave and no prescribed passages", name);
    if (plugin->needs & MZ_NEEDS_ONE_FLOOR && grid->floors[0] * grid->floors[1] > 1)
        return mz_fail(context, "%s needs a grid with a single level", name);
    if (plugin->needs & MZ_NEEDS_WHOLE_GRID && grid->size[1] == 0)
        return mz_fail(context, "%s needs a whole regular grid, with no shape, mask or text", name);
    return true;
}

static bool check_connected(mz_work *work)
{
    uint32_t pieces = 1;
    if (!work->job.graph->directions) {
        uint32_t *labels = mz_label_pieces(work->context, work->job.graph, NULL, &pieces);
        if (!labels)
            return false;
        free(labels);
    }
    work->result->refused = pieces > 1;
    return pieces == 1 ||
           mz_fail(work->context, "%s needs a connected grid, and this one is in %u pieces",
                   work->request->plugin->descriptor.name, pieces);
}

/* Clears the maze down to its pinned passages, and hides those from the generator. */
static bool prepare_generator(mz_work *work, mz_maze *maze)
{
    mz_job *job = &work->job;
    if (maze->pinned)
        memcpy(maze->open, maze->pinned, bytes_of_edges(job->graph));
    else
        memset(maze->open, 0, bytes_of_edges(job->graph));
    job->pinned = NULL;
    if (mz_view_needed(maze)) {
        work->view = mz_view_new(work->context, maze);
        if (!work->view)
            return false;
        job->graph = &work->view->graph;
        job->start = work->view->node_of[job->start];
        job->goal = work->view->node_of[job->goal];
        job->open = mz_allocate(work->context, bytes_of_edges(job->graph), 1);
    }
    return job->open && check_connected(work);
}

static bool prepare(mz_work *work)
{
    mz_result *result = work->result;
    uint32_t kind = work->request->plugin->descriptor.kind;
    mz_maze *maze = result->maze = mz_maze_copy(work->context, work->maze);
    if (!maze)
        return false;
    work->job.graph = &maze->grid->graph;
    work->job.open = maze->open;
    work->job.pinned = maze->pinned;
    work->job.start = maze->start.cell;
    work->job.goal = maze->goal.cell;
    if (kind == MZ_GENERATOR && !prepare_generator(work, maze))
        return false;
    if (!work->request->record)
        return true;
    result->recording = mz_allocate(work->context, 1, sizeof *result->recording);
    if (!result->recording)
        return false;
    result->recording->kind = kind;
    result->recording->before = mz_maze_copy(work->context, maze);
    return result->recording->before != NULL;
}

/* The low halves of eight bytes, packed. */
static uint64_t low_nibbles(const uint8_t *bytes)
{
    uint64_t bits;
    memcpy(&bits, bytes, sizeof bits);
    bits = le64toh(bits) & UINT64_C(0x0f0f0f0f0f0f0f0f);
    bits = (bits | bits >> 4) & UINT64_C(0x00ff00ff00ff00ff);
    bits = (bits | bits >> 8) & UINT64_C(0x0000ffff0000ffff);
    return (bits | bits >> 16) & UINT32_MAX;
}

/* The bits of one word of a set of edges that stand for an edge. */
static uint64_t existing_edges(const mz_graph *graph, size_t word)
{
    size_t left = graph->edge_limit - 64 * word;
    if (!graph->directions)
        return left >= 64 ? UINT64_MAX : (UINT64_C(1) << left) - 1;
    uint8_t directions[16] = {0};
    if (left >= 64)
        memcpy(directions, graph->directions + 16 * word, 16);
    else
        memcpy(directions, graph->directions + 16 * word, left / 4);
    return low_nibbles(directions) | low_nibbles(directions + 8) << 32;
}

static bool check_passages(const mz_work *work)
{
    const mz_job *job = &work->job;
    const mz_descriptor *plugin = &work->request->plugin->descriptor;
    const char *name = plugin->name;
    if (plugin->kind == MZ_SOLVER)
        return memcmp(job->open, work->maze->open, bytes_of_edges(job->graph)) == 0 ||
               mz_fail(work->context, "%s: it changed the maze, which a solver may not", name);

    for (size_t word = 0; word < mz_bit_words(job->graph->edge_limit); word++) {
        if (job->open[word] & ~existing_edges(job->graph, word))
            return mz_fail(work->context, "%s: it opened an edge that does not exist", name);
        if (job->pinned && job->pinned[word] & ~job->open[word])
            return mz_fail(work->context, "%s: it closed a pinned passage", name);
    }
    size_t count = mz_count_bits(job->open, job->graph->edge_limit);
    uint32_t most = job->graph->cell_count - 1;
    if (plugin->promise == MZ_PROMISE_PERFECT && count != most)
        return mz_fail(work->context,
                       "%s: it broke its promise of a perfect maze, with %zu passages and not %u",
                       name, count, most);
    if (plugin->promise == MZ_PROMISE_TREE && count > most)
        return mz_fail(work->context,
                       "%s: it broke its promise of a tree, with %zu passages where %u fit", name,
                       count, most);
    return true;
}

/* An end that the plugin left where it was keeps its cell and its opening. */
static bool move_ends(const mz_work *work, mz_maze *maze)
{
    const mz_view *view = work->view;
    mz_end start = maze->start, goal = maze->goal;
    bool same_start = work->job.start == (view ? view->node_of[start.cell] : start.cell);
    bool same_goal = work->job.goal == (view ? view->node_of[goal.cell] : goal.cell);
    if (same_start && same_goal)
        return true;
    mz_requested_end from = {.kind = MZ_END_CELL, .cell = start.cell};
    mz_requested_end to = {.kind = MZ_END_CELL, .cell = goal.cell};
    from.cell = same_start ? from.cell : mz_work_real_cell(work, work->job.start);
    to.cell = same_goal ? to.cell : mz_work_real_cell(work, work->job.goal);
    if (!mz_place_ends(work->context, maze, from, to, false))
        return false;
    if (from.cell != to.cell) {
        maze->start = same_start ? start : maze->start;
        maze->goal = same_goal ? goal : maze->goal;
    }
    return true;
}

static bool commit(const mz_work *work)
{
    mz_result *result = work->result;
    for (mz_edge edge = 0; work->view && edge < work->view->graph.edge_limit; edge++) {
        if (mz_is_open(&work->job, edge))
            mz_set_bit(result->maze->open, work->view->real_edge[edge]);
    }
    if (result->own_ends && !move_ends(work, result->maze))
        return false;
    if (result->recording) {
        result->recording->after = mz_maze_copy(work->context, result->maze);
        if (!result->recording->after)
            return false;
    }
    if (work->request->plugin->descriptor.kind == MZ_SOLVER) {
        mz_maze_free(result->maze);
        result->maze = NULL;
    }
    return true;
}

bool mz_run(mz_context *context, const mz_request *request, const mz_maze *maze, mz_result *result)
{
    *result = (mz_result){.refused = !meets_needs(context, &request->plugin->descriptor, maze)};
    mz_work *work = result->refused ? NULL : mz_work_new(context, request, result);
    if (!work)
        return false;
    work->maze = maze;
    bool done = prepare(work) && mz_work_call(work) && check_passages(work) && commit(work);
    if (work->view)
        free(work->job.open);
    mz_work_free(work);
    if (!done)
        mz_result_clear(result);
    return done;
}

void mz_result_clear(mz_result *result)
{
    mz_maze_free(result->maze);
    free(result->route.cells);
    mz_recording_free(result->recording);
    *result = (mz_result){.refused = result->refused};
}
