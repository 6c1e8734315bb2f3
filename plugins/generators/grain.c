/* The lightest spanning tree, where an edge weighs what it costs to go against the grain there, and
 * a little more by chance. The edge data `grain` gives those costs, on any scale. */
#include "lightest.h"

/* Each edge's cost on a scale from 0 to 1, mixed with chance. */
static const double *weigh(mz_job *job, const double *grain, double chance)
{
    const mz_graph *graph = job->graph;
    /* They are halved so that the range of any two finite numbers is finite. */
    double least = 0, most = 0;
    bool first = true;
    MZ_EACH_EDGE (edge, graph) {
        least = first || grain[edge] / 2 < least ? grain[edge] / 2 : least;
        most = first || grain[edge] / 2 > most ? grain[edge] / 2 : most;
        first = false;
    }
    double *weight = mz_scratch(job, graph->edge_limit, sizeof *weight);
    MZ_EACH_EDGE (edge, graph) {
        double cost = most > least ? (grain[edge] / 2 - least) / (most - least) : 0;
        double luck = mz_random_below(&job->random, 1 << 24) / (double)(1 << 24);
        weight[edge] = (1 - chance) * cost + chance * luck;
        mz_poll(job);
    }
    return weight;
}

static void carve(mz_job *job)
{
    const double *grain = mz_edge_data(job, "grain");
    mz_cell root = mz_random_cell(job);
    grow_by_weights(job, root, grain ? weigh(job, grain, mz_number(job, "chance")) : NULL);
}

static const mz_option options[] = {
    MZ_SHARE_OPTION("chance", 0.25, "how much chance counts beside the grain, from 0 to 1"),
    {0},
};

MZ_PLUGIN(.name = "grain", .kind = MZ_GENERATOR, .promise = MZ_PROMISE_PERFECT, .revision = 1,
          .summary = "Corridors follow the lines of a photograph, or a script's own",
          .account = "Each wall has a cost, which is low if a passage through it would run along "
                     "the grain and high if it would run across. A little chance is added. The "
                     "maze spreads from one cell, always through the cheapest wall that leads "
                     "somewhere new. A photograph gives the costs by itself, and a script gives "
                     "them as the edge data `grain`.",
          .look = "Long corridors side by side, like fur or wood. Where there is no grain it is as "
                  "even as Kruskal's.",
          .cost = "Time and memory grow a little faster than the cells.", .options = options,
          .run = carve);
