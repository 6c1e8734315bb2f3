/* Joining a maze's pieces: Kruskal's algorithm over the edges that are still closed. */
#include "work.h"

#include <mazefolio/sets.h>

void mz_serve_join(mz_job *job)
{
    mz_work *work = mz_work_of(job);
    const mz_graph *graph = job->graph;
    /* Whatever promises a perfect maze has no loop, so its count shows that it is whole. */
    if (work->request->plugin->descriptor.promise == MZ_PROMISE_PERFECT &&
        mz_count_bits(job->open, graph->edge_limit) + 1 == graph->cell_count)
        return;

    mz_sets sets = mz_new_sets(job, graph->cell_count);
    MZ_EACH_EDGE (edge, graph) {
        mz_pair cells = mz_edge_cells(graph, edge);
        if (mz_is_open(job, edge))
            mz_unite(sets, cells.a, cells.b);
        mz_poll(job);
    }

    mz_edge *bridges = mz_scratch(job, graph->edge_count, sizeof *bridges);
    uint32_t count = 0;
    MZ_EACH_EDGE (edge, graph) {
        mz_pair cells = mz_edge_cells(graph, edge);
        if (mz_find(sets, cells.a) != mz_find(sets, cells.b))
            bridges[count++] = edge;
        mz_poll(job);
    }

    mz_shuffle(job, bridges, count);
    for (uint32_t index = 0; index < count; index++) {
        mz_pair cells = mz_edge_cells(graph, bridges[index]);
        if (mz_unite(sets, cells.a, cells.b)) {
            mz_open(job, bridges[index]);
            work->result->joined++;
        }
        mz_poll(job);
    }
}
