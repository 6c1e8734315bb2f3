/* A grid in a drawing. Its lines are cut out of the paper as slits, the tiling is clipped to what
 * they enclose as it is to any outline, and doors are then cut through some of the slits. */
#include "shapes.h"

#include "clip.h"
#include "doors.h"
#include "inked_sides.h"
#include "tunnels.h"

/* Lengths are in cells and areas in square cells. */
#define HEAVIER 0.07     /* the room that a line takes to each side, beyond a wall's */
#define THINNEST 0.72    /* the narrowest stroke of paper that holds a corridor */
#define WIDE_DOOR 0.6    /* the shortest on square cells */
#define LEAST_REGION 3.0 /* that holds any cells */
#define BREATHING 0.2    /* the least room round a detail */

/* A detail is a stroke no longer than the first, or a blob or a loop that is no longer than that or
 * than the second's share of the drawing's side. */
#define LEAST_DETAIL 1.6
#define DETAIL 0.14

/* Shares of the enclosed paper. A tunnel alters the drawing, so none is cut once ENOUGH is filled,
 * nor to a part that is not worth it. */
#define MOST_LOST 0.5
#define ENOUGH 0.6
#define WORTH_JOINING 0.1

#define LONGEST_TUNNEL 0.4 /* of the drawing's side */
#define MOST_TUNNELS 4
#define FEWEST_CELLS 12

typedef struct fitter {
    mz_geos geos;
    mz_artwork *artwork;
    mz_box bounds;
    mz_shape blobs, ink, paper, outside, details, region;
    double enclosed; /* the area of paper within the lines */
} fitter;

/* The pieces that the cells fall into. */
typedef struct layout {
    const uint32_t *pieces; /* by face */
    const double *areas;    /* by piece */
    uint32_t largest;
} layout;

static mz_artwork *placed(mz_context *context, const mz_artwork *drawing, const mz_fitting *fitting)
{
    mz_artwork *artwork = mz_artwork_copy(context, drawing);
    for (size_t at = 0; artwork && at < artwork->points.count; at++) {
        mz_point point =
            mz_plus(mz_times(artwork->points.items[at], fitting->scale), fitting->offset);
        artwork->points.items[at] = mz_in_thousandths(point);
    }
    return artwork;
}

/* ---- The region ---- */

static void find_ink(fitter *job)
{
    mz_geos *geos = &job->geos;
    const mz_artwork *artwork = job->artwork;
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
    job->blobs = count > 0 ? mz_wound_area(geos, blobs, count)
                           : mz_geos_own(geos, GEOSGeom_createEmptyPolygon_r(geos->handle));
    mz_geos_gather(geos, &parts, job->blobs);
    mz_shape all = mz_geos_collect(geos, &parts);
    job->ink =
        MZ_GEOS(geos, BufferWithStyle, all, MZ_SLIT, 1, GEOSBUF_CAP_SQUARE, GEOSBUF_JOIN_MITRE, 2);
}

/* The small pieces of ink that stand by themselves, each with the room that it keeps clear. */
static mz_shape details_of(fitter *job)
{
    mz_geos *geos = &job->geos;
    mz_shapes details = {0};
    for (int index = 0; index < mz_geos_count(geos, job->ink); index++) {
        mz_shape piece = mz_geos_part(geos, job->ink, index);
        double length = mz_longer_side(mz_geos_bounds(geos, piece));
        bool stroke = GEOSGetNumInteriorRings_r(geos->handle, piece) == 0 &&
                      mz_geos_area(geos, piece) < 8 * MZ_SLIT * length;
        if (length > fmax(stroke ? 0 : DETAIL * mz_longer_side(job->bounds), LEAST_DETAIL) ||
            GEOSIntersects_r(geos->handle, piece, job->outside))
            continue;
        mz_shape hull = MZ_GEOS(geos, ConvexHull, piece);
        mz_geos_gather(geos, &details, MZ_GEOS(geos, Buffer, hull, BREATHING, 4));
    }
    mz_shape all = mz_geos_collect(geos, &details);
    return MZ_GEOS(geos, UnaryUnion, all);
}

