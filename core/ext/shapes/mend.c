/* Turning the offcuts along an outline into cells that a pencil can pass through. */
#include "clearance.h"
#include "clip.h"

#define NECK 0.4       /* a gap narrower than this, within one face, is closed by a wall */
#define SHARP 0.45     /* radians of turn that make a corner of the outline */
#define BLUNT 1.3      /* a corner that turns less is wider than a square's */
#define LEAST_AREA 0.4 /* square cells */
#define LEAST_INRADIUS 0.243
#define TICK 0.36
#define SQUARE_TICK 0.22
#define SPUR_LIFT 0.008
#define CRUMB 0.02 /* what is left over at this size is rounding, not shape */

/* Whether a face is still there, and is not simply a cell of the tiling. */
static bool is_offcut(const mz_half_edges *mesh, uint32_t face)
{
    return mesh->faces[face].half != MZ_NONE && mesh->faces[face].altered;
}

static double area_of(mz_half_edges *mesh, uint32_t face)
{
    return mz_ring_area(mz_face_ring(mesh, face));
}

/* ---- Whole sides ---- */

/* Rings lie at whole radii. A point where the outline crosses a chord is a little inside. */
static bool on_circle(mz_point point, double radius)
{
    return fabs(mz_length(point) - radius) < MZ_CHORD * MZ_CHORD / 8 / radius + 1e-4;
}

static bool needless_corner(const mz_half_edges *mesh, uint32_t half)
{
    uint32_t previous = mesh->halves[half].previous;
    if (!mz_half_continues(mesh, half) ||
        mesh->halves[previous].previous == mesh->halves[half].next)
        return false;
    mz_point a = mz_half_from(mesh, previous), b = mz_half_from(mesh, half);
    mz_point c = mz_half_to(mesh, half);
    if (mesh->halves[half].arc != mesh->halves[previous].arc)
        return false;
    if (mesh->halves[half].arc)
        return mz_dot(a, c) > 0.4 * mz_dot(a, a);
    bool stub = mz_half_on_border(mesh, half) && fmin(mz_distance(a, b), mz_distance(b, c)) < 0.03;
    return mz_distance_to(a, c, b) < (stub ? 0.004 : 2e-4);
}

static void join_runs(mz_half_edges *mesh)
{
    for (uint32_t face = 0; face < mesh->face_count; face++) {
        uint32_t half = mesh->faces[face].half;
        for (uint32_t left = mz_face_ring(mesh, face).count; left > 0 && !mesh->failed; left--) {
            uint32_t next = mesh->halves[half].next, beyond = mz_half_beyond(mesh, half);
            if (needless_corner(mesh, half) &&
                (beyond == MZ_NONE || mz_face_ring(mesh, beyond).count > 3))
                mz_half_absorb(mesh, half);
            half = next;
        }
    }
}

void mz_join_runs(mz_half_edges *mesh)
{
    for (uint32_t face = 0; mz_grid_is_radial(mesh->tiling) && face < mesh->face_count; face++) {
        MZ_EACH_HALF_EDGE (half, mesh, face) {
            mz_point from = mz_half_from(mesh, half), to = mz_half_to(mesh, half);
            double radius = fmax(1, round(mz_length(from))), length = mz_distance(from, to);
            if (on_circle(from, radius) && on_circle(to, radius) && length <= MZ_CHORD)
                mesh->halves[half].arc = true;
        }
    }
    join_runs(mesh);
}

/* ---- Cuts ---- */

static double turn_at(const mz_half_edges *mesh, uint32_t half)
{
    return mz_turn_at(mz_half_from(mesh, mesh->halves[half].previous), mz_half_from(mesh, half),
                      mz_half_to(mesh, half));
}

