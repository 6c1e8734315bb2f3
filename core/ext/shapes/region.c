#include "region.h"

#include <stdlib.h>

/* Lengths are in cells and areas in square cells. */
#define SMOOTHNESS 0.004 /* how far a chord may stray from the true outline */
#define SPECK 0.05 /* a ring this small is not worth GEOS's time; a photo may have thousands */
#define PINHOLE 0.25
#define THINNEST 0.58 /* the narrowest stroke that holds a corridor */
#define MOST_LOST 0.3 /* a shape that loses more of its area is no longer that shape */

/* The rings on the tiling. Specks that run the way of the whole are pieces; the rest are holes. */
static mz_outline *place(mz_context *context, const mz_outline *outline, const mz_fitting *fitting,
                         mz_fit_report *report, double *speck_area)
{
    double whole = 0;
    for (uint32_t i = 0; i < outline->ring_count; i++)
        whole += mz_ring_area(mz_outline_ring(outline, i));

    mz_box bounds = mz_outline_bounds(outline);
    mz_outline *placed = mz_outline_new(context);
    bool good = placed != NULL;
    for (uint32_t i = 0; good && i < outline->ring_count; i++) {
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
        for (uint32_t j = 0; good && j < ring.count; j++) {
            mz_point point = mz_plus(mz_times(ring.points[j], fitting->scale), fitting->offset);
            good = mz_outline_add(context, placed, point);
        }
        good = good && mz_outline_close(context, placed);
    }
    if (good)
        return placed;
    mz_outline_free(placed);
    return NULL;
}

/* The area that the rings wind round. */
static mz_shape enclosed(mz_geos *geos, const mz_outline *outline)
{
    mz_shapes rings = {0}, lines = {0}, inside = {0};
    for (uint32_t i = 0; i < outline->ring_count; i++) {
        mz_shape polygon = mz_geos_polygon(geos, mz_outline_ring(outline, i));
        mz_geos_gather(geos, &rings, polygon);
        mz_shape line = MZ_GEOS(geos, Boundary, polygon);
        mz_geos_gather(geos, &lines, MZ_GEOS(geos, Simplify, line, SMOOTHNESS));
    }
    mz_shape drawn = mz_geos_collect(geos, &lines), noded = MZ_GEOS(geos, UnaryUnion, drawn);
    mz_shape faces = MZ_GEOS(geos, Polygonize, &noded, 1);
    mz_index index;
    mz_geos_index(geos, &index, rings.items, rings.count);
    for (int i = 0; i < mz_geos_count(geos, faces); i++) {
        mz_shape face = mz_geos_part(geos, faces, i), probe = MZ_GEOS(geos, PointOnSurface, face);
        mz_box at = mz_geos_bounds(geos, probe);
        mz_geos_search(geos, &index, probe);
        int winding = 0;
        for (uint32_t j = 0; j < index.found_count; j++)
            winding += mz_ring_winding(mz_outline_ring(outline, index.found[j]),
                                       (mz_point){at.left, at.top});
        if (winding != 0)
            mz_geos_gather(geos, &inside, face);
    }
    free(rings.items);
    mz_shape all = mz_geos_collect(geos, &inside);
    return MZ_GEOS(geos, UnaryUnion, all);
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
                (*filled)++;
            }
        }
    }
    mz_shape all = mz_geos_collect(geos, &parts);
    return MZ_GEOS(geos, UnaryUnion, all);
}

/* Shrinking and growing again removes thin strokes. Mitred joins bring the sharp tips back, and
 * growing a little too far leaves the true outline as the edge of the intersection. */
static mz_shape roomy_part(mz_geos *geos, mz_shape piece)
{
    mz_shape core = MZ_GEOS(geos, Buffer, piece, -THINNEST / 2, 6);
    mz_shape grown = MZ_GEOS(geos, BufferWithStyle, core, THINNEST / 2 + 0.06, 6, GEOSBUF_CAP_FLAT,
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
        mz_shape piece = roomy_part(geos, mz_geos_part(geos, shape, i));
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
    mz_outline *placed = place(geos->context, outline, fitting, report, &speck_area);
    if (!placed) {
        geos->failed = true;
        return NULL;
    }
    mz_shape shape = enclosed(geos, placed);
    mz_outline_free(placed);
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
