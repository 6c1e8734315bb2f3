#include "shapes.h"

#include "clearance.h"
#include "core/base/limits.h"
#include "core/maze/search.h"

#include <stdlib.h>

typedef struct welder {
    mz_geos geos;
    mz_outline rings; /* with points of its own, scaled and then welded */
    double tolerance;
    mz_shape *cores; /* the polygons less the tolerance, which must not touch */
    mz_index index;
} welder;

/* Takes a copy of the points, in which the mean area of a polygon is 1. */
static bool normalize(mz_geos *geos, mz_outline *rings)
{
    double area = 0;
    for (uint32_t i = 0; i < rings->ring_count; i++)
        area += fabs(mz_ring_area(mz_outline_ring(rings, i)));
    const mz_point *given = rings->points;
    mz_box box = mz_ring_bounds((mz_ring){given, rings->point_count});
    double scale = area > 0 ? sqrt(rings->ring_count / area) : 1;
    if (!(mz_longer_side(box) * scale < 1e6))
        return mz_fail(geos->context, "the polygons lie too far apart for their size");
    rings->points = mz_geos_take(geos, rings->point_count, sizeof *given);
    for (uint32_t i = 0; rings->points && i < rings->point_count; i++)
        rings->points[i] = mz_times(mz_minus(given[i], (mz_point){box.left, box.top}), scale);
    return !geos->failed;
}

static bool index_polygons(welder *job)
{
    mz_geos *geos = &job->geos;
    job->cores = mz_geos_take(geos, job->rings.ring_count, sizeof(mz_shape));
    for (uint32_t i = 0; i < job->rings.ring_count && !geos->failed; i++) {
        mz_shape polygon = mz_geos_polygon(geos, mz_outline_ring(&job->rings, i));
        if (polygon && GEOSisValid_r(geos->handle, polygon) != 1)
            return mz_fail(geos->context, "polygon %u crosses itself or has no area", i + 1);
        job->cores[i] = MZ_GEOS(geos, Buffer, polygon, -job->tolerance, 1);
        if (job->cores[i] && mz_geos_count(geos, job->cores[i]) == 0)
            return mz_fail(geos->context, "polygon %u is thinner than the tolerance", i + 1);
    }
    job->index = mz_geos_index(geos, job->cores, job->rings.ring_count);
    return !geos->failed;
}

/* A sharp tip reaches well beyond its core, so the search is generous. */
static void find_near(welder *job, uint32_t polygon)
{
    mz_box box = mz_ring_bounds(mz_outline_ring(&job->rings, polygon));
    mz_geos_search(&job->geos, &job->index,
                   mz_geos_box(&job->geos, mz_box_grown(box, 40 * job->tolerance)));
}

/* Moves a polygon's corners onto those of the earlier ones, which it must not overlap. */
static bool weld(welder *job, uint32_t polygon)
{
    mz_ring ring = mz_outline_ring(&job->rings, polygon);
    mz_point *points = job->rings.points + job->rings.ends[polygon] - ring.count;
    const GEOSPreparedGeometry *core = mz_geos_prepare(&job->geos, job->cores[polygon]);
    find_near(job, polygon);
    for (uint32_t i = 0; i < job->index.found_count && job->index.found[i] < polygon; i++) {
        uint32_t other = job->index.found[i];
        if (GEOSPreparedIntersects_r(job->geos.handle, core, job->cores[other]) == 1)
            return mz_fail(job->geos.context, "polygons %u and %u overlap", other + 1, polygon + 1);
        mz_ring far = mz_outline_ring(&job->rings, other);
        for (uint32_t mine = 0; mine < ring.count; mine++) {
            for (uint32_t theirs = 0; theirs < far.count; theirs++) {
                if (mz_distance(points[mine], far.points[theirs]) <= job->tolerance)
                    points[mine] = far.points[theirs];
            }
        }
    }
    return !job->geos.failed;
}

/* The first corner of a nearby polygon that lies on the side from a to b, past `last`; or b. */
static mz_point next_on_side(const welder *job, uint32_t polygon, mz_point a, mz_point b,
                             mz_point last)
{
    mz_point best = b, along = mz_minus(b, a);
    for (uint32_t i = 0; i < job->index.found_count; i++) {
        mz_ring far = mz_outline_ring(&job->rings, job->index.found[i]);
        for (uint32_t j = 0; job->index.found[i] != polygon && j < far.count; j++) {
            mz_point point = far.points[j];
            if (mz_dot(point, along) > mz_dot(last, along) &&
                mz_dot(point, along) < mz_dot(best, along) &&
                mz_distance_to(a, b, point) <= job->tolerance)
                best = point;
        }
    }
    return best;
}

static bool hand_over(welder *job, uint32_t polygon, mz_half_edges *mesh)
{
    mz_ring ring = mz_outline_ring(&job->rings, polygon);
    find_near(job, polygon);
    for (uint32_t i = 0; i < ring.count; i++) {
        mz_point a = ring.points[i], b = ring.points[(i + 1) % ring.count];
        for (mz_point at = a; at.x != b.x || at.y != b.y; at = next_on_side(job, polygon, a, b, at))
            mz_sketch(mesh, at);
    }
    mz_ring welded = mz_end_sketch(mesh);
    if (welded.count < 3 && !mesh->failed)
        return mz_fail(mesh->context, "polygon %u is smaller than the tolerance", polygon + 1);
    mz_add_face(mesh, welded, (mz_face){.tile = polygon, .center = mz_ring_centroid(ring)});
    return !job->geos.failed && !mesh->failed;
}

static bool is_convex(mz_ring ring)
{
    for (uint32_t i = 0; i < ring.count; i++) {
        if (mz_turn_at(ring.points[i], ring.points[(i + 1) % ring.count],
                       ring.points[(i + 2) % ring.count]) < -0.05)
            return false;
    }
    return true;
}

static bool check_connected(mz_context *context, const mz_grid *grid)
{
    uint32_t pieces;
    uint32_t *labels = mz_label_pieces(context, &grid->graph, NULL, &pieces);
    if (!labels)
        return false;
    mz_cell stray = 0;
    while (pieces > 1 && labels[stray] == 0)
        stray++;
    free(labels);
    return pieces == 1 ||
           mz_fail(
               context,
               "the polygons form %u separate pieces: polygon %u cannot be reached from polygon 1. "
               "Neighbours must share a side, to within the tolerance, as long as shortest_door",
               pieces, stray + 1);
}

mz_grid *mz_grid_from_polygons(mz_context *context, const mz_outline *polygons, double tolerance,
                               double shortest_door)
{
    if (!mz_check_cells(context, polygons->ring_count, "on polygons"))
        return NULL;
    welder job = {.rings = *polygons, .tolerance = tolerance};
    mz_half_edges mesh = {.context = context, .shortest_door = shortest_door};
    mz_geos_begin(&job.geos, context);
    bool good = normalize(&job.geos, &job.rings) && index_polygons(&job);
    for (uint32_t i = 0; good && i < polygons->ring_count; i++)
        good = weld(&job, i);
    for (uint32_t i = 0; good && i < polygons->ring_count; i++)
        good = hand_over(&job, i, &mesh);
    mz_geos_end(&job.geos);

    mesh.failed = !good;
    mz_pair_twins(&mesh);
    for (uint32_t i = 0; !mesh.failed && i < mesh.face_count; i++) {
        if (!is_convex(mz_face_ring(&mesh, i)))
            mz_face_place_center(&mesh, i);
    }
    mz_grid *grid = mz_half_edges_grid(&mesh, NULL);
    return mz_grid_finish(grid, grid && check_connected(context, grid));
}
