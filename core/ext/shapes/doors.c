#include "doors.h"

#include "clearance.h"

#include <mazefolio/sets.h>

#include <stdlib.h>

/* Lengths are in cells. */
#define STEP 0.04   /* between the points at which a line is tried */
#define BESIDE 0.04 /* from a line to where its faces are looked for */
#define NARROWEST 0.62
#define ROOMY 0.8 /* a narrower door is cut only where there is no other way */
#define WIDEST 0.96
#define MOST_BEND 0.045 /* between a door and the line that it is cut in */
#define SPACING 3.5
#define FEWEST_CELLS 3 /* that are worth a door */

typedef struct door {
    mz_point from, to;
    uint32_t faces[2]; /* to its right and its left */
    uint32_t order;
    bool cut;
} door;

typedef struct cutter {
    mz_geos *geos;
    mz_half_edges *mesh;
    mz_index offcuts; /* by their boxes */
    uint32_t *faces;  /* of those */
    MZ_LIST(mz_point) samples;
    MZ_LIST(door) doors;
    mz_sets pieces;
} cutter;

/* ---- Where doors could be ---- */

static void index_offcuts(cutter *job)
{
    mz_half_edges *mesh = job->mesh;
    mz_shape *boxes = mz_geos_take(job->geos, mesh->face_count + 1, sizeof(mz_shape));
    job->faces = mz_geos_take(job->geos, mesh->face_count + 1, sizeof *job->faces);
    size_t count = 0;
    for (uint32_t face = 0; !job->geos->failed && face < mesh->face_count; face++) {
        bool on_border = false;
        MZ_EACH_HALF_EDGE (half, mesh, face)
            on_border |= mz_half_on_border(mesh, half);
        if (on_border) {
            boxes[count] = mz_geos_box(job->geos, mz_ring_bounds(mz_face_ring(mesh, face)));
            job->faces[count++] = face;
        }
    }
    job->offcuts = mz_geos_index(job->geos, boxes, count);
}

static bool holds(mz_half_edges *mesh, uint32_t face, mz_point point)
{
    mz_ring ring = mz_face_ring(mesh, face);
    return mz_winding(ring.points, ring.count, point) != 0;
}

static uint32_t face_at(cutter *job, mz_point point, uint32_t likely)
{
    if (likely != MZ_NONE && holds(job->mesh, likely, point))
        return likely;
    mz_geos_search(job->geos, &job->offcuts,
                   mz_geos_box(job->geos, (mz_box){point.x, point.y, point.x, point.y}));
    for (uint32_t index = 0; index < job->offcuts.found_count; index++) {
        if (holds(job->mesh, job->faces[job->offcuts.found[index]], point))
            return job->faces[job->offcuts.found[index]];
    }
    return MZ_NONE;
}

static void sample_line(cutter *job, const mz_point *points, uint32_t count)
{
    job->samples.count = 0;
    double along = 0;
    for (uint32_t index = 1; index < count; index++) {
        double length = mz_distance(points[index - 1], points[index]);
        while (along < length && !job->geos->failed) {
            mz_point point = mz_between(points[index - 1], points[index], along / length);
            job->geos->failed = !MZ_APPEND(job->geos->context, &job->samples, point);
            along += STEP;
        }
        along -= length;
    }
}

/* Offers the widest straight door in the middle of a run of samples that have the same two faces.
 */
static void offer(cutter *job, size_t first, size_t last, const uint32_t faces[2])
{
    const mz_point *samples = job->samples.items;
    if (faces[0] == MZ_NONE || faces[1] == MZ_NONE || faces[0] == faces[1] || last < first + 2)
        return;
    for (first++, last--; first < last; (last - first) % 2 ? first++ : last--) {
        double width = mz_distance(samples[first], samples[last]), bend = 0;
        for (size_t index = first; width <= WIDEST && index < last; index++)
            bend = fmax(bend, mz_distance_to(samples[first], samples[last], samples[index]));
        if (width >= NARROWEST && width <= WIDEST && bend < MOST_BEND) {
            door found = {samples[first],
                          samples[last],
                          {faces[0], faces[1]},
                          .order = (uint32_t)job->doors.count};
            job->geos->failed |= !MZ_APPEND(job->geos->context, &job->doors, found);
            return;
        }
    }
}