/* Whether a straight cut from the start of a half-edge to this point stays inside the face. */
static bool can_cut(mz_half_edges *mesh, uint32_t half, mz_point to)
{
    mz_ring ring = mz_face_ring(mesh, mesh->halves[half].face);
    mz_point from = mz_half_from(mesh, half);
    for (uint32_t i = 0, last = ring.count - 1; i < ring.count; last = i++) {
        mz_point a = ring.points[last], b = ring.points[i];
        mz_point along = mz_minus(to, from), side = mz_minus(b, a);
        if (mz_cross(along, mz_minus(a, from)) * mz_cross(along, mz_minus(b, from)) <= 0 &&
            mz_cross(side, mz_minus(from, a)) * mz_cross(side, mz_minus(to, a)) < -1e-14)
            return false;
    }
    return mz_ring_clearance(ring, mz_between(from, to, 0.5)) > 1e-5;
}

/* Cuts from a corner of the outline that juts into a face to a side that it nearly touches. */
static bool cut_neck(mz_half_edges *mesh, uint32_t jut)
{
    uint32_t previous = mesh->halves[jut].previous, nearest = MZ_NONE;
    if (!mz_half_on_border(mesh, jut) || !mz_half_on_border(mesh, previous) ||
        turn_at(mesh, jut) >= 0)
        return false;
    mz_point tip = mz_half_from(mesh, jut);
    double gap = NECK + mesh->ink;
    MZ_EACH_HALF_EDGE (half, mesh, mesh->halves[jut].face) {
        mz_point from = mz_half_from(mesh, half), to = mz_half_to(mesh, half);
        double distance = mz_distance_to(from, to, tip);
        bool closest = mz_distance_to(from, to, mz_half_from(mesh, previous)) > distance &&
                       mz_distance_to(from, to, mz_half_to(mesh, jut)) > distance;
        if (!mz_half_on_border(mesh, half) && distance < gap &&
            (closest || turn_at(mesh, jut) < -SHARP)) {
            gap = distance;
            nearest = half;
        }
    }
    if (nearest == MZ_NONE)
        return false;

    /* A cut that ends at a corner leaves the whole side for a door. */
    mz_point from = mz_half_from(mesh, nearest), to = mz_half_to(mesh, nearest);
    mz_point foot = mz_nearest_on(from, to, tip);
    uint32_t end =
        mz_distance(foot, from) < mz_distance(foot, to) ? nearest : mesh->halves[nearest].next;
    double slack = mz_distance(foot, mz_half_from(mesh, end));
    if (slack < gap + 0.1 && can_cut(mesh, jut, mz_half_from(mesh, end))) {
        mz_face_cut(mesh, jut, end);
        return true;
    }
    mz_point split =
        mesh->halves[nearest].arc ? mz_times(foot, mz_length(from) / mz_length(foot)) : foot;
    if (slack < 0.02 || !can_cut(mesh, jut, foot) || mz_distance(split, foot) > gap - 0.01)
        return false;
    mz_face_cut(mesh, jut, mz_half_split(mesh, nearest, split));
    return true;
}

/* A sliver that fills the notch between two hexagons is shared between them, so that their wall
 * runs straight out to the border, not along it. */
static bool cut_notch(mz_half_edges *mesh, uint32_t notch)
{
    uint32_t previous = mesh->halves[notch].previous, face = mesh->halves[notch].face;
    uint32_t left = mz_half_beyond(mesh, previous), right = mz_half_beyond(mesh, notch);
    if (left == MZ_NONE || right == MZ_NONE || left == right || turn_at(mesh, notch) > BLUNT ||
        turn_at(mesh, notch) < SHARP || area_of(mesh, face) >= LEAST_AREA)
        return false;
    mz_point tip = mz_half_from(mesh, notch), foot = tip;
    uint32_t nearest = MZ_NONE;
    MZ_EACH_HALF_EDGE (half, mesh, face) {
        mz_point point = mz_nearest_on(mz_half_from(mesh, half), mz_half_to(mesh, half), tip);
        if (mz_half_on_border(mesh, half) &&
            (nearest == MZ_NONE || mz_distance(tip, point) < mz_distance(tip, foot))) {
            nearest = half;
            foot = point;
        }
    }
    if (nearest == MZ_NONE || mesh->halves[nearest].arc ||
        mz_turn_at(mz_half_from(mesh, previous), tip, foot) > 2.6 ||
        mz_turn_at(foot, tip, mz_half_to(mesh, notch)) > 2.6 || !can_cut(mesh, notch, foot))
        return false;
    if (mz_distance(foot, mz_half_to(mesh, nearest)) < 1e-3)
        nearest = mesh->halves[nearest].next;
    else if (mz_distance(foot, mz_half_from(mesh, nearest)) >= 1e-3)
        nearest = mz_half_split(mesh, nearest, foot);
    if (nearest == previous || nearest == notch || nearest == mesh->halves[notch].next)
        return false;
    mz_face_cut(mesh, notch, nearest);
    return true;
}

