/* A grid in a drawing. Its lines are cut out of the paper as slits, the tiling is clipped to what
 * they enclose as it is to any outline, and doors are then cut through some of the slits. */
#include "shapes.h"

#include "clip.h"
#include "doors.h"

/* Lengths are in cells and areas in square cells. */
#define HEAVIER 0.07  /* the room that a line takes to each side, beyond a wall's */
#define THINNEST 0.72 /* the narrowest stroke of paper that holds a corridor */
#define LEAST_REGION 3.0
#define DETAIL 0.2   /* of the drawing's side: a blob or a loop that is no longer has room round it */
#define LEAST_DETAIL 1.6 /* and so has any stroke that is no longer than this */
#define HALO 0.42    /* that room */
#define CLEARING 0.3 /* the open paper, to each side and ahead, that an opening needs */
#define MOST_LOST 0.45
#define FEWEST_CELLS 12

typedef struct fitter {
    mz_geos geos;
    mz_artwork *artwork;
    mz_box bounds;
    mz_shape ink, outside, region;
    double enclosed; /* the area of paper within the lines */
} fitter;

/* In thousandths of a cell, which a document holds exactly in few digits. */
static mz_artwork *placed(mz_context *context, const mz_artwork *drawing, const mz_fitting *fitting)
{
    mz_artwork *artwork = mz_artwork_copy(context, drawing);
    for (size_t at = 0; artwork && at < artwork->points.count; at++) {
        mz_point point = mz_plus(mz_times(artwork->points.items[at], fitting->scale), fitting->offset);
        artwork->points.items[at] = (mz_point){round(point.x * 1000) / 1000, round(point.y * 1000) / 1000};
    }
    return artwork;
}

static mz_box extent_of(const mz_geos *geos, mz_shape shape)
{
    mz_box box = {0};
    if (!geos->failed)
        GEOSGeom_getExtent_r(geos->handle, shape, &box.left, &box.top, &box.right, &box.bottom);
    return box;
}

static double longer_side(mz_box box)
{
    return fmax(box.right - box.left, box.bottom - box.top);
}

/* ---- The region ---- */

static mz_shape ink_of(mz_geos *geos, const mz_artwork *artwork)
{
    mz_ring *blobs = mz_geos_take(geos, artwork->contours.count, sizeof *blobs);
    mz_shapes parts = {0};
    uint32_t count = 0;
    for (size_t at = 0; blobs && at < artwork->contours.count; at++) {
        mz_contour contour = artwork->contours.items[at];
        const mz_point *points = mz_contour_points(artwork, contour);
        if (contour.kind == MZ_BLOB)
            blobs[count++] = (mz_ring){points, contour.count};
        else if (contour.kind == MZ_PEN_LINE)
            mz_geos_gather(geos, &parts, mz_geos_line(geos, points, contour.count));
    }
    if (count > 0)
        mz_geos_gather(geos, &parts, mz_wound_area(geos, blobs, count));
    mz_shape all = mz_geos_collect(geos, &parts);
    return MZ_GEOS(geos, BufferWithStyle, all, MZ_SLIT, 1, GEOSBUF_CAP_SQUARE, GEOSBUF_JOIN_MITRE, 2);
}

/* An eye would be lost among walls, so each small detail has clear paper round it, and one wall
 * round that. Details that lie close together share theirs. */
static mz_shape halos_of(fitter *job)
{
    mz_geos *geos = &job->geos;
    mz_shapes halos = {0};
    for (int index = 0; index < mz_geos_count(geos, job->ink); index++) {
        mz_shape piece = mz_geos_part(geos, job->ink, index);
        double length = longer_side(extent_of(geos, piece));
        bool stroke = GEOSGetNumInteriorRings_r(geos->handle, piece) == 0 && mz_geos_area(geos, piece) < 8 * MZ_SLIT * length;
        if (length > fmax(stroke ? 0 : DETAIL * longer_side(job->bounds), LEAST_DETAIL) ||
            GEOSIntersects_r(geos->handle, piece, job->outside))
            continue;
        mz_shape hull = MZ_GEOS(geos, ConvexHull, piece);
        mz_geos_gather(geos, &halos, MZ_GEOS(geos, Buffer, hull, HALO + THINNEST / 2, 12));
    }
    mz_shape all = mz_geos_collect(geos, &halos), joined = MZ_GEOS(geos, UnaryUnion, all);
    mz_shape shrunk = MZ_GEOS(geos, Buffer, joined, -THINNEST / 2, 12);
    return MZ_GEOS(geos, Simplify, shrunk, 0.003);
}

static void find_region(fitter *job)
{
    mz_geos *geos = &job->geos;
    job->ink = ink_of(geos, job->artwork);
    mz_shape sheet = mz_geos_box(geos, mz_box_grown(job->bounds, 4));
    mz_shape paper = MZ_GEOS(geos, Difference, sheet, job->ink);
    for (int index = 0; index < mz_geos_count(geos, paper); index++) {
        mz_shape piece = mz_geos_part(geos, paper, index);
        if (extent_of(geos, piece).left < job->bounds.left - 3)
            job->outside = piece;
    }
    mz_shape halos = halos_of(job);
    mz_shapes rooms = {0};
    for (int index = 0; index < mz_geos_count(geos, paper); index++) {
        mz_shape piece = mz_geos_part(geos, paper, index);
        job->enclosed += piece == job->outside ? 0 : mz_geos_area(geos, piece);
        if (piece == job->outside || mz_geos_area(geos, piece) < LEAST_REGION)
            continue;
        mz_shape clear = MZ_GEOS(geos, Difference, piece, halos);
        mz_shape roomy = mz_roomy_part(geos, clear, THINNEST);
        for (int part = 0; part < mz_geos_count(geos, roomy); part++) {
            if (mz_geos_area(geos, mz_geos_part(geos, roomy, part)) >= LEAST_REGION)
                mz_geos_gather(geos, &rooms, mz_geos_part(geos, roomy, part));
        }
    }
    mz_shape all = mz_geos_collect(geos, &rooms);
    job->region = MZ_GEOS(geos, UnaryUnion, all);
}

