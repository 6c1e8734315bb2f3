/* Clip, mend, and see whether the cells hang together. If they do not, add corridors of whole
 * cells to the region and start again. */
#include "shapes.h"

#include "clip.h"
#include "core/maze/search.h"

#include <mazefolio/sets.h>
#include <stdlib.h>

#define MOST_ROUNDS 12

typedef struct fitter {
    mz_context *context;
    const mz_grid *tiling;
    mz_geos geos;
    mz_shape region;
    mz_claim *claims; /* by tile */
    uint64_t *chosen; /* the tiles to have whole */
    bool linked;
} fitter;

/* Clips the tiling to the region, and sets the share of each tile that the faces cover. Returns
 * how many holes were filled. */
static uint32_t clip(fitter *job, mz_half_edges *mesh)
{
    uint32_t filled = mz_clip(&job->geos, job->region, mesh);
    for (mz_cell tile = 0; tile < job->tiling->graph.cell_count; tile++)
        job->claims[tile] = (mz_claim){MZ_NONE, 0};
    for (uint32_t i = 0; i < mesh->face_count; i++) {
        mz_face face = mesh->faces[i];
        double share = 1;
        if (face.altered) {
            share = mz_ring_area(mz_face_ring(mesh, i));
            share /= mz_ring_area(mz_tile_ring(mesh, face.tile));
        }
        job->claims[face.tile].share += (float)share;
    }
    return filled;
}

/* ---- Whole cells ---- */

/* Chooses the tiles that are half covered, and one for each piece too small to half cover any. */
static bool choose_tiles(fitter *job, const mz_half_edges *mesh)
{
    uint32_t *stack = mz_geos_take(&job->geos, mesh->face_count, sizeof *stack);
    bool *seen = mz_geos_take(&job->geos, mesh->face_count, sizeof *seen);
    for (uint32_t first = 0; seen && first < mesh->face_count; first++) {
        if (seen[first])
            continue;
        mz_cell best = mesh->faces[first].tile;
        seen[first] = true;
        stack[0] = first;
        for (uint32_t height = 1; height > 0;) {
            uint32_t face = stack[--height];
            mz_cell tile = mesh->faces[face].tile;
            best = job->claims[tile].share > job->claims[best].share ? tile : best;
            if (job->claims[tile].share > 0.49F)
                mz_set_bit(job->chosen, tile);
            MZ_EACH_HALF_EDGE (half, mesh, face) {
                uint32_t other = mz_half_beyond(mesh, half);
                if (other != MZ_NONE && !seen[other]) {
                    seen[other] = true;
                    stack[height++] = other;
                }
            }
        }
        if (job->claims[best].share > 0.02F)
            mz_set_bit(job->chosen, best);
    }
    return !job->geos.failed;
}

static mz_grid *fit_whole(fitter *job)
{
    const mz_grid *tiling = job->tiling;
    mz_half_edges cut = {.context = job->context, tiling, tiling->shortest_door}, whole = cut;
    uint32_t pieces;
    clip(job, &cut);
    whole.failed =
        cut.failed || !choose_tiles(job, &cut) ||
        !mz_join_cells(job->context, &tiling->graph, job->chosen, MZ_BRIDGE_ISLANDS, &pieces);
    mz_half_edges_free(&cut);
    for (mz_cell tile = 0; !whole.failed && tile < tiling->graph.cell_count; tile++) {
        if (mz_bit(job->chosen, tile))
            mz_add_face(&whole, mz_tile_ring(&whole, tile),
                        (mz_face){.tile = tile, .center = mz_cell_center(tiling, tile)});
    }
    mz_pair_twins(&whole);
    mz_join_runs(&whole);
    return mz_half_edges_grid(&whole, NULL);
}

/* ---- Fitted cells ---- */

