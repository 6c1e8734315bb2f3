#include "region.h"

/* Lengths are in cells and areas in square cells. */
#define SMOOTHNESS 0.004 /* how far a chord may stray from the true outline */
#define SPECK 0.05 /* a ring this small is not worth GEOS's time; a photo may have thousands */
#define PINHOLE 0.25
#define THINNEST 0.58 /* the narrowest stroke that holds a corridor */
#define MOST_LOST 0.3 /* a shape that loses more of its area is no longer that shape */
#define CAUSEWAY_HALF_WIDTH 0.6
#define MOST_SHORES 64 /* every pair is measured */

mz_shape mz_wound_area(mz_geos *geos, const mz_ring *rings, uint32_t count)
{
    mz_shape *polygons = mz_geos_take(geos, count, sizeof(mz_shape));
    mz_shapes lines = {0}, inside = {0};
    for (uint32_t i = 0; polygons && i < count; i++) {
        polygons[i] = mz_geos_polygon(geos, rings[i]);
        mz_shape line = MZ_GEOS(geos, Boundary, polygons[i]);
        mz_geos_gather(geos, &lines, MZ_GEOS(geos, Simplify, line, SMOOTHNESS));
    }
    mz_shape drawn = mz_geos_collect(geos, &lines), noded = MZ_GEOS(geos, UnaryUnion, drawn);
    mz_shape faces = MZ_GEOS(geos, Polygonize, &noded, 1);
    mz_index index = mz_geos_index(geos, polygons, count);
    for (int i = 0; i < mz_geos_count(geos, faces); i++) {
        mz_shape face = mz_geos_part(geos, faces, i);
        mz_point at = mz_geos_probe(geos, &index, face);
        int winding = 0;
        for (uint32_t j = 0; j < index.found_count; j++)
            winding += mz_winding(rings[index.found[j]].points, rings[index.found[j]].count, at);
        if (winding != 0)
            mz_geos_gather(geos, &inside, face);
    }
    mz_shape all = mz_geos_collect(geos, &inside);
    return MZ_GEOS(geos, UnaryUnion, all);
}

/* The outline on the tiling. Specks that run the way of the whole are pieces; the rest are holes.
 */
static mz_shape place(mz_geos *geos, const mz_outline *outline, const mz_fitting *fitting,
                      mz_fit_report *report, double *speck_area)
{
    double whole = 0;
    for (uint32_t i = 0; i < outline->ring_count; i++)
        whole += mz_ring_area(mz_outline_ring(outline, i));

    mz_box bounds = mz_outline_bounds(outline);
    mz_ring *placed = mz_geos_take(geos, outline->ring_count, sizeof *placed);
    mz_point *points = mz_geos_take(geos, outline->point_count, sizeof *points);
    uint32_t count = 0;
    for (uint32_t i = 0; points && i < outline->ring_count; i++) {
        mz_ring ring = mz_outline_ring(outline, i);
        mz_box box = mz_ring_bounds(ring);
        double squared = fitting->scale * fitting->scale, area = mz_ring_area(ring) * squared;
        bool cropped = box.right < bounds.left || box.left > bounds.right ||
                       box.bottom < bounds.top || box.top > bounds.bottom;
        if (cropped || (box.right - box.left) * (box.bottom - box.top) * squared < SPECK) {
            bool piece = (area * whole > 0) != fitting->invert;
            *(piece ? &report->lost_pieces : &report->lost_holes) += 1;
            *speck_area += piece ? fabs(area) : 0;
            continue;
        }
        placed[count++] = (mz_ring){points, ring.count};
        for (uint32_t j = 0; j < ring.count; j++)
            *points++ = mz_plus(mz_times(ring.points[j], fitting->scale), fitting->offset);
    }
    return mz_wound_area(geos, placed, count);
}

mz_shape mz_fill_pinholes(mz_geos *geos, mz_shape shape, uint32_t *filled)
{
    mz_shapes parts = {0};
    for (int i = 0; i < mz_geos_count(geos, shape); i++) {
        mz_shape part = mz_geos_part(geos, shape, i);
        if (GEOSGeomTypeId_r(geos->handle, part) != GEOS_POLYGON)
            continue;
        mz_geos_gather(geos, &parts, part);
        for (int j = 0; j < GEOSGetNumInteriorRings_r(geos->handle, part); j++) {
            mz_shape hole = MZ_GEOS(geos, BuildArea, GEOSGetInteriorRingN_r(geos->handle, part, j));
            if (hole && mz_geos_area(geos, hole) < PINHOLE) {
                mz_geos_gather(geos, &parts, hole);
                if (filled)
                    (*filled)++;
            }
        }
    }
    mz_shape all = mz_geos_collect(geos, &parts);
    return MZ_GEOS(geos, UnaryUnion, all);
}

/* Shrinking and growing again removes thin strokes. Mitred joins bring the sharp tips back, and
 * growing a little too far leaves the true outline as the edge of the intersection. */
