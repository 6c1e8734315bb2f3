/* Choosing where passages cross. The four edges of a crossing are pinned open, so together with
 * those that are pinned already they must form no loop; and the grid must stay in one piece.
 *
 * On a symmetric grid all this is done with orbits, and each crossing is then repeated. */
#include "core/base/limits.h"
#include "symmetry.h"

#include <mazefolio/sets.h>

#include <stdlib.h>

/* A narrower side leaves no room to draw a bridge. Next to the middle room, cells taper. */
#define NARROWEST_SIDE 0.5
#define NARROWEST_AT_ROOM 0.75

/* In a polygon's rings, cells slant more and more toward a corner. This is the cosine of the
 * sharpest angle that a bridge's cell may have. */
#define GREATEST_SLANT 0.3

typedef struct weaver {
    const mz_grid *grid;
    mz_sets pieces;
    bool *crossed;
    mz_crossing *sites;
    uint32_t count;
} weaver;

static mz_cell orbit(const weaver *work, mz_cell cell)
{
    return mz_orbit_of(work->grid->symmetry.cells, cell);
}

static mz_cell beyond(const weaver *work, mz_cell cell, uint32_t side)
{
    return orbit(work, mz_side_at(work->grid, cell, side).neighbor);
}

/* The cell at one of the four ends of a crossing's passages, which come by turns. */
static mz_cell end_of(const weaver *work, const mz_crossing *site, uint32_t end)
{
    uint32_t half = mz_side_count(work->grid, site->over) / 2;
    return beyond(work, site->over, (end % 2 ? site->deck : site->side) + end / 2 * half);
}

static bool is_nearly_rectangle(const mz_grid *grid, mz_cell cell)
{
    for (uint32_t index = 0; index < 4; index++) {
        mz_side side = mz_side_at(grid, cell, index),
                next = mz_side_at(grid, cell, (index + 1) % 4);
        double cosine = mz_dot(mz_minus(side.to, side.from), mz_minus(next.to, next.from)) /
                        (mz_side_length(&side) * mz_side_length(&next));
        if (mz_quantize(fabs(cosine)) > mz_quantize(GREATEST_SLANT))
            return false;
    }
    return true;
}

/* Other grids have cells of six sides too, but not with opposite sides in line. */
static bool is_site(const weaver *work, mz_cell cell)
{
    const mz_grid *grid = work->grid;
    uint32_t sides = mz_side_count(grid, cell);
    if (sides != 4 && !(sides == 6 && grid->tiling && grid->tiling->staggered))
        return false;
    if (grid->rings.sides > 0 && !is_nearly_rectangle(grid, cell))
        return false;
    if (grid->stair_count > 0 && mz_degree(&grid->graph, cell) > sides)
        return false;
    if (grid->symmetry.order > 0 &&
        (grid->symmetry.cells[cell] == cell || orbit(work, cell) < cell))
        return false;
    for (uint32_t index = 0; index < sides; index++) {
        mz_side side = mz_side_at(grid, cell, index);
        bool at_room = grid->rings.center > 0 && side.neighbor == 0;
        if (side.edge == MZ_NONE || side.neighbor == MZ_NONE || beyond(work, cell, index) == cell ||
            mz_quantize(mz_side_length(&side)) <
                mz_quantize(at_room ? NARROWEST_AT_ROOM : NARROWEST_SIDE))
            return false;
    }
    return true;
}

static void shuffle_sites(weaver *work, mz_random *random)
{
    for (mz_cell cell = 0; cell < work->grid->graph.cell_count; cell++) {
        if (!is_site(work, cell))
            continue;
        uint32_t axes = mz_side_count(work->grid, cell) / 2;
        uint32_t way = mz_random_below(random, axes * (axes - 1));
        uint32_t slot = mz_random_below(random, work->count + 1);
        work->sites[work->count++] = work->sites[slot];
        work->sites[slot] =
            (mz_crossing){.over = cell, .side = way % axes, .deck = (way + 1 + way / axes) % axes};
    }
}

/* Chosen stairs are open in every maze, and so is the line of cells along a mirror. */
static void join_pinned(weaver *work)
{
    const mz_grid *grid = work->grid;
    for (uint32_t at = 0; at < grid->stair_count; at++)
        mz_unite(work->pieces, grid->stairs[at].a, grid->stairs[at].b);
    mz_cell axis = MZ_NONE;
    for (mz_cell cell = 0; grid->symmetry.order > 0 && cell < grid->graph.cell_count; cell++) {
        if (grid->symmetry.cells[cell] == cell)
            mz_unite(work->pieces, cell, axis = axis == MZ_NONE ? cell : axis);
    }
}

