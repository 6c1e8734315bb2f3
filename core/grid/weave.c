/* Choosing where passages cross. The four edges of a crossing are pinned open, so together they
 * must form no loop; and the grid must stay in one piece. */
#include "core/base/limits.h"
#include "grid.h"

#include <mazefolio/sets.h>

#include <stdlib.h>

/* A narrower side leaves no room to draw a bridge. */
#define NARROWEST_SIDE 0.5

typedef struct weaver {
    const mz_grid *grid;
    mz_sets pieces;
    bool *crossed;
    mz_crossing *sites;
    uint32_t count;
} weaver;

static mz_cell beyond(const weaver *work, mz_cell cell, uint32_t side)
{
    return mz_side_at(work->grid, cell, side).neighbor;
}

static bool is_site(const mz_grid *grid, mz_cell cell)
{
    if (mz_side_count(grid, cell) != 4)
        return false;
    for (uint32_t index = 0; index < 4; index++) {
        mz_side side = mz_side_at(grid, cell, index);
        if (side.edge == MZ_NONE ||
            mz_quantize(mz_side_length(&side)) < mz_quantize(NARROWEST_SIDE))
            return false;
    }
    return true;
}

static void shuffle_sites(weaver *work, mz_random *random)
{
    for (mz_cell cell = 0; cell < work->grid->graph.cell_count; cell++) {
        if (!is_site(work->grid, cell))
            continue;
        uint32_t side = mz_random_below(random, 2);
        uint32_t slot = mz_random_below(random, work->count + 1);
        work->sites[work->count++] = work->sites[slot];
        work->sites[slot] = (mz_crossing){.over = cell, .side = side};
    }
}

static bool try_crossing(weaver *work, mz_cell cell)
{
    mz_cell roots[4];
    for (uint32_t side = 0; side < 4; side++) {
        mz_cell neighbor = beyond(work, cell, side);
        if (work->crossed[neighbor])
            return false;
        roots[side] = mz_find(work->pieces, neighbor);
    }
    bool same_ends = (roots[0] == roots[1] && roots[2] == roots[3]) ||
                     (roots[0] == roots[3] && roots[2] == roots[1]);
    if (roots[0] == roots[2] || roots[1] == roots[3] || same_ends)
        return false;
    mz_unite(work->pieces, roots[0], roots[2]);
    mz_unite(work->pieces, roots[1], roots[3]);
    return work->crossed[cell] = true;
}

/* Keeps the first `share` of the sites that fit together. */
static void keep_share(weaver *work, double share)
{
    uint32_t fitting = 0;
    for (uint32_t at = 0; at < work->count; at++) {
        if (try_crossing(work, work->sites[at].over))
            work->sites[fitting++] = work->sites[at];
    }
    uint64_t millionths = (uint64_t)llround(share * 1e6);
    work->count = (uint32_t)((fitting * millionths + 999999) / 1000000);
    for (uint32_t at = work->count; at < fitting; at++)
        work->crossed[work->sites[at].over] = false;
}

/* Where two narrow arms of a shape meet, a crossing would cut one off from the other. */
static void drop_cutting_sites(weaver *work)
{
    const mz_graph *graph = &work->grid->graph;
    for (mz_cell cell = 0; cell < graph->cell_count; cell++)
        mz_make_single(work->pieces, cell);
    MZ_EACH_EDGE (edge, graph) {
        mz_pair pair = mz_edge_cells(graph, edge);
        if (!work->crossed[pair.a] && !work->crossed[pair.b])
            mz_unite(work->pieces, pair.a, pair.b);
    }
    for (uint32_t at = 0; at < 2 * work->count; at++) {
        mz_cell cell = work->sites[at / 2].over;
        mz_unite(work->pieces, beyond(work, cell, at % 2), beyond(work, cell, at % 2 + 2));
    }
    uint32_t kept = 0;
    for (uint32_t at = 0; at < work->count; at++) {
        mz_cell cell = work->sites[at].over;
        if (!mz_unite(work->pieces, beyond(work, cell, 0), beyond(work, cell, 1)))
            work->sites[kept++] = work->sites[at];
    }
    work->count = kept;
}

static bool choose_sites(mz_context *context, weaver *work, double share, uint64_t seed)
{
    shuffle_sites(work, &(mz_random){seed});
    if (mz_interrupted(context))
        return false;
    keep_share(work, share);
    if (mz_interrupted(context))
        return false;
    drop_cutting_sites(work);
    if (work->count == 0 && share > 0)
        return mz_fail(context, "this grid has no place for a weave crossing, which needs a cell "
                                "with four sides and four neighbours; a whole square grid has one "
                                "from a size of 3, polar from 5, octagon from 4, diagonal from 2");
    qsort(work->sites, work->count, sizeof *work->sites, mz_compare_crossings);
    return true;
}

mz_grid *mz_grid_weave(mz_context *context, const mz_grid *grid, double share, uint64_t seed)
{
    uint32_t cells = grid->graph.cell_count;
    bool plain = grid->crossing_count == 0 || mz_fail(context, "the grid is already woven");
    if (!plain || !mz_check_cells(context, cells, "with floors or weave"))
        return NULL;
    MZ_LOCAL_ARENA(scratch, context);
    weaver work = {.grid = grid};
    work.pieces.links = mz_take(&scratch, cells, sizeof *work.pieces.links);
    work.crossed = mz_take(&scratch, cells, sizeof *work.crossed);
    work.sites = mz_take(&scratch, cells, sizeof *work.sites);
    bool chosen = !scratch.failed && choose_sites(context, &work, share, seed);
    return chosen ? mz_grid_cross(context, grid, work.sites, work.count) : NULL;
}