static void cut_all(mz_half_edges *mesh, bool (*try_cut)(mz_half_edges *, uint32_t half))
{
    for (uint32_t face = 0; face < mesh->face_count && !mesh->failed;) {
        bool cut = false;
        MZ_EACH_HALF_EDGE (half, mesh, face) {
            if (!mesh->faces[face].altered || (cut = try_cut(mesh, half)))
                break;
        }
        face += !cut;
    }
}

/* ---- Slivers ---- */

/* Merges a face with the neighbour that has the longest border, where a large one counts for a
 * little less. False if there is none to take it. */
static bool merge_with_neighbor(mz_half_edges *mesh, uint32_t face)
{
    uint32_t best = MZ_NONE;
    double longest = 0;
    MZ_EACH_HALF_EDGE (half, mesh, face) {
        uint32_t other = mz_half_beyond(mesh, half);
        double contact = other == MZ_NONE ? 0 : mz_face_contact(mesh, face, other);
        contact /= contact > 0 ? 1 + 0.15 * area_of(mesh, other) : 1;
        if (contact > longest) {
            longest = contact;
            best = other;
        }
    }
    if (best == MZ_NONE)
        return false;
    bool larger = area_of(mesh, face) > area_of(mesh, best);
    mz_face_merge(mesh, larger ? best : face, larger ? face : best);
    return true;
}

/* The smallest go first, so that two slivers may make a cell between them. */
static void merge_slivers(mz_half_edges *mesh)
{
    static const double areas[] = {CRUMB, 0.08, 0.16, 0.28, LEAST_AREA, LEAST_AREA, LEAST_AREA};
    for (size_t round = 0; round < sizeof areas / sizeof *areas; round++) {
        for (uint32_t face = 0; face < mesh->face_count && !mesh->failed; face++) {
            if (!is_offcut(mesh, face))
                continue;
            mz_ring ring = mz_face_ring(mesh, face);
            double area = mz_ring_area(ring);
            double least = LEAST_INRADIUS + mesh->ink / 2;
            bool cramped = round >= 5 && mz_ring_clearance(ring, mz_ring_centroid(ring)) < least &&
                           mz_ring_inradius(ring) < least;
            if ((area < areas[round] || cramped) && !merge_with_neighbor(mesh, face) &&
                area < CRUMB)
                mz_face_discard(mesh, face);
        }
    }
}

/* ---- Doors ---- */

/* A wall that bends just before it meets the border would leave a tick there when it is opened,
 * so it is straightened. At a right angle that slants the wall, which must hardly show. */
