#include "promises.h"

#include <endian.h>
#include <stdlib.h>
#include <string.h>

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

/* Whether a word stands for the same edges as the one before it, as most of a lattice's do. */
static bool repeats_last_word(const mz_graph *graph, size_t word)
{
    return graph->directions && word > 0 && word < graph->edge_limit / 64 &&
           memcmp(graph->directions + 16 * word, graph->directions + 16 * (word - 1), 16) == 0;
}

static void check_passages(mz_work *work)
{
    const mz_job *job = &work->job;
    uint64_t existing = 0;
    for (size_t word = 0; word < mz_bit_words(job->graph->edge_limit); word++) {
        if (!repeats_last_word(job->graph, word))
            existing = existing_edges(job->graph, word);
        if (job->open[word] & ~existing)
            mz_work_fault(work, "it opened an edge that does not exist");
        if (job->pinned && job->pinned[word] & ~job->open[word])
            mz_work_fault(work, "it closed a pinned passage");
    }
    size_t count = mz_count_bits(job->open, job->graph->edge_limit);
    uint32_t most = job->graph->cell_count - 1;
    if (work->plugin->promise == MZ_PROMISE_PERFECT && count != most)
        mz_work_fault(work, "it broke its promise of a perfect maze, with %zu passages and not %u",
                      count, most);
    if (work->plugin->promise == MZ_PROMISE_TREE && count > most)
        mz_work_fault(work, "it broke its promise of a tree, with %zu passages where %u fit", count,
                      most);
}

/* Each cell's piece among a set of edges, and how many loops those edges make. */
static const uint32_t *label_pieces(mz_work *work, const uint64_t *edges, size_t *loops)
{
    const mz_graph *graph = work->job.graph;
    uint32_t pieces;
    uint32_t *labels =
        mz_adopt(&work->scratch, mz_label_pieces(work->context, graph, edges, &pieces));
    mz_work_insist(work, labels);
    *loops = mz_count_bits(edges, graph->edge_limit) + pieces - graph->cell_count;
    return labels;
}

static void check_shape(mz_work *work)
{
    const mz_job *job = &work->job;
    uint32_t promise = work->plugin->promise;
    const char *broke = promise == MZ_PROMISE_PERFECT ? "it broke its promise of a perfect maze"
                        : promise == MZ_PROMISE_TREE  ? "it broke its promise of a tree"
                                                      : "it broke its promise of a connected maze";
    size_t loops, pinned_loops = 0;
    const uint32_t *labels = label_pieces(work, job->open, &loops);
    if (job->pinned)
        label_pieces(work, job->pinned, &pinned_loops);
    if (promise != MZ_PROMISE_CONNECTED && loops > pinned_loops)
        mz_work_fault(work, "%s: there is a loop", broke);
    if (labels[job->goal] != labels[job->start])
        mz_work_fault(work, "%s: no route joins the start and the goal", broke);
    MZ_EACH_EDGE (edge, job->graph) {
        if (mz_is_open(job, edge) && !mz_is_pinned(job, edge) &&
            labels[mz_edge_cells(job->graph, edge).a] != labels[job->start])
            mz_work_fault(work, "%s: some passages cannot be reached from the start", broke);
    }
}

static void check_route(mz_work *work)
{
    const mz_maze *maze = work->maze;
    mz_route best;
    mz_work_insist(
        work, mz_shortest_route(work->context, maze, maze->start.cell, maze->goal.cell, &best));
    free(best.cells);
    uint32_t length = work->result->route.length;
    if (length == 0 && best.length > 0)
        mz_work_fault(work, "it broke its promise: there is a route, and found_route got none");
    if (work->plugin->promise == MZ_PROMISE_SHORTEST && length > best.length)
        mz_work_fault(work, "it broke its promise of the shortest route, with %u steps and not %u",
                      length - 1, best.length - 1);
}

void mz_check_promise(mz_work *work)
{
    const mz_job *job = &work->job;
    bool solver = work->plugin->kind == MZ_SOLVER;
    size_t bytes = mz_bit_words(job->graph->edge_limit) * sizeof *job->open;
    if (!solver)
        check_passages(work);
    else if (memcmp(job->open, work->maze->open, bytes) != 0)
        mz_work_fault(work, "it changed the maze, which a solver may not");
    if (work->request->thorough && work->plugin->promise != MZ_PROMISE_NONE)
        (solver ? check_route : check_shape)(work);
}
