#include "letters.h"

#define GROWTHS 3 /* how many are tried, each half of the last */

/* In cells: how far from a letter a side of its outline, or the centre of a whole cell, may lie. */
#define SIDE_SLACK 0.02
#define CELL_SLACK 0.15

static mz_shape placed_area(mz_geos *geos, const mz_outline *outline, double scale, mz_point offset)
{
    mz_ring *rings = mz_geos_take(geos, outline->ring_count, sizeof *rings);
    mz_point *points = mz_geos_take(geos, outline->point_count, sizeof *points);
    if (!points)
        return NULL;
    for (uint32_t index = 0; index < outline->point_count; index++)
        points[index] = mz_plus(mz_times(outline->points[index], scale), offset);
    for (uint32_t index = 0; index < outline->ring_count; index++) {
        rings[index] = mz_outline_ring(outline, index);
        rings[index].points = points + (rings[index].points - outline->points);
    }
    return mz_wound_area(geos, rings, outline->ring_count);
}

static int count_holes(const mz_geos *geos, mz_shape shape)
{
    int holes = 0;
    for (int index = 0; index < mz_geos_count(geos, shape); index++)
        holes += GEOSGetNumInteriorRings_r(geos->handle, mz_geos_part(geos, shape, index));
    return holes;
}

/* Mitres keep a letter's corners square. */
static mz_shape grown(mz_geos *geos, mz_shape shape, double growth)
{
    return MZ_GEOS(geos, BufferWithStyle, shape, growth, 8, GEOSBUF_CAP_FLAT, GEOSBUF_JOIN_MITRE,
                   2);
}

static mz_shape fattest(mz_geos *geos, mz_shape shape, double growth, double clearance)
{
    for (int tried = 0; growth > 0 && tried < GROWTHS; tried++) {
        mz_shape trial = grown(geos, shape, growth + clearance / 2);
        if (mz_geos_count(geos, trial) == mz_geos_count(geos, shape) &&
            count_holes(geos, trial) == count_holes(geos, shape))
            return grown(geos, shape, growth);
        growth /= 2;
    }
    return shape;
}

static bool add_ring(mz_geos *geos, mz_outline *outline, mz_shape line, bool clockwise)
{
    mz_ring ring = mz_geos_points(geos, line);
    bool reversed = (mz_ring_area(ring) > 0) != clockwise, good = !geos->failed;
    for (uint32_t index = 1; good && index < ring.count; index++) {
        mz_point point = ring.points[reversed ? ring.count - index : index];
        good = mz_outline_add(geos->context, outline, point);
    }
    return good && mz_outline_close(geos->context, outline);
}

mz_outline *mz_fatten(mz_context *context, const mz_outline *letter, double growth,
                      double clearance)
{
    mz_geos geos = {0};
    mz_geos_begin(&geos, context);
    mz_shape shape =
        fattest(&geos, placed_area(&geos, letter, 1, (mz_point){0, 0}), growth, clearance);
    mz_outline *outline = geos.failed ? NULL : mz_outline_new(context);
    bool good = outline != NULL;
    for (int index = 0; good && index < mz_geos_count(&geos, shape); index++) {
        mz_shape piece = mz_geos_part(&geos, shape, index);
        good = add_ring(&geos, outline, GEOSGetExteriorRing_r(geos.handle, piece), true);
        for (int hole = 0; good && hole < count_holes(&geos, piece); hole++)
            good =
                add_ring(&geos, outline, GEOSGetInteriorRingN_r(geos.handle, piece, hole), false);
    }
    mz_geos_end(&geos);
    if (good)
        return outline;
    mz_outline_free(outline);
    return NULL;
}

bool mz_mark_links(mz_context *context, mz_grid *grid, const mz_outline *letters,
                   const mz_fitting *fitting)
{
    mz_geos geos = {0};
    mz_geos_begin(&geos, context);
    mz_shape shape = placed_area(&geos, letters, fitting->scale, fitting->offset);
    if (fitting->invert) {
        mz_shape frame = mz_geos_box(&geos, fitting->frame);
        shape = MZ_GEOS(&geos, Difference, frame, shape);
    }
    const GEOSPreparedGeometry *own = mz_geos_prepare(&geos, shape);
    for (mz_cell cell = 0; cell < grid->floor_cells && !geos.failed; cell++) {
        for (uint32_t index = 0; index < mz_side_count(grid, cell); index++) {
            mz_side side = mz_side_at(grid, cell, index);
            if (side.neighbor != MZ_NONE)
                continue;
            mz_point at = fitting->whole_cells ? mz_cell_center(grid, cell) : mz_side_middle(&side);
            mz_box near = mz_box_grown((mz_box){at.x, at.y, at.x, at.y},
                                       fitting->whole_cells ? CELL_SLACK : SIDE_SLACK);
            grid->mesh.sides[grid->mesh.first[cell] + index].link =
                !mz_geos_meets_box(&geos, own, near);
        }
    }
    grid->words.present = !geos.failed;
    mz_geos_end(&geos);
    return grid->words.present;
}
