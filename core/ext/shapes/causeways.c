#include "causeways.h"

#include "region.h"

#define HALF_WIDTH 0.6
#define MOST_PIECES 64 /* every pair is measured */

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
    return MZ_GEOS(geos, Buffer, line, HALF_WIDTH - 0.01, 8);
}

mz_shape mz_add_causeways(mz_geos *geos, mz_shape region)
{
    int count = mz_geos_count(geos, region);
    if (count < 2 || count > MOST_PIECES)
        return region;
    shore shores[MOST_PIECES];
    for (int i = 0; i < count; i++) {
        mz_shape piece = mz_geos_part(geos, region, i);
        mz_shape core = MZ_GEOS(geos, Buffer, piece, -HALF_WIDTH, 4);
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
    uint32_t unused = 0;
    return mz_fill_pinholes(geos, MZ_GEOS(geos, UnaryUnion, all), &unused);
}
