/* Clip, mend, and see whether the cells hang together. If they do not, add corridors of whole
 * cells to the region and start again. */
#include "fit.h"

#include "causeways.h"
#include "clip.h"
#include "core/maze/search.h"
#include "islands.h"
#include "mend.h"
#include "region.h"

#include <mazefolio/bits.h>
#include <stdlib.h>

#define SHORTEST_DOOR 0.44
#define MOST_ROUNDS 12

typedef struct fitter {
    mz_context *context;
    const mz_grid *tiling;
    mz_geos geos;
    mz_shape region;
    mz_outline *scratch;
    mz_claim *claims; /* by tile */
    uint64_t *chosen; /* the tiles to have whole */
} fitter;

/* No door of the tiling itself is taken away. */
static double door_width(const mz_grid *tiling)
{
    return tiling->shortest_door > 0.1 ? fmin(tiling->shortest_door, SHORTEST_DOOR) : SHORTEST_DOOR;
}

/* Sets the share of each tile that the patches cover. */
static bool measure_shares(fitter *job, mz_patchwork *work)
{
    for (mz_cell tile = 0; tile < job->tiling->graph.cell_count; tile++)
        job->claims[tile] = (mz_claim){MZ_NONE, 0};
    for (uint32_t i = 0; i < work->patch_count; i++) {
        mz_patch patch = work->patches[i];
        double share = 1;
        if (patch.altered) {
            mz_ring whole = mz_tile_ring(job->context, job->tiling, patch.tile, job->scratch);
            if (whole.count == 0)
                return false;
            share = mz_ring_area(mz_patch_ring(work, i)) / mz_ring_area(whole);
        }
        job->claims[patch.tile].share += (float)share;
    }
    return !work->failed;
}

/* ---- Whole cells ---- */

/* Chooses the tiles that are half covered, and one for each piece too small to cover half of any.
 */
static bool choose_tiles(fitter *job, mz_patchwork *work)
{
    uint32_t *stack = mz_allocate(job->context, work->patch_count, sizeof *stack);
    bool *seen = stack ? mz_allocate(job->context, work->patch_count, sizeof *seen) : NULL;
    bool good = seen != NULL;
    for (uint32_t first = 0; good && first < work->patch_count; first++) {
        if (seen[first])
            continue;
        mz_cell best = work->patches[first].tile;
        seen[first] = true;
        stack[0] = first;
        for (uint32_t height = 1; height > 0;) {
            uint32_t patch = stack[--height];
            mz_cell tile = work->patches[patch].tile;
            best = job->claims[tile].share > job->claims[best].share ? tile : best;
            if (job->claims[tile].share > 0.49F)
                mz_set_bit(job->chosen, tile);
            MZ_EACH_SEAM (seam, work, patch) {
                uint32_t other = mz_seam_beyond(work, seam);
                if (other != MZ_NONE && !seen[other]) {
                    seen[other] = true;
                    stack[height++] = other;
                }
            }
        }
        if (job->claims[best].share > 0.02F)
            mz_set_bit(job->chosen, best);
    }
    free(seen);
    free(stack);
    return good;
}

static mz_grid *fit_whole(fitter *job)
{
    const mz_grid *tiling = job->tiling;
    mz_patchwork cut = {.context = job->context}, whole = {.context = job->context};
    uint32_t unused = 0;
    bool good =
        mz_clip(&job->geos, tiling, job->region, &cut, &unused) && measure_shares(job, &cut) &&
        choose_tiles(job, &cut) &&
        mz_join_cells(job->context, &tiling->graph, job->chosen, MZ_BRIDGE_ISLANDS, &unused);
    mz_patchwork_free(&cut);
    for (mz_cell tile = 0; good && tile < tiling->graph.cell_count; tile++) {
        if (!mz_bit(job->chosen, tile))
            continue;
        mz_ring ring = mz_tile_ring(job->context, tiling, tile, job->scratch);
        good = ring.count > 0;
        mz_patchwork_add(&whole, ring,
                         (mz_patch){.tile = tile, .center = mz_cell_center(tiling, tile)});
    }
    mz_patchwork_stitch(&whole);
    if (good && !whole.failed)
        mz_join_seams(&whole, tiling);
    mz_grid *grid = good ? mz_patchwork_grid(&whole, tiling, tiling->shortest_door, NULL) : NULL;
    mz_patchwork_free(&whole);
    return grid;
}

