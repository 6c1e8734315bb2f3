/* Kruskal's: take the walls in random order, and open each that separates two pieces. */
#include <mazefolio/plugin.h>

#define LOOKAHEAD 16 /* edges; far enough for memory to answer */

/* All edges in random order. A bias gives each edge of one kind a chance to go first. */
static mz_edge *shuffled_edges(mz_job *job)
{
    const mz_graph *graph = job->graph;
    double bias = mz_number(job, "bias");
    mz_chance chance = mz_chance_of(bias < 0 ? -bias : bias);
    mz_edge *edges = mz_scratch(job, (size_t)graph->edge_count + LOOKAHEAD, sizeof *edges);
    uint32_t count = 0, early = 0;
    MZ_EACH_EDGE (edge, graph) {
        edges[count++] = edge;
        if (chance && mz_edge_in_row(graph, edge) == (bias > 0) && mz_happens(job, chance)) {
            edges[count - 1] = edges[early];
            edges[early++] = edge;
        }
        mz_poll(job);
    }
    mz_shuffle(job, edges, early);
    mz_shuffle(job, edges + early, count - early);
    return edges;
}

/* Fetches the sets of the edges that come soon, in two stages. */
MZ_INLINE void expect_later_edges(const mz_job *job, mz_sets pieces, const mz_edge *edge)
{
    mz_pair later = mz_edge_cells(job->graph, edge[LOOKAHEAD]);
    mz_expect_member(pieces, later.a);
    mz_expect_member(pieces, later.b);
    if (mz_cell_count(job) <= MZ_CACHED_ITEMS)
        return;
    mz_pair sooner = mz_edge_cells(job->graph, edge[LOOKAHEAD / 2]);
    mz_expect_parent(pieces, sooner.a);
    mz_expect_parent(pieces, sooner.b);
}

static void carve(mz_job *job)
{
    const mz_edge *edge = shuffled_edges(job);
    mz_sets pieces = mz_new_sets(job, mz_cell_count(job));
    for (uint32_t left = mz_cell_count(job) - 1; left > 0; edge++) {
        expect_later_edges(job, pieces, edge);
        mz_pair cells = mz_edge_cells(job->graph, *edge);
        mz_mark(job, cells.a, MZ_CURSOR);
        if (mz_unite(pieces, cells.a, cells.b)) {
            mz_open(job, *edge);
            left--;
        }
    }
}

static const mz_option options[] = {
    {.name = "bias",
     .type = MZ_OPTION_NUMBER,
     .least = -1,
     .most = 1,
     .help = "favour corridors along rows or rings (up to 1) or across them (down to -1)"},
    {0},
};

MZ_PLUGIN(.name = "kruskal", .kind = MZ_GENERATOR, .promise = MZ_PROMISE_PERFECT, .revision = 1,
          .summary = "Walls fall in random order, unless that would make a loop",
          .account = "Pick walls at random, anywhere. If the cells on either side cannot yet reach "
                     "each other, knock the wall down. Scraps of corridor appear all over and "
                     "merge until they are one maze.",
          .look = "An even texture with many short dead ends.",
          .cost = "Time and memory grow in step with the cells; large grids wait on memory.",
          .options = options, .run = carve);