/* ---- The sides ---- */

static bool is_near(fitter *job, const GEOSPreparedGeometry *shape, mz_point point, double reach)
{
    return mz_geos_meets_box(&job->geos, shape, mz_box_grown((mz_box){point.x, point.y, point.x, point.y}, reach));
}

/* Whether there is open paper beyond a side of the border, with room for an arrow. */
static bool faces_outside(fitter *job, const GEOSPreparedGeometry *ink,
                          const GEOSPreparedGeometry *outside, const mz_side *side)
{
    mz_point middle = mz_between(side->from, side->to, 0.5), along = mz_minus(side->to, side->from);
    mz_point out = mz_times((mz_point){along.y, -along.x}, 1 / fmax(mz_length(along), 1e-9));
    bool open = is_near(job, outside, mz_plus(middle, mz_times(out, 5 * MZ_SLIT)), 0);
    for (int step = 1; open && step <= 3; step++)
        open = !is_near(job, ink, mz_plus(middle, mz_times(out, 1.7 * CLEARING * step)), CLEARING);
    return open;
}

static void mark_sides(fitter *job, mz_grid *grid)
{
    const GEOSPreparedGeometry *ink = mz_geos_prepare(&job->geos, job->ink);
    const GEOSPreparedGeometry *outside = mz_geos_prepare(&job->geos, job->outside);
    for (mz_cell cell = 0; cell < grid->floor_cells && !job->geos.failed; cell++) {
        for (uint32_t index = 0; index < mz_side_count(grid, cell); index++) {
            mz_side side = mz_side_at(grid, cell, index);
            mz_mesh_side *own = &grid->mesh.sides[grid->mesh.first[cell] + index];
            bool border = side.neighbor == MZ_NONE;
            own->inked = is_near(job, ink, side.from, border ? MZ_SLIT : 0.05) &&
                         is_near(job, ink, side.to, border ? MZ_SLIT : 0.05) &&
                         is_near(job, ink, mz_side_middle(&side), border ? MZ_SLIT : 0.05);
            own->outer = border && own->inked && faces_outside(job, ink, outside, &side);
        }
    }
}

/* ---- The cells ---- */

/* A face that a detail lies within would have the detail in the way of its passages. */
static void discard_blocked(fitter *job, mz_half_edges *mesh)
{
    const GEOSPreparedGeometry *region = mz_geos_prepare(&job->geos, MZ_GEOS(&job->geos, Buffer, job->region, MZ_SLIT / 2, 1));
    for (uint32_t face = 0; face < mesh->face_count && !job->geos.failed; face++) {
        mz_shape polygon = mesh->faces[face].altered ? mz_geos_polygon(&job->geos, mz_face_ring(mesh, face)) : NULL;
        if (polygon && GEOSPreparedCovers_r(job->geos.handle, region, polygon) != 1)
            mz_face_discard(mesh, face);
    }
}

static mz_grid *cut_cells(fitter *job, const mz_grid *tiling, mz_fit_report *report)
{
    mz_half_edges mesh = {job->geos.context, tiling, mz_shortest_cut_door(tiling), .ink = HEAVIER};
    if (mz_geos_count(&job->geos, job->region) > 0) {
        if (mz_clip(&job->geos, job->region, &mesh) > 0)
            discard_blocked(job, &mesh);
        if (!mesh.failed)
            mz_shape_offcuts(&mesh);
        mz_cut_doors(&job->geos, job->artwork, &mesh);
        mz_wall_up_offcuts(&mesh);
    }
    double area = 0, cells = 0;
    for (uint32_t face = 0; face < mesh.face_count; face++) {
        area += mesh.faces[face].half != MZ_NONE ? mz_ring_area(mz_face_ring(&mesh, face)) : 0;
        cells += mesh.faces[face].half != MZ_NONE;
    }
    report->lost_share = job->enclosed > 0 ? 1 - area / job->enclosed : 1;
    report->too_fine = report->lost_share > MOST_LOST || cells < FEWEST_CELLS;
    mesh.failed |= job->geos.failed;
    report->refused = report->too_fine && !mesh.failed;
    mesh.failed |= report->refused;
    return mz_half_edges_grid(&mesh, NULL);
}

mz_grid *mz_fit_drawing(mz_context *context, const mz_grid *tiling, const mz_artwork *drawing,
                        const mz_fitting *fitting, mz_fit_report *report)
{
    *report = (mz_fit_report){0};
    fitter job = {.artwork = placed(context, drawing, fitting), .bounds = MZ_EMPTY_BOX};
    if (!job.artwork)
        return NULL;
    mz_include_artwork(&job.bounds, job.artwork);
    mz_geos_begin(&job.geos, context);
    find_region(&job);
    mz_grid *grid = cut_cells(&job, tiling, report);
    if (grid) {
        mz_grid_illustrate(grid, job.artwork);
        mark_sides(&job, grid);
    } else {
        mz_artwork_free(job.artwork);
    }
    grid = mz_grid_finish(grid, !job.geos.failed);
    mz_geos_end(&job.geos);
    return grid;
}
