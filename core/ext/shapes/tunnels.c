#include "tunnels.h"

#define HALF_WIDTH 0.6 /* in cells */

/* Adds a GEOS line or ring. The sign of `winding` is the way that a ring must run. */
static void add_contour(mz_geos *geos, mz_artwork *artwork, mz_shape line, int winding)
{
    mz_ring ring = mz_geos_points(geos, line);
    mz_point *points = mz_geos_take(geos, ring.count + 1, sizeof *points);
    bool reversed = ring.count > 0 && mz_ring_area(ring) * winding < 0;
    for (uint32_t at = 0; points && at < ring.count; at++)
        points[at] = mz_in_thousandths(ring.points[reversed ? ring.count - 1 - at : at]);
    mz_contour contour = {winding ? MZ_BLOB : MZ_PEN_LINE, .count = ring.count - (winding != 0)};
    geos->failed = geos->failed || !mz_artwork_add(geos->context, artwork, contour, points);
}

static void add_parts(mz_geos *geos, mz_artwork *artwork, mz_shape shape)
{
    for (int index = 0; index < mz_geos_count(geos, shape); index++) {
        mz_shape part = mz_geos_part(geos, shape, index);
        if (GEOSGeomTypeId_r(geos->handle, part) == GEOS_LINESTRING)
            add_contour(geos, artwork, part, 0);
        if (GEOSGeomTypeId_r(geos->handle, part) != GEOS_POLYGON)
            continue;
        add_contour(geos, artwork, GEOSGetExteriorRing_r(geos->handle, part), 1);
        for (int hole = 0; hole < GEOSGetNumInteriorRings_r(geos->handle, part); hole++)
            add_contour(geos, artwork, GEOSGetInteriorRingN_r(geos->handle, part, hole), -1);
    }
}

mz_artwork *mz_cut_tunnel(mz_geos *geos, const mz_artwork *artwork, mz_shape blobs, mz_shape rooms,
                          const mz_point ends[2])
{
    mz_artwork *cut = mz_artwork_new(geos->context);
    geos->failed |= !cut;
    mz_shape middle = mz_geos_line(geos, ends, 2);
    mz_shape shaft = MZ_GEOS(geos, BufferWithStyle, middle, HALF_WIDTH, 1, GEOSBUF_CAP_FLAT,
                             GEOSBUF_JOIN_BEVEL, 1);
    for (size_t at = 0; at < artwork->contours.count && !geos->failed; at++) {
        mz_contour contour = artwork->contours.items[at];
        const mz_point *points = mz_contour_points(artwork, contour);
        if (contour.kind == MZ_TINT) {
            geos->failed = !mz_artwork_add(geos->context, cut, contour, points);
        } else if (contour.kind == MZ_PEN_LINE) {
            mz_shape line = mz_geos_line(geos, points, contour.count);
            add_parts(geos, cut, MZ_GEOS(geos, Difference, line, shaft));
        }
    }
    add_parts(geos, cut, MZ_GEOS(geos, Difference, blobs, shaft));
    mz_shape sides = MZ_GEOS(geos, Boundary, shaft);
    add_parts(geos, cut, MZ_GEOS(geos, Difference, sides, rooms));
    if (!geos->failed)
        return cut;
    mz_artwork_free(cut);
    return NULL;
}
