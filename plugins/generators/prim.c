/* Prim's: grow one tree outward, a cell at a time. The variants differ in how they choose from its
 * frontier: the lightest edge, any edge, or any cell. */
#include "lightest.h"

enum { WEIGHTS, EDGES, CELLS };

static void grow_by_edges(mz_job *job, mz_cell cell)
{
    mz_edge *frontier = mz_scratch(job, (size_t)job->graph->edge_count + 1, sizeof *frontier);
    uint32_t count = 0;
    while (cell != MZ_NONE) {
        take(job, cell);
        MZ_EACH_STEP (step, job->graph, cell) {
            frontier[count] = step.edge;
            count += !mz_visited(job, step.to);
            if (mz_watched(job) && !mz_visited(job, step.to))
                mz_mark(job, step.to, MZ_FRONTIER);
        }
        for (cell = MZ_NONE; cell == MZ_NONE && count > 0;)
            cell = cross(job, mz_draw(job, frontier, &count));
    }
}

static void grow_by_cells(mz_job *job, mz_cell cell)
{
    mz_cell *frontier = mz_scratch(job, mz_cell_count(job), sizeof *frontier);
    uint64_t *met = mz_scratch_bits(job, mz_cell_count(job));
    uint32_t count = 0;
    mz_set_bit(met, cell);
    for (;;) {
        take(job, cell);
        MZ_EACH_STEP (step, job->graph, cell) {
            if (mz_watched(job) && !mz_bit(met, step.to))
                mz_mark(job, step.to, MZ_FRONTIER);
            frontier[count] = step.to;
            count += !mz_bit(met, step.to);
            mz_set_bit(met, step.to);
        }
        if (count == 0)
            return;
        cell = mz_draw(job, frontier, &count);
        mz_expect_cell(job, cell);
        mz_expect_cell(job, frontier[mz_foresee(job, 1, count + 1)]);
        mz_open(job, mz_step_to_visited(job, cell).edge);
    }
}

static void carve(mz_job *job)
{
    int64_t variant = mz_integer(job, "variant");
    mz_cell root = mz_random_cell(job);
    if (variant == WEIGHTS)
        grow_by_weights(job, root, mz_edge_data(job, "weights"));
    else if (variant == EDGES)
        grow_by_edges(job, root);
    else
        grow_by_cells(job, root);
}

static const char *const variants[] = {"weights", "edges", "cells", NULL};

static const mz_option options[] = {
    {.name = "variant",
     .type = MZ_OPTION_CHOICE,
     .choices = variants,
     .initial = WEIGHTS,
     .help = "take the lightest edge, a random edge, or a random cell"},
    {0},
};

MZ_PLUGIN(.name = "prim", .kind = MZ_GENERATOR, .promise = MZ_PROMISE_PERFECT, .revision = 1,
          .summary = "One maze spreads outward from a single cell",
          .account = "The maze starts as one cell and spreads like frost on a window. The cells "
                     "that touch it are its frontier. One of them is chosen and joined on, and its "
                     "own neighbours become frontier in turn. The default variant gives each edge "
                     "a fixed weight, and always takes the lightest. The weights are random, "
                     "unless a script gives them as the edge data `weights`.",
          .look =
              "Many short dead ends. With random weights the texture is as even as Kruskal's. The "
              "other variants radiate from the first cell and have short, direct solutions.",
          .cost = "Time and memory grow in step with the cells. The variant `weights` is the "
                  "slowest, and its time grows a little faster than the cells.",
          .options = options, .run = carve);