static bool try_crossing(weaver *work, const mz_crossing *site)
{
    for (uint32_t side = 0; side < mz_side_count(work->grid, site->over); side++) {
        if (work->crossed[beyond(work, site->over, side)])
            return false;
    }
    mz_cell roots[4];
    for (uint32_t end = 0; end < 4; end++)
        roots[end] = mz_find(work->pieces, end_of(work, site, end));
    bool same_ends = (roots[0] == roots[1] && roots[2] == roots[3]) ||
                     (roots[0] == roots[3] && roots[2] == roots[1]);
    if (roots[0] == roots[2] || roots[1] == roots[3] || same_ends)
        return false;
    mz_unite(work->pieces, roots[0], roots[2]);
    mz_unite(work->pieces, roots[1], roots[3]);
    return work->crossed[site->over] = true;
}

/* Keeps the first `share` of the sites that fit together. */
static void keep_share(weaver *work, double share)
{
    uint32_t fitting = 0;
    for (uint32_t at = 0; at < work->count; at++) {
        if (try_crossing(work, &work->sites[at]))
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
        mz_cell a = orbit(work, pair.a), b = orbit(work, pair.b);
        if (!work->crossed[a] && !work->crossed[b])
            mz_unite(work->pieces, a, b);
    }
    for (uint32_t at = 0; at < 2 * work->count; at++) {
        const mz_crossing *site = &work->sites[at / 2];
        mz_unite(work->pieces, end_of(work, site, at % 2), end_of(work, site, at % 2 + 2));
    }
    uint32_t kept = 0;
    for (uint32_t at = 0; at < work->count; at++) {
        mz_cell cell = work->sites[at].over;
        bool cuts = false;
        for (uint32_t side = 1; side < mz_side_count(work->grid, cell); side++)
            cuts |= mz_unite(work->pieces, beyond(work, cell, 0), beyond(work, cell, side));
        if (!cuts)
            work->sites[kept++] = work->sites[at];
    }
    work->count = kept;
}

/* The first side of the passage that one of a cell's passages becomes in the cell's image. */
static uint32_t image_of_side(const mz_grid *grid, mz_cell cell, uint32_t side)
{
    mz_edge edge = grid->symmetry.edges[mz_side_at(grid, cell, side).edge];
    mz_cell image = grid->symmetry.cells[cell];
    uint32_t index = 0, sides = mz_side_count(grid, image);
    while (index + 1 < sides && mz_side_at(grid, image, index).edge != edge)
        index++;
    return index % (sides / 2);
}

static void repeat_sites(weaver *work)
{
    const mz_grid *grid = work->grid;
    for (uint32_t at = 0, all = work->count * grid->symmetry.order; work->count < all; at++) {
        mz_crossing site = work->sites[at];
        work->sites[work->count++] = (mz_crossing){
            .over = grid->symmetry.cells[site.over],
            .side = image_of_side(grid, site.over, site.side),
            .deck = image_of_side(grid, site.over, site.deck),
        };
    }
}

static bool choose_sites(mz_context *context, weaver *work, double share, uint64_t seed)
{
    shuffle_sites(work, &(mz_random){seed});
    if (mz_interrupted(context))
        return false;
    join_pinned(work);
    keep_share(work, share);
    if (mz_interrupted(context))
        return false;
    drop_cutting_sites(work);
    if (work->count == 0 && share > 0)
        return mz_fail(context,
                       "this grid has no place for a weave crossing, which needs a hexagon or a "
                       "cell with four sides, and a neighbour on each side; a whole square or hex "
                       "grid has one from a size of 3, polar from 5, octagon from 4, diagonal "
                       "from 2; a web needs a cell that is nearly a rectangle");
    repeat_sites(work);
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
    mz_grid *woven = chosen ? mz_grid_cross(context, grid, work.sites, work.count) : NULL;
    const mz_symmetry *symmetry = &grid->symmetry;
    if (!woven || symmetry->order == 0)
        return woven;
    mz_symmetry_fault fault;
    return mz_grid_finish(
        woven, mz_find_symmetry(context, woven, symmetry->order, symmetry->mirror, &fault));
}