static void find_region(fitter *job)
{
    mz_geos *geos = &job->geos;
    find_ink(job);
    job->enclosed = 0;
    mz_shape sheet = mz_geos_box(geos, mz_box_grown(job->bounds, 4));
    mz_shape paper = job->paper = MZ_GEOS(geos, Difference, sheet, job->ink);
    for (int index = 0; index < mz_geos_count(geos, paper); index++) {
        mz_shape piece = mz_geos_part(geos, paper, index);
        if (mz_geos_bounds(geos, piece).left < job->bounds.left - 3)
            job->outside = piece;
    }
    job->details = details_of(job);
    mz_shapes rooms = {0};
    for (int index = 0; index < mz_geos_count(geos, paper); index++) {
        mz_shape piece = mz_geos_part(geos, paper, index);
        job->enclosed += piece == job->outside ? 0 : mz_geos_area(geos, piece);
        if (piece == job->outside || mz_geos_area(geos, piece) < LEAST_REGION)
            continue;
        mz_shape roomy = mz_roomy_part(geos, piece, THINNEST);
        for (int part = 0; part < mz_geos_count(geos, roomy); part++) {
            if (mz_geos_area(geos, mz_geos_part(geos, roomy, part)) >= LEAST_REGION)
                mz_geos_gather(geos, &rooms, mz_geos_part(geos, roomy, part));
        }
    }
    mz_shape all = mz_geos_collect(geos, &rooms);
    job->region = MZ_GEOS(geos, UnaryUnion, all);
}

/* ---- The cells ---- */

/* An eye would be lost among walls, so the cells round each detail are left out. The walls about
 * that clearing follow the grid as all others do, and so add nothing to the face. */
static void clear_details(fitter *job, mz_half_edges *mesh)
{
    const GEOSPreparedGeometry *details = mz_geos_prepare(&job->geos, job->details);
    for (uint32_t face = 0; face < mesh->face_count && !job->geos.failed; face++) {
        mz_ring ring = mz_face_ring(mesh, face);
        if (!mz_geos_meets_box(&job->geos, details, mz_ring_bounds(ring)))
            continue;
        mz_shape polygon = mz_geos_polygon(&job->geos, ring);
        if (polygon && GEOSPreparedIntersects_r(job->geos.handle, details, polygon))
            mz_face_discard(mesh, face);
    }
}

static mz_shape paper_at(fitter *job, mz_point point)
{
    for (int index = 0; index < mz_geos_count(&job->geos, job->paper); index++) {
        mz_shape piece = mz_geos_part(&job->geos, job->paper, index);
        if (mz_geos_meets_box(&job->geos, mz_geos_prepare(&job->geos, piece),
                              (mz_box){point.x, point.y, point.x, point.y}))
            return piece;
    }
    return job->region;
}

/* Finds the nearest two cells of which one is in the largest piece and one in another large one,
 * with no detail between them. */
static bool plan_tunnel(fitter *job, const mz_half_edges *mesh, const layout *cells,
                        mz_point ends[2])
{
    double least = LONGEST_TUNNEL * mz_longer_side(job->bounds);
    if (cells->areas[cells->largest] > ENOUGH * job->enclosed)
        return false;
    bool found = false;
    const GEOSPreparedGeometry *details = mz_geos_prepare(&job->geos, job->details);
    for (uint32_t far = 0; far < mesh->face_count; far++) {
        uint32_t piece = cells->pieces[far];
        bool worthy =
            cells->areas[piece] >= fmax(WORTH_JOINING * job->enclosed, FEWEST_CELLS / 2.0);
        if (!worthy || piece == cells->largest || mesh->faces[far].half == MZ_NONE ||
            !mesh->faces[far].altered)
            continue;
        for (uint32_t near = 0; near < mesh->face_count && !job->geos.failed; near++) {
            mz_point way[] = {mesh->faces[near].center, mesh->faces[far].center};
            if (cells->pieces[near] != cells->largest || mesh->faces[near].half == MZ_NONE ||
                mz_quantize(mz_distance(way[0], way[1])) >= mz_quantize(least))
                continue;
            mz_shape line = mz_geos_line(&job->geos, way, 2);
            if (!line || GEOSPreparedDistanceWithin_r(job->geos.handle, details, line, 0.6) == 1)
                continue;
            least = mz_distance(ends[0] = way[0], ends[1] = way[1]);
            found = true;
        }
    }
    return found;
}