static bool straighten(mz_half_edges *mesh, uint32_t half)
{
    uint32_t previous = mesh->halves[half].previous, next = mesh->halves[half].next;
    uint32_t other = mz_half_beyond(mesh, half);
    if (other == MZ_NONE || !mz_half_continues(mesh, half) || mesh->halves[half].arc ||
        mesh->halves[previous].arc || mz_face_ring(mesh, mesh->halves[half].face).count < 4)
        return false;
    double turn = turn_at(mesh, half), longest = turn > BLUNT ? SQUARE_TICK : TICK;
    bool tick = (mz_half_length(mesh, half) < longest && mz_half_on_border(mesh, next)) ||
                (mz_half_length(mesh, previous) < longest &&
                 mz_half_on_border(mesh, mesh->halves[previous].previous));
    if (!tick || turn <= 0 || !can_cut(mesh, previous, mz_half_to(mesh, half)))
        return false;
    mz_point corner[] = {mz_half_from(mesh, previous), mz_half_from(mesh, half),
                         mz_half_to(mesh, half)};
    if (area_of(mesh, mesh->halves[half].face) - mz_ring_area((mz_ring){corner, 3}) < LEAST_AREA)
        return false;
    mesh->faces[other].altered = mesh->faces[mesh->halves[half].face].altered = true;
    mz_half_absorb(mesh, half);
    return true;
}

/* Places the centres, and gives away each face that then has no door. Says if any was. */
static bool place_centers(mz_half_edges *mesh, bool may_merge)
{
    bool merged = false;
    for (uint32_t face = 0; face < mesh->face_count && !mesh->failed; face++) {
        if (is_offcut(mesh, face))
            mz_face_place_center(mesh, face);
    }
    for (uint32_t face = 0; may_merge && face < mesh->face_count; face++) {
        bool shut = is_offcut(mesh, face);
        MZ_EACH_HALF_EDGE (half, mesh, face)
            shut = shut && !mz_half_is_door(mesh, half);
        merged = (shut && merge_with_neighbor(mesh, face)) || merged;
    }
    return merged;
}

/* ---- Spurs ---- */

/* Where the outline grazes a ring, it is within a chord's error of the circle and is taken for an
 * arc, which then runs back along the ring's own side. It is made straight again, clear of that. */
static void lift_spur(mz_half_edges *mesh, uint32_t half)
{
    uint32_t next = mesh->halves[half].next;
    double way = mz_cross(mz_half_from(mesh, half), mz_half_to(mesh, half));
    double onward = mz_cross(mz_half_from(mesh, next), mz_half_to(mesh, next));
    if (!mesh->halves[half].arc || !mesh->halves[next].arc || way * onward > 0)
        return;
    bool leaves = mz_half_on_border(mesh, next) &&
                  (!mz_half_on_border(mesh, half) || fabs(onward) < fabs(way));
    uint32_t spur = leaves ? next : half;
    if (!mz_half_on_border(mesh, spur))
        return;
    mz_point *tail = &mesh->corners[mesh->halves[leaves ? mesh->halves[next].next : half].corner];
    double length = mz_half_length(mesh, spur), radius = mz_length(*tail);
    double lift = SPUR_LIFT + length * length / radius;
    *tail = mz_times(*tail, 1 + ((leaves ? way : onward) > 0 ? -lift : lift) / radius);
    mesh->halves[spur].arc = false;
}

void mz_shape_offcuts(mz_half_edges *mesh)
{
    mz_join_runs(mesh);
    cut_all(mesh, cut_neck);
    cut_all(mesh, cut_notch);
    merge_slivers(mesh);
    join_runs(mesh);
    cut_all(mesh, straighten);
    int rounds = 3;
    do {
        join_runs(mesh);
    } while (place_centers(mesh, --rounds > 0));
}

void mz_wall_up_offcuts(mz_half_edges *mesh)
{
    for (uint32_t face = 0; face < mesh->face_count && !mesh->failed; face++) {
        MZ_EACH_HALF_EDGE (half, mesh, face) {
            /* The grid rounds a side's length before comparing it. */
            if (!mz_half_on_border(mesh, half) && !mz_half_is_door(mesh, half) &&
                mz_half_length(mesh, half) >= mesh->shortest_door - 0.002)
                mz_half_wall_up(mesh, half);
        }
        MZ_EACH_HALF_EDGE (half, mesh, face)
            lift_spur(mesh, half);
    }
}
