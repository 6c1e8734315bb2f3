/* Only the cells near the region's edge go through GEOS. They are cut all at once, so that two
 * neighbours agree on where the edge crosses the side between them. */
#include "clip.h"

mz_ring mz_tile_ring(mz_half_edges *mesh, mz_cell tile)
{
    for (uint32_t index = 0; index < mz_side_count(mesh->tiling, tile); index++) {
        mz_side side = mz_side_at(mesh->tiling, tile, index);
        mz_sketch(mesh, side.from);
        /* The points within an arc are worked out from the same end in both of its cells. */
        bool forward = side.from_corner < side.to_corner;
        mz_point from = forward ? side.from : side.to, to = forward ? side.to : side.from;
        int chords = side.arc ? (int)ceil(mz_distance(from, to) / MZ_CHORD * 1.25) : 1;
        for (int i = 1; i < chords; i++) {
            mz_point point = mz_between(from, to, (double)(forward ? i : chords - i) / chords);
            mz_sketch(mesh, mz_times(point, mz_length(from) / mz_length(point)));
        }
    }
    return mz_end_sketch(mesh);
}

typedef struct clipper {
    mz_geos *geos;
    mz_half_edges *mesh;
    const GEOSPreparedGeometry *inside, *edge;
    /* Of the tiles near the edge: */
    uint32_t count;
    mz_cell *tiles;
    mz_shape *polygons;
    mz_shapes lines;
} clipper;

static void sort_tile(clipper *job, mz_cell tile)
{
    mz_geos *geos = job->geos;
    mz_ring ring = mz_tile_ring(job->mesh, tile);
    mz_point center = mz_cell_center(job->mesh->tiling, tile);
    geos->failed = job->mesh->failed;
    if (!mz_geos_meets_box(geos, job->edge, mz_box_grown(mz_ring_bounds(ring), 0.01))) {
        if (mz_geos_meets_box(geos, job->inside, (mz_box){center.x, center.y, center.x, center.y}))
            mz_add_face(job->mesh, ring, (mz_face){.tile = tile, .center = center});
        return;
    }
    for (uint32_t i = 0; i < ring.count; i++)
        job->mesh->sketch.items[i] = mz_snap(ring.points[i]);
    mz_shape polygon = mz_geos_polygon(geos, ring);
    mz_geos_gather(geos, &job->lines, MZ_GEOS(geos, Boundary, polygon));
    job->tiles[job->count] = tile;
    job->polygons[job->count++] = polygon;
}

/* Returns its count of holes. A face in none of the tiles near the edge is the whole interior,
 * which is already there. */
static int add_face(clipper *job, mz_index *index, mz_shape face)
{
    mz_geos *geos = job->geos;
    mz_point at = mz_geos_probe(geos, index, face);
    if (!mz_geos_meets_box(geos, job->inside, (mz_box){at.x, at.y, at.x, at.y}))
        return 0;
    for (uint32_t i = 0; i < index->found_count; i++) {
        mz_ring whole = mz_geos_shell(geos, job->polygons[index->found[i]]);
        if (!mz_winding(whole.points, whole.count, at))
            continue;
        mz_ring ring = mz_geos_shell(geos, face);
        mz_cell tile = job->tiles[index->found[i]];
        bool altered = fabs(mz_ring_area(ring)) < 0.999 * mz_ring_area(whole);
        mz_point center = mz_cell_center(job->mesh->tiling, tile);
        mz_add_face(job->mesh, ring, (mz_face){0, tile, altered, center});
        return GEOSGetNumInteriorRings_r(geos->handle, face);
    }
    return 0;
}

uint32_t mz_clip(mz_geos *geos, mz_shape region, mz_half_edges *mesh)
{
    uint32_t tiles = mesh->tiling->graph.cell_count, filled = 0;
    mz_shape edge = MZ_GEOS(geos, Boundary, region);
    clipper job = {.geos = geos, .mesh = mesh};
    job.inside = mz_geos_prepare(geos, region);
    job.edge = mz_geos_prepare(geos, edge);
    job.tiles = mz_geos_take(geos, tiles, sizeof *job.tiles);
    job.polygons = mz_geos_take(geos, tiles, sizeof(mz_shape));
    for (mz_cell tile = 0; !geos->failed && tile < tiles; tile++)
        sort_tile(&job, tile);

    mz_geos_gather(geos, &job.lines, edge);
    mz_shape lines = mz_geos_collect(geos, &job.lines);
    mz_shape noded = MZ_GEOS(geos, UnaryUnionPrec, lines, 1 / MZ_SNAP_STEPS);
    mz_shape faces = MZ_GEOS(geos, Polygonize, &noded, 1);
    mz_index index = mz_geos_index(geos, job.polygons, job.count);
    for (int i = 0; i < mz_geos_count(geos, faces); i++)
        filled += (uint32_t)add_face(&job, &index, mz_geos_part(geos, faces, i));
    mesh->failed = mesh->failed || geos->failed;
    mz_pair_twins(mesh);
    return filled;
}
