/* Only the cells near the region's edge go through GEOS. They are cut all at once, so that two
 * neighbours agree on where the edge crosses the side between them. */
#include "clip.h"

#include <stdlib.h>

/* The points within an arc, worked out from the same end in both of its cells. */
static bool add_chords(mz_context *context, mz_outline *ring, const mz_side *side)
{
    bool forward = side->from_corner < side->to_corner;
    mz_point from = forward ? side->from : side->to, to = forward ? side->to : side->from;
    int chords = (int)ceil(mz_distance(from, to) / MZ_CHORD * 1.25);
    for (int i = 1; i < chords; i++) {
        mz_point point = mz_between(from, to, (double)(forward ? i : chords - i) / chords);
        if (!mz_outline_add(context, ring, mz_times(point, mz_length(from) / mz_length(point))))
            return false;
    }
    return true;
}

mz_ring mz_tile_ring(mz_context *context, const mz_grid *tiling, mz_cell tile, mz_outline *scratch)
{
    scratch->point_count = 0;
    for (uint32_t i = 0; i < mz_side_count(tiling, tile); i++) {
        mz_side side = mz_side_at(tiling, tile, i);
        if (!mz_outline_add(context, scratch, side.from) ||
            (side.arc && !add_chords(context, scratch, &side)))
            return (mz_ring){0};
    }
    return (mz_ring){scratch->points, scratch->point_count};
}

typedef struct cutter {
    mz_geos *geos;
    const mz_grid *tiling;
    mz_patchwork *work;
    const GEOSPreparedGeometry *inside, *edge;
    mz_outline *scratch;
    mz_shapes polygons, lines; /* of the cells near the edge */
    mz_cell *tiles;
    size_t tile_capacity;
} cutter;

static bool sort_tile(cutter *job, mz_cell tile)
{
    mz_geos *geos = job->geos;
    mz_ring ring = mz_tile_ring(geos->context, job->tiling, tile, job->scratch);
    if (ring.count == 0)
        return false;
    mz_point center = mz_cell_center(job->tiling, tile);
    if (!mz_geos_meets_box(geos, job->edge, mz_box_grown(mz_ring_bounds(ring), 0.01))) {
        if (mz_geos_meets_box(geos, job->inside, (mz_box){center.x, center.y, center.x, center.y}))
            mz_patchwork_add(job->work, ring, (mz_patch){.tile = tile, .center = center});
        return !geos->failed && !job->work->failed;
    }
    if (!mz_reserve(geos->context, &job->tiles, &job->tile_capacity, job->polygons.count + 1,
                    sizeof tile))
        return false;
    job->tiles[job->polygons.count] = tile;
    for (uint32_t i = 0; i < ring.count; i++)
        job->scratch->points[i] = mz_snap(ring.points[i]);
    mz_shape polygon = mz_geos_polygon(geos, ring);
    mz_geos_gather(geos, &job->polygons, polygon);
    mz_geos_gather(geos, &job->lines, MZ_GEOS(geos, Boundary, polygon));
    return !geos->failed;
}

/* A face in none of the cells near the edge is the whole interior, which is already there. */
static void add_face(cutter *job, mz_index *index, mz_shape face, uint32_t *filled)
{
    mz_geos *geos = job->geos;
    mz_shape probe = MZ_GEOS(geos, PointOnSurface, face);
    if (!mz_geos_meets(geos, job->inside, probe))
        return;
    mz_box at = mz_geos_bounds(geos, probe);
    mz_geos_search(geos, index, probe);
    for (uint32_t i = 0; i < index->found_count; i++) {
        mz_ring whole = mz_geos_shell(geos, job->polygons.items[index->found[i]]);
        if (!mz_ring_winding(whole, (mz_point){at.left, at.top}))
            continue;
        mz_ring ring = mz_geos_shell(geos, face);
        mz_cell tile = job->tiles[index->found[i]];
        bool altered = fabs(mz_ring_area(ring)) < 0.999 * mz_ring_area(whole);
        mz_patchwork_add(job->work, ring,
                         (mz_patch){0, tile, altered, mz_cell_center(job->tiling, tile)});
        *filled += (uint32_t)GEOSGetNumInteriorRings_r(geos->handle, face);
        return;
    }
}

bool mz_clip(mz_geos *geos, const mz_grid *tiling, mz_shape region, mz_patchwork *work,
             uint32_t *filled)
{
    mz_shape edge = MZ_GEOS(geos, Boundary, region);
    cutter job = {.geos = geos,
                  .tiling = tiling,
                  .work = work,
                  .inside = mz_geos_prepare(geos, region),
                  .edge = mz_geos_prepare(geos, edge),
                  .scratch = mz_outline_new(geos->context)};
    bool good = job.scratch != NULL;
    for (mz_cell tile = 0; good && tile < tiling->graph.cell_count; tile++)
        good = sort_tile(&job, tile);
    geos->failed = geos->failed || !good;

    mz_geos_gather(geos, &job.lines, edge);
    mz_shape lines = mz_geos_collect(geos, &job.lines);
    mz_shape noded = MZ_GEOS(geos, UnaryUnionPrec, lines, 1 / MZ_SNAP_STEPS);
    mz_shape faces = MZ_GEOS(geos, Polygonize, &noded, 1);
    mz_index index;
    mz_geos_index(geos, &index, job.polygons.items, job.polygons.count);
    for (int i = 0; i < mz_geos_count(geos, faces); i++)
        add_face(&job, &index, mz_geos_part(geos, faces, i), filled);
    mz_patchwork_stitch(work);

    mz_outline_free(job.scratch);
    free(job.polygons.items);
    free(job.tiles);
    return !geos->failed && !work->failed;
}