static void find_doors(cutter *job)
{
    uint32_t faces[2] = {MZ_NONE, MZ_NONE};
    const mz_point *samples = job->samples.items;
    size_t first = 0;
    for (size_t index = 0; index + 1 < job->samples.count && !job->geos->failed; index++) {
        mz_point way = mz_times(mz_minus(samples[index + 1], samples[index]), BESIDE / STEP);
        mz_point right = {-way.y, way.x};
        uint32_t now[] = {face_at(job, mz_plus(samples[index], right), faces[0]),
                          face_at(job, mz_minus(samples[index], right), faces[1])};
        if (now[0] != faces[0] || now[1] != faces[1] || index + 2 == job->samples.count) {
            offer(job, first, index - 1, faces);
            first = index;
            faces[0] = now[0];
            faces[1] = now[1];
        }
    }
}

/* ---- Cutting one ---- */

/* The border half-edge of a face that passes a point in about this direction, or MZ_NONE. */
static uint32_t border_at(const mz_half_edges *mesh, uint32_t face, mz_point point, mz_point way)
{
    uint32_t nearest = MZ_NONE;
    double least = 3 * MZ_SLIT;
    MZ_EACH_HALF_EDGE (half, mesh, face) {
        mz_point from = mz_half_from(mesh, half), to = mz_half_to(mesh, half);
        double distance = mz_distance_to(from, to, point);
        if (mz_half_on_border(mesh, half) && mz_dot(mz_minus(to, from), way) > 0 &&
            distance < least) {
            least = distance;
            nearest = half;
        }
    }
    return nearest;
}

/* Whether the face's border runs from one point to the other with no wall between them. */
static bool runs_along(const mz_half_edges *mesh, uint32_t face, mz_point from, mz_point to)
{
    uint32_t half = border_at(mesh, face, from, mz_minus(to, from));
    uint32_t last = border_at(mesh, face, to, mz_minus(to, from));
    while (half != MZ_NONE && half != last) {
        half = mesh->halves[half].next;
        if (!mz_half_on_border(mesh, half) ||
            mz_distance_to(from, to, mz_half_from(mesh, half)) > MOST_BEND + 2 * MZ_SLIT)
            return false;
    }
    return half != MZ_NONE;
}

/* The half-edge that starts at a corner of the face's own, which is put on its border here. */
static uint32_t corner_at(mz_half_edges *mesh, uint32_t face, mz_point point, mz_point way)
{
    uint32_t half = border_at(mesh, face, point, way);
    mz_point from = mz_half_from(mesh, half), to = mz_half_to(mesh, half);
    double share = mz_distance(from, mz_nearest_on(from, to, point)) / mz_distance(from, to);
    return mz_half_split(mesh, half, mz_between(from, to, fmin(fmax(share, 0.02), 0.98)));
}

/* Makes one half-edge of that part of the border. */
static uint32_t straighten(mz_half_edges *mesh, uint32_t face, mz_point from, mz_point to)
{
    uint32_t half = corner_at(mesh, face, from, mz_minus(to, from));
    uint32_t end = corner_at(mesh, face, to, mz_minus(to, from));
    while (!mesh->failed && mesh->halves[half].next != end)
        mz_half_absorb(mesh, mesh->halves[half].next);
    return half;
}

/* A door that proves to have no clear way to it is walled up with the rest. */
static void cut(cutter *job, door *own)
{
    mz_half_edges *mesh = job->mesh;
    if (!runs_along(mesh, own->faces[0], own->from, own->to) ||
        !runs_along(mesh, own->faces[1], own->to, own->from))
        return;
    MZ_EACH_HALF_EDGE (half, mesh, own->faces[0]) {
        if (mz_half_beyond(mesh, half) == own->faces[1])
            return;
    }
    uint32_t half = straighten(mesh, own->faces[0], own->from, own->to);
    uint32_t twin = straighten(mesh, own->faces[1], own->to, own->from);
    if (mesh->failed)
        return;
    mz_half_stitch(mesh, half, twin);
    mesh->faces[own->faces[0]].altered = mesh->faces[own->faces[1]].altered = true;
    own->cut = mz_half_is_door(mesh, half);
    if (own->cut)
        mz_unite(job->pieces, own->faces[0], own->faces[1]);
}

