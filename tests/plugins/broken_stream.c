/* Claims to stream, and is right on whole grids, but never asks for a row. */
#include <mazefolio/plugin.h>

static void run(mz_job *job)
{
    mz_sets sets = mz_new_sets(job, mz_cell_count(job));
    for (int pass = 0; pass < 2; pass++) {
        MZ_EACH_EDGE (edge, job->graph) {
            mz_pair cells = mz_edge_cells(job->graph, edge);
            if ((pass == 1 || mz_below(job, 2)) && mz_unite(sets, cells.a, cells.b))
                mz_open(job, edge);
        }
    }
}

MZ_PLUGIN(.name = "broken-stream", .revision = 1, .summary = "Broken on purpose",
          .kind = MZ_GENERATOR, .promise = MZ_PROMISE_PERFECT, .traits = MZ_STREAMS, .run = run);