static bool add_bridges(fitter *job)
{
    mz_geos *geos = &job->geos;
    mz_half_edges scratch = {.context = job->context, job->tiling};
    mz_shapes parts = {0};
    for (mz_cell tile = 0; tile < job->tiling->graph.cell_count && !geos->failed; tile++) {
        if (!mz_bit(job->chosen, tile))
            continue;
        mz_clear_bit(job->chosen, tile);
        mz_ring ring = mz_tile_ring(&scratch, tile);
        geos->failed = scratch.failed;
        mz_geos_gather(geos, &parts, mz_geos_polygon(geos, ring));
    }
    mz_half_edges_free(&scratch);
    mz_geos_gather(geos, &parts, job->region);
    mz_shape all = mz_geos_collect(geos, &parts);
    mz_shape joined = MZ_GEOS(geos, UnaryUnionPrec, all, 1 / MZ_SNAP_STEPS);
    job->region = mz_fill_pinholes(geos, joined, NULL);
    return !geos->failed;
}

/* A link is cut through where none of the sides across it is wide enough for a door. Making those
 * tiles whole mends it there, whereas the shortest bridge might be a way round some letters. */
static bool widen_links(fitter *job, const mz_grid *grid, const mz_cell *tiles,
                        const uint32_t *labels, uint32_t pieces)
{
    mz_sets joined = {mz_geos_take(&job->geos, pieces, sizeof *joined.links)};
    bool widened = false;
    for (mz_cell cell = 0; joined.links && cell < grid->graph.cell_count; cell++) {
        for (uint32_t index = 0; index < mz_side_count(grid, cell); index++) {
            mz_cell other = mz_side_at(grid, cell, index).neighbor;
            if (other != MZ_NONE && mz_unite(joined, labels[cell], labels[other])) {
                mz_set_bit(job->chosen, tiles[cell]);
                mz_set_bit(job->chosen, tiles[other]);
                widened = true;
            }
        }
    }
    return widened;
}

/* Counts the grid's pieces and, if there are several, adds bridges between them to the region. */
static bool bridge(fitter *job, const mz_grid *grid, const mz_cell *tiles, uint32_t *pieces)
{
    uint32_t *labels = mz_label_pieces(job->context, &grid->graph, NULL, pieces);
    if (!labels)
        return false;
    if (job->linked && widen_links(job, grid, tiles, labels, *pieces)) {
        free(labels);
        return add_bridges(job);
    }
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
    double door = mz_shortest_cut_door(job->tiling);
    /* On any other tiling, a corridor of whole cells would be ragged. */
    if (job->tiling->tiling != &mz_square_tiling)
        job->region = mz_add_causeways(&job->geos, job->region);

    for (int round = 0; round < MOST_ROUNDS; round++) {
        mz_half_edges mesh = {.context = job->context, job->tiling, door};
        job->linked = job->linked && round < MOST_ROUNDS / 2;
        uint32_t filled = clip(job, &mesh), pieces = 0;
        if (!mesh.failed)
            mz_shape_offcuts(&mesh);
        mz_wall_up_offcuts(&mesh);
        mz_cell *tiles = mz_geos_take(&job->geos, mesh.face_count, sizeof *tiles);
        mesh.failed = mesh.failed || !tiles;
        mz_grid *grid = mz_half_edges_grid(&mesh, tiles);
        bool good = tiles && grid && bridge(job, grid, tiles, &pieces);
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
    fitter job = {.context = context, .tiling = tiling, .linked = fitting->linked};
    *report = (mz_fit_report){0};
    mz_geos_begin(&job.geos, context);
    job.region = mz_region(&job.geos, outline, fitting, report);
    job.claims = mz_geos_take(&job.geos, tiling->graph.cell_count, sizeof *job.claims);
    job.chosen = mz_geos_take(&job.geos, mz_bit_words(tiling->graph.cell_count), sizeof(uint64_t));
    mz_grid *grid = NULL;
    if (job.region && job.chosen)
        grid = fitting->whole_cells ? fit_whole(&job) : fit_border(&job, report);
    mz_geos_end(&job.geos);
    return grid;
}