/* False if there is nothing to join. */
static bool add_tunnel(fitter *job, const mz_half_edges *mesh, const layout *cells)
{
    mz_point ends[2];
    if (!plan_tunnel(job, mesh, cells, ends))
        return false;
    mz_shape first = paper_at(job, ends[0]), second = paper_at(job, ends[1]);
    mz_shape both = MZ_GEOS(&job->geos, Union, first, second);
    mz_shape rooms = MZ_GEOS(&job->geos, Buffer, both, MZ_SLIT / 2, 1);
    mz_artwork *cut = mz_cut_tunnel(&job->geos, job->artwork, job->blobs, rooms, ends);
    if (cut) {
        mz_artwork_free(job->artwork);
        job->artwork = cut;
    }
    return cut != NULL;
}

/* Its `pieces` are NULL after a failure. */
static layout cut_cells(fitter *job, mz_half_edges *mesh)
{
    find_region(job);
    if (mz_geos_count(&job->geos, job->region) > 0)
        mz_clip(&job->geos, job->region, mesh);
    clear_details(job, mesh);
    if (!mesh->failed)
        mz_shape_offcuts(mesh);
    double *areas = mz_geos_take(&job->geos, mesh->face_count + 1, sizeof *areas);
    layout cells = {mz_cut_doors(&job->geos, job->artwork, mesh), .areas = areas};
    for (uint32_t face = 0; cells.pieces && face < mesh->face_count; face++) {
        uint32_t piece = cells.pieces[face];
        areas[piece] +=
            mesh->faces[face].half != MZ_NONE ? mz_ring_area(mz_face_ring(mesh, face)) : 0;
        cells.largest =
            mz_quantize(areas[piece]) > mz_quantize(areas[cells.largest]) ? piece : cells.largest;
    }
    return cells;
}

static mz_grid *fit(fitter *job, const mz_grid *tiling, mz_fit_report *report)
{
    /* Squares have doors so wide that more can be asked of those along the lines. */
    bool wide = tiling->tiling == &mz_square_tiling;
    const mz_half_edges empty = {job->geos.context, tiling,
                                 wide ? WIDE_DOOR : mz_shortest_cut_door(tiling),
                                 .ink = wide ? 1.7 * HEAVIER : HEAVIER};
    mz_half_edges mesh = empty;
    layout cells = cut_cells(job, &mesh);
    for (int round = 0; round < MOST_TUNNELS && cells.pieces && add_tunnel(job, &mesh, &cells);
         round++) {
        mz_half_edges_free(&mesh);
        mesh = empty;
        cells = cut_cells(job, &mesh);
    }
    mesh.failed |= job->geos.failed;
    uint32_t count = 0;
    for (uint32_t face = 0; !mesh.failed && face < mesh.face_count; face++) {
        if (cells.pieces[face] != cells.largest)
            mz_face_discard(&mesh, face);
        count += mesh.faces[face].half != MZ_NONE;
    }
    mz_wall_up_offcuts(&mesh);
    report->lost_share = count > 0 ? 1 - cells.areas[cells.largest] / job->enclosed : 1;
    report->too_fine = report->lost_share > MOST_LOST || count < FEWEST_CELLS;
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
    mz_grid *grid = fit(&job, tiling, report);
    if (grid) {
        mz_grid_illustrate(grid, job.artwork);
        mz_mark_inked_sides(&job.geos, job.ink, job.outside, grid);
    } else {
        mz_artwork_free(job.artwork);
    }
    grid = mz_grid_finish(grid, !job.geos.failed);
    mz_geos_end(&job.geos);
    return grid;
}