/* ---- Fitted cells ---- */

static bool add_bridges(fitter *job)
{
    mz_geos *geos = &job->geos;
    mz_shapes parts = {0};
    for (mz_cell tile = 0; tile < job->tiling->graph.cell_count && !geos->failed; tile++) {
        if (!mz_bit(job->chosen, tile))
            continue;
        mz_clear_bit(job->chosen, tile);
        mz_ring ring = mz_tile_ring(job->context, job->tiling, tile, job->scratch);
        geos->failed = ring.count == 0;
        mz_geos_gather(geos, &parts, mz_geos_polygon(geos, ring));
    }
    mz_geos_gather(geos, &parts, job->region);
    mz_shape all = mz_geos_collect(geos, &parts);
    mz_shape joined = MZ_GEOS(geos, UnaryUnionPrec, all, 1 / MZ_SNAP_STEPS);
    uint32_t unused = 0;
    job->region = mz_fill_pinholes(geos, joined, &unused);
    return !geos->failed;
}

/* Counts the grid's pieces and, if there are several, adds bridges between them to the region. */
static bool bridge(fitter *job, const mz_grid *grid, const mz_cell *tiles, uint32_t *pieces)
{
    uint32_t *labels = mz_label_pieces(job->context, &grid->graph, NULL, pieces);
    if (!labels)
        return false;
    for (mz_cell cell = 0; cell < grid->graph.cell_count; cell++) {
        mz_claim *claim = &job->claims[tiles[cell]];
        /* Two pieces that share a tile are joined by making it whole. */
        if (claim->piece != MZ_NONE && claim->piece != labels[cell])
            mz_set_bit(job->chosen, tiles[cell]);
        claim->piece = labels[cell];
    }
    free(labels);
    return *pieces == 1 ||
           (mz_plan_bridges(job->context, &job->tiling->graph, job->claims, *pieces, job->chosen) &&
            add_bridges(job));
}

static mz_grid *fit_border(fitter *job, mz_fit_report *report)
{
    double door = door_width(job->tiling);
    if (!mz_cut_from(job->tiling, "square"))
        job->region = mz_add_causeways(&job->geos, job->region);
    for (int round = 0; round < MOST_ROUNDS; round++) {
        mz_patchwork work = {.context = job->context};
        mz_grid *grid = NULL;
        mz_cell *tiles = NULL;
        uint32_t filled = 0, pieces = 0;
        if (mz_clip(&job->geos, job->tiling, job->region, &work, &filled) &&
            measure_shares(job, &work)) {
            mz_mend(&work, job->tiling, door);
            grid = mz_patchwork_grid(&work, job->tiling, door, &tiles);
        }
        mz_patchwork_free(&work);
        bool good = grid && bridge(job, grid, tiles, &pieces);
        free(tiles);
        if (good && pieces == 1) {
            report->lost_holes += filled;
            return grid;
        }
        mz_grid_release(grid);
        if (!good)
            return NULL;
    }
    mz_fail(job->context, "the pieces of the shape could not be joined; try another size");
    return NULL;
}

mz_grid *mz_fit(mz_context *context, const mz_grid *tiling, const mz_outline *outline,
                const mz_fitting *fitting, mz_fit_report *report)
{
    uint32_t tiles = tiling->graph.cell_count;
    fitter job = {.context = context, .tiling = tiling};
    mz_grid *grid = NULL;
    *report = (mz_fit_report){0};
    mz_geos_begin(&job.geos, context);
    if ((job.region = mz_region(&job.geos, outline, fitting, report)) &&
        (job.scratch = mz_outline_new(context)) &&
        (job.claims = mz_allocate(context, tiles, sizeof *job.claims)) &&
        (job.chosen = mz_allocate(context, mz_bit_words(tiles), sizeof *job.chosen)))
        grid = fitting->whole_cells ? fit_whole(&job) : fit_border(&job, report);
    free(job.chosen);
    free(job.claims);
    mz_outline_free(job.scratch);
    mz_geos_end(&job.geos);
    return grid;
}