mz_shape mz_roomy_part(mz_geos *geos, mz_shape piece, double thinnest)
{
    mz_shape core = MZ_GEOS(geos, Buffer, piece, -thinnest / 2, 6);
    mz_shape grown = MZ_GEOS(geos, BufferWithStyle, core, thinnest / 2 + 0.06, 6, GEOSBUF_CAP_FLAT,
                             GEOSBUF_JOIN_MITRE, 5);
    /* Mitres that run into each other can leave a polygon that crosses itself. */
    GEOSMakeValidParams *repair = GEOSMakeValidParams_create_r(geos->handle);
    GEOSMakeValidParams_setMethod_r(geos->handle, repair, GEOS_MAKE_VALID_STRUCTURE);
    GEOSMakeValidParams_setKeepCollapsed_r(geos->handle, repair, false);
    grown = MZ_GEOS(geos, MakeValidWithParams, grown, repair);
    GEOSMakeValidParams_destroy_r(geos->handle, repair);
    return MZ_GEOS(geos, Intersection, piece, grown);
}

/* A thin neck, once removed, splits a piece. Its parts still count as one, and are bridged. */
static mz_shape roomy_pieces(mz_geos *geos, mz_shape shape, mz_islands islands, double speck_area,
                             mz_fit_report *report)
{
    mz_shapes kept = {0};
    double roomy_area = 0, largest = 0;
    for (int i = 0; i < mz_geos_count(geos, shape); i++) {
        mz_shape piece = mz_roomy_part(geos, mz_geos_part(geos, shape, i), THINNEST);
        double area = mz_geos_area(geos, piece);
        *(area > 0 ? &report->pieces : &report->lost_pieces) += 1;
        roomy_area += area;
        if (islands == MZ_KEEP_LARGEST && area <= largest)
            continue;
        if (islands == MZ_KEEP_LARGEST)
            kept.count = 0;
        largest = area;
        for (int j = 0; j < mz_geos_count(geos, piece); j++)
            mz_geos_gather(geos, &kept, mz_geos_part(geos, piece, j));
    }
    double whole = mz_geos_area(geos, shape) + speck_area;
    report->lost_share = whole > 0 ? 1 - roomy_area / whole : 1;
    return mz_geos_collect(geos, &kept);
}

mz_shape mz_region(mz_geos *geos, const mz_outline *outline, const mz_fitting *fitting,
                   mz_fit_report *report)
{
    double speck_area = 0;
    mz_shape shape = place(geos, outline, fitting, report, &speck_area);
    if (fitting->invert) {
        mz_shape frame = mz_geos_box(geos, fitting->frame);
        shape = MZ_GEOS(geos, Difference, frame, shape);
    }
    shape = mz_fill_pinholes(geos, shape, &report->lost_holes);
    shape = roomy_pieces(geos, shape, fitting->islands, speck_area, report);
    report->too_fine = report->lost_share > MOST_LOST;
    bool parted = fitting->islands == MZ_REFUSE_ISLANDS && report->pieces > 1;
    report->refused = !geos->failed && (report->too_fine || parted);
    return report->refused ? NULL : mz_fill_pinholes(geos, shape, &report->lost_holes);
}

typedef struct shore {
    mz_shape core; /* where a corridor's end can lie without sticking out of the piece */
    double gap;    /* to the nearest piece that is joined already */
    int nearest;
    bool joined;
} shore;

static mz_shape causeway(mz_geos *geos, mz_shape from, mz_shape to)
{
    GEOSCoordSequence *ends = geos->failed ? NULL : GEOSNearestPoints_r(geos->handle, from, to);
    mz_shape line =
        mz_geos_own(geos, ends ? GEOSGeom_createLineString_r(geos->handle, ends) : NULL);
    return MZ_GEOS(geos, Buffer, line, CAUSEWAY_HALF_WIDTH - 0.01, 8);
}

mz_shape mz_add_causeways(mz_geos *geos, mz_shape region)
{
    int count = mz_geos_count(geos, region);
    if (count < 2 || count > MOST_SHORES)
        return region;
    shore shores[MOST_SHORES];
    for (int i = 0; i < count; i++) {
        mz_shape piece = mz_geos_part(geos, region, i);
        mz_shape core = MZ_GEOS(geos, Buffer, piece, -CAUSEWAY_HALF_WIDTH, 4);
        shores[i] = (shore){.core = mz_geos_count(geos, core) > 0 ? core : piece, .gap = INFINITY};
    }

    /* Prim's algorithm. */
    mz_shapes parts = {0};
    for (int latest = 0, next; !geos->failed; latest = next) {
        shores[latest].joined = true;
        next = -1;
        for (int i = 0; i < count; i++) {
            if (shores[i].joined)
                continue;
            double gap = INFINITY;
            GEOSDistanceIndexed_r(geos->handle, shores[latest].core, shores[i].core, &gap);
            if (gap < shores[i].gap)
                shores[i] = (shore){shores[i].core, gap, latest, false};
            next = next < 0 || shores[i].gap < shores[next].gap ? i : next;
        }
        if (next < 0)
            break;
        mz_geos_gather(geos, &parts,
                       causeway(geos, shores[next].core, shores[shores[next].nearest].core));
    }
    mz_geos_gather(geos, &parts, region);
    mz_shape all = mz_geos_collect(geos, &parts);
    return mz_fill_pinholes(geos, MZ_GEOS(geos, UnaryUnion, all), NULL);
}