/* ---- Choosing ---- */

static void find_pieces(cutter *job, mz_sets pieces)
{
    const mz_half_edges *mesh = job->mesh;
    for (uint32_t face = 0; face < mesh->face_count; face++) {
        MZ_EACH_HALF_EDGE (half, mesh, face) {
            uint32_t other = mz_half_beyond(mesh, half);
            if (other != MZ_NONE && other > face && mz_half_is_door(mesh, half))
                mz_unite(pieces, face, other);
        }
    }
}

static int widest_first(const void *first, const void *second)
{
    const door *a = first, *b = second;
    int64_t widths[] = {mz_quantize(mz_distance(a->from, a->to) / 64),
                        mz_quantize(mz_distance(b->from, b->to) / 64)};
    return widths[0] != widths[1] ? MZ_COMPARE(widths[1], widths[0])
                                  : MZ_COMPARE(a->order, b->order);
}

static bool is_apart(const cutter *job, const door *own)
{
    for (const door *other = job->doors.items; other < own; other++) {
        if (other->cut &&
            mz_distance(mz_plus(own->from, own->to), mz_plus(other->from, other->to)) < 2 * SPACING)
            return false;
    }
    return true;
}

/* A line that ends within one region is walked round, and gets no door unless it must. */
static void choose(cutter *job, mz_sets regions)
{
    uint32_t *sizes = mz_geos_take(job->geos, job->mesh->face_count + 1, sizeof *sizes);
    door *doors = job->doors.items;
    if (!doors || !sizes)
        return;
    for (uint32_t face = 0; face < job->mesh->face_count; face++)
        sizes[mz_find(regions, face)]++;
    size_t kept = 0;
    for (const door *own = doors; own < doors + job->doors.count; own++) {
        if (sizes[mz_find(regions, own->faces[0])] >= FEWEST_CELLS &&
            sizes[mz_find(regions, own->faces[1])] >= FEWEST_CELLS)
            doors[kept++] = *own;
    }
    job->doors.count = kept;
    qsort(doors, job->doors.count, sizeof *doors, widest_first);
    for (door *own = doors; own < doors + job->doors.count; own++) {
        bool parted = mz_find(regions, own->faces[0]) != mz_find(regions, own->faces[1]);
        if (parted && mz_distance(own->from, own->to) >= ROOMY && is_apart(job, own))
            cut(job, own);
    }
    for (door *own = doors; own < doors + job->doors.count; own++) {
        if (mz_find(job->pieces, own->faces[0]) != mz_find(job->pieces, own->faces[1]))
            cut(job, own);
    }
}

const uint32_t *mz_cut_doors(mz_geos *geos, const mz_artwork *artwork, mz_half_edges *mesh)
{
    cutter job = {geos, .mesh = mesh};
    index_offcuts(&job);
    for (size_t index = 0; index < artwork->contours.count; index++) {
        mz_contour line = artwork->contours.items[index];
        if (line.kind == MZ_PEN_LINE) {
            sample_line(&job, mz_contour_points(artwork, line), line.count);
            find_doors(&job);
        }
    }
    size_t count = mesh->face_count + 1;
    int32_t *links = mz_geos_take(geos, 3 * count, sizeof *links);
    uint32_t *pieces = mz_geos_take(geos, count, sizeof *pieces);
    if (!geos->failed) {
        mz_sets regions = {links + count}, final = {links + 2 * count};
        job.pieces.links = links;
        find_pieces(&job, job.pieces);
        find_pieces(&job, regions);
        choose(&job, regions);
        find_pieces(&job, final);
        for (uint32_t face = 0; face < mesh->face_count; face++)
            pieces[face] = mz_find(final, face);
    }
    mesh->failed = geos->failed = mesh->failed || geos->failed;
    free(job.samples.items);
    free(job.doors.items);
    return geos->failed ? NULL : pieces;
}
