#include "mend.h"

#include "clip.h"
#include "room.h"

#define NECK 0.4       /* a gap narrower than this, within one patch, is closed by a wall */
#define SHARP 0.45     /* radians of turn that make a corner of the outline */
#define BLUNT 1.3      /* a corner that turns less is wider than a square's */
#define LEAST_AREA 0.4 /* square cells */
#define LEAST_ROOM 0.243
#define TICK 0.36
#define SQUARE_TICK 0.22
#define SPUR_LIFT 0.008
#define CRUMB 0.02 /* what is left over at this size is rounding, not shape */

static bool alive(const mz_patchwork *work, uint32_t patch)
{
    return work->patches[patch].seam != MZ_NONE;
}

/* ---- Whole sides ---- */

/* Rings lie at whole radii. A point where the outline crosses a chord is a little inside. */
static bool on_circle(mz_point point, double radius)
{
    return fabs(mz_length(point) - radius) < MZ_CHORD * MZ_CHORD / 8 / radius + 1e-4;
}

static void mark_arcs(mz_patchwork *work)
{
    for (uint32_t patch = 0; patch < work->patch_count; patch++) {
        MZ_EACH_SEAM (seam, work, patch) {
            mz_point from = mz_seam_from(work, seam), to = mz_seam_to(work, seam);
            double radius = fmax(1, round(mz_length(from))), length = mz_distance(from, to);
            if (on_circle(from, radius) && on_circle(to, radius) && length <= MZ_CHORD)
                work->seams[seam].arc = true;
        }
    }
}

static bool needless_corner(const mz_patchwork *work, uint32_t seam)
{
    uint32_t previous = work->seams[seam].previous;
    if (!mz_seam_continues(work, seam) || work->seams[previous].previous == work->seams[seam].next)
        return false;
    mz_point a = mz_seam_from(work, previous), b = mz_seam_from(work, seam);
    mz_point c = mz_seam_to(work, seam);
    if (work->seams[seam].arc != work->seams[previous].arc)
        return false;
    if (work->seams[seam].arc)
        return mz_dot(a, c) > 0.4 * mz_dot(a, a);
    bool stub =
        work->seams[seam].twin == MZ_NONE && fmin(mz_distance(a, b), mz_distance(b, c)) < 0.03;
    return mz_distance_to(a, c, b) < (stub ? 0.004 : 2e-4);
}

static uint32_t count_seams(const mz_patchwork *work, uint32_t patch)
{
    uint32_t count = 0;
    MZ_EACH_SEAM (seam, work, patch)
        count++;
    return count;
}

static void join_runs(mz_patchwork *work)
{
    for (uint32_t patch = 0; patch < work->patch_count; patch++) {
        uint32_t seam = work->patches[patch].seam;
        for (uint32_t left = count_seams(work, patch); left > 0; left--) {
            uint32_t next = work->seams[seam].next, beyond = mz_seam_beyond(work, seam);
            if (needless_corner(work, seam) && (beyond == MZ_NONE || count_seams(work, beyond) > 3))
                mz_seam_absorb(work, seam);
            seam = next;
        }
    }
}

void mz_join_seams(mz_patchwork *work, const mz_grid *tiling)
{
    if (mz_cut_from(tiling, "polar"))
        mark_arcs(work);
    join_runs(work);
}

/* ---- Cuts ---- */

static double turn_at(const mz_patchwork *work, uint32_t seam)
{
    return mz_turn_at(mz_seam_from(work, work->seams[seam].previous), mz_seam_from(work, seam),
                      mz_seam_to(work, seam));
}

/* Whether a straight cut from the start of a seam to this point stays inside the patch. */
static bool can_cut(mz_patchwork *work, uint32_t seam, mz_point to)
{
    mz_ring ring = mz_patch_ring(work, work->seams[seam].patch);
    mz_point from = mz_seam_from(work, seam);
    for (uint32_t i = 0, last = ring.count - 1; i < ring.count; last = i++) {
        mz_point a = ring.points[last], b = ring.points[i];
        mz_point along = mz_minus(to, from), side = mz_minus(b, a);
        if (mz_cross(along, mz_minus(a, from)) * mz_cross(along, mz_minus(b, from)) <= 0 &&
            mz_cross(side, mz_minus(from, a)) * mz_cross(side, mz_minus(to, a)) < -1e-14)
            return false;
    }
    return mz_ring_clearance(ring, mz_between(from, to, 0.5)) > 1e-5;
}

/* Cuts from a corner of the outline that juts into a patch to a side that it nearly touches. */
static bool cut_neck(mz_patchwork *work, uint32_t jut)
{
    uint32_t previous = work->seams[jut].previous, nearest = MZ_NONE;
    if (work->seams[jut].twin != MZ_NONE || work->seams[previous].twin != MZ_NONE ||
        turn_at(work, jut) >= 0)
        return false;
    mz_point tip = mz_seam_from(work, jut);
    double gap = NECK;
    MZ_EACH_SEAM (seam, work, work->seams[jut].patch) {
        mz_point from = mz_seam_from(work, seam), to = mz_seam_to(work, seam);
        double distance = mz_distance_to(from, to, tip);
        bool closest = mz_distance_to(from, to, mz_seam_from(work, previous)) > distance &&
                       mz_distance_to(from, to, mz_seam_to(work, jut)) > distance;
        if (work->seams[seam].twin != MZ_NONE && distance < gap &&
            (closest || turn_at(work, jut) < -SHARP)) {
            gap = distance;
            nearest = seam;
        }
    }
    if (nearest == MZ_NONE)
        return false;

    /* A cut that ends at a corner leaves the whole side for a door. */
    mz_point from = mz_seam_from(work, nearest), to = mz_seam_to(work, nearest);
    mz_point foot = mz_nearest_on(from, to, tip);
    uint32_t end =
        mz_distance(foot, from) < mz_distance(foot, to) ? nearest : work->seams[nearest].next;
    double slack = mz_distance(foot, mz_seam_from(work, end));
    if (slack < gap + 0.1 && can_cut(work, jut, mz_seam_from(work, end))) {
        mz_patch_cut(work, jut, end);
        return true;
    }
    if (work->seams[nearest].arc)
        foot = mz_times(foot, mz_length(from) / mz_length(foot));
    if (slack < 0.02 || !can_cut(work, jut, mz_nearest_on(from, to, tip)) ||
        mz_distance(foot, mz_nearest_on(from, to, tip)) > gap - 0.01)
        return false;
    mz_patch_cut(work, jut, mz_seam_split(work, nearest, foot));
    return true;
}

/* A sliver that fills the notch between two hexagons is shared between them, so that their wall
 * runs straight out to the border, not along it. */
static bool cut_notch(mz_patchwork *work, uint32_t notch)
{
    uint32_t previous = work->seams[notch].previous, patch = work->seams[notch].patch;
    uint32_t left = mz_seam_beyond(work, previous), right = mz_seam_beyond(work, notch);
    if (left == MZ_NONE || right == MZ_NONE || left == right || turn_at(work, notch) > BLUNT ||
        turn_at(work, notch) < SHARP || mz_ring_area(mz_patch_ring(work, patch)) >= LEAST_AREA)
        return false;
    mz_point tip = mz_seam_from(work, notch), foot = tip;
    uint32_t nearest = MZ_NONE;
    MZ_EACH_SEAM (seam, work, patch) {
        mz_point point = mz_nearest_on(mz_seam_from(work, seam), mz_seam_to(work, seam), tip);
        if (work->seams[seam].twin == MZ_NONE &&
            (nearest == MZ_NONE || mz_distance(tip, point) < mz_distance(tip, foot))) {
            nearest = seam;
            foot = point;
        }
    }
    if (nearest == MZ_NONE || work->seams[nearest].arc ||
        mz_turn_at(mz_seam_from(work, previous), tip, foot) > 2.6 ||
        mz_turn_at(foot, tip, mz_seam_to(work, notch)) > 2.6 || !can_cut(work, notch, foot))
        return false;
    if (mz_distance(foot, mz_seam_to(work, nearest)) < 1e-3)
        nearest = work->seams[nearest].next;
    else if (mz_distance(foot, mz_seam_from(work, nearest)) >= 1e-3)
        nearest = mz_seam_split(work, nearest, foot);
    if (nearest == previous || nearest == notch || nearest == work->seams[notch].next)
        return false;
    mz_patch_cut(work, notch, nearest);
    return true;
}

static void cut_all(mz_patchwork *work, bool (*try_cut)(mz_patchwork *, uint32_t seam))
{
    for (uint32_t patch = 0; patch < work->patch_count && !work->failed;) {
        bool cut = false;
        if (work->patches[patch].altered) {
            MZ_EACH_SEAM (seam, work, patch) {
                if ((cut = try_cut(work, seam)))
                    break;
            }
        }
        patch += !cut;
    }
}

/* ---- Slivers ---- */

static double area_of(mz_patchwork *work, uint32_t patch)
{
    return mz_ring_area(mz_patch_ring(work, patch));
}

/* The neighbour with the longest border; a large one counts for a little less. */
static uint32_t best_neighbor(mz_patchwork *work, uint32_t patch)
{
    uint32_t best = MZ_NONE;
    double longest = 0;
    MZ_EACH_SEAM (seam, work, patch) {
        uint32_t other = mz_seam_beyond(work, seam);
        double contact = other == MZ_NONE ? 0 : mz_patch_contact(work, patch, other);
        contact /= contact > 0 ? 1 + 0.15 * area_of(work, other) : 1;
        if (contact > longest) {
            longest = contact;
            best = other;
        }
    }
    return best;
}

/* Returns the merged patch, or MZ_NONE if there is no neighbour to take this one. */
static uint32_t give_away(mz_patchwork *work, uint32_t patch)
{
    uint32_t other = best_neighbor(work, patch);
    if (other == MZ_NONE)
        return MZ_NONE;
    bool larger = area_of(work, patch) > area_of(work, other);
    mz_patch_merge(work, larger ? other : patch, larger ? patch : other);
    return larger ? patch : other;
}

static void discard(mz_patchwork *work, uint32_t patch)
{
    MZ_EACH_SEAM (seam, work, patch) {
        if (work->seams[seam].twin != MZ_NONE)
            work->seams[work->seams[seam].twin].twin = MZ_NONE;
    }
    work->patches[patch].seam = MZ_NONE;
}

/* The smallest go first, so that two slivers may make a cell between them. */
static void merge_slivers(mz_patchwork *work)
{
    static const double areas[] = {CRUMB, 0.08, 0.16, 0.28, LEAST_AREA, LEAST_AREA, LEAST_AREA};
    for (size_t round = 0; round < sizeof areas / sizeof *areas; round++) {
        for (uint32_t patch = 0; patch < work->patch_count && !work->failed; patch++) {
            if (!alive(work, patch) || !work->patches[patch].altered)
                continue;
            mz_ring ring = mz_patch_ring(work, patch);
            double area = mz_ring_area(ring);
            bool cramped = round >= 5 &&
                           mz_ring_clearance(ring, mz_ring_centroid(ring)) < LEAST_ROOM &&
                           mz_ring_room(ring) < LEAST_ROOM;
            if ((area < areas[round] || cramped) && give_away(work, patch) == MZ_NONE &&
                area < CRUMB)
                discard(work, patch);
        }
    }
}

/* ---- Doors ---- */

/* A wall that bends just before it meets the border would leave a tick there when it is opened,
 * so it is straightened. At a right angle that slants the wall, which must hardly show. */
static bool straighten(mz_patchwork *work, uint32_t seam)
{
    uint32_t previous = work->seams[seam].previous, next = work->seams[seam].next;
    uint32_t other = mz_seam_beyond(work, seam);
    if (other == MZ_NONE || !mz_seam_continues(work, seam) || work->seams[seam].arc ||
        work->seams[previous].arc || count_seams(work, work->seams[seam].patch) < 4)
        return false;
    double turn = turn_at(work, seam), longest = turn > BLUNT ? SQUARE_TICK : TICK;
    bool tick = (mz_seam_length(work, seam) < longest && work->seams[next].twin == MZ_NONE) ||
                (mz_seam_length(work, previous) < longest &&
                 work->seams[work->seams[previous].previous].twin == MZ_NONE);
    if (!tick || turn <= 0 || !can_cut(work, previous, mz_seam_to(work, seam)))
        return false;
    mz_point corner[] = {mz_seam_from(work, previous), mz_seam_from(work, seam),
                         mz_seam_to(work, seam)};
    if (area_of(work, work->seams[seam].patch) - mz_ring_area((mz_ring){corner, 3}) < LEAST_AREA)
        return false;
    work->patches[other].altered = work->patches[work->seams[seam].patch].altered = true;
    mz_seam_absorb(work, seam);
    return true;
}

static bool is_door(const mz_patchwork *work, uint32_t seam, double shortest_door)
{
    uint32_t twin = work->seams[seam].twin;
    if (twin == MZ_NONE || mz_seam_length(work, seam) < shortest_door)
        return false;
    bool altered = work->patches[work->seams[seam].patch].altered ||
                   work->patches[work->seams[twin].patch].altered;
    return !altered || (mz_seam_reachable(work, seam) && mz_seam_reachable(work, twin));
}

/* Places the centres, and gives away each patch that then has no door. Says if any was. */
static bool settle(mz_patchwork *work, double shortest_door, bool may_merge)
{
    bool merged = false;
    for (uint32_t patch = 0; patch < work->patch_count && !work->failed; patch++) {
        if (alive(work, patch) && work->patches[patch].altered)
            mz_patch_settle(work, patch, shortest_door);
    }
    for (uint32_t patch = 0; may_merge && patch < work->patch_count; patch++) {
        bool shut = alive(work, patch) && work->patches[patch].altered;
        MZ_EACH_SEAM (seam, work, patch)
            shut = shut && !is_door(work, seam, shortest_door);
        merged = (shut && give_away(work, patch) != MZ_NONE) || merged;
    }
    return merged;
}

/* A grid makes a door of any shared side that is long enough, so one that cannot be walked through
 * is handed over in parts that are not. */
static void wall_up(mz_patchwork *work, uint32_t seam, double shortest_door)
{
    for (int parts = (int)(mz_seam_length(work, seam) / shortest_door * 1.1) + 1; parts > 1;
         parts--) {
        mz_point from = mz_seam_from(work, seam);
        mz_point point = mz_between(from, mz_seam_to(work, seam), 1.0 / parts);
        if (work->seams[seam].arc)
            point = mz_times(point, mz_length(from) / mz_length(point));
        seam = mz_seam_split(work, seam, point);
    }
}

/* ---- Spurs ---- */

/* Where the outline grazes a ring, it is within a chord's error of the circle and is taken for an
 * arc, which then runs back along the ring's own side. It is made straight again, clear of that. */
static void lift_spur(mz_patchwork *work, uint32_t seam)
{
    uint32_t next = work->seams[seam].next;
    double way = mz_cross(mz_seam_from(work, seam), mz_seam_to(work, seam));
    double onward = mz_cross(mz_seam_from(work, next), mz_seam_to(work, next));
    if (!work->seams[seam].arc || !work->seams[next].arc || way * onward > 0)
        return;
    bool leaves = work->seams[next].twin == MZ_NONE &&
                  (work->seams[seam].twin != MZ_NONE || fabs(onward) < fabs(way));
    uint32_t spur = leaves ? next : seam;
    if (work->seams[spur].twin != MZ_NONE)
        return;
    mz_point *tail = &work->corners[work->seams[leaves ? work->seams[next].next : seam].corner];
    double length = mz_seam_length(work, spur), radius = mz_length(*tail);
    double lift = SPUR_LIFT + length * length / radius;
    *tail = mz_times(*tail, 1 + ((leaves ? way : onward) > 0 ? -lift : lift) / radius);
    work->seams[spur].arc = false;
}

void mz_mend(mz_patchwork *work, const mz_grid *tiling, double shortest_door)
{
    mz_join_seams(work, tiling);
    cut_all(work, cut_neck);
    cut_all(work, cut_notch);
    merge_slivers(work);
    join_runs(work);
    cut_all(work, straighten);
    int rounds = 3;
    do {
        join_runs(work);
    } while (settle(work, shortest_door, --rounds > 0));

    for (uint32_t patch = 0; patch < work->patch_count && !work->failed; patch++) {
        MZ_EACH_SEAM (seam, work, patch) {
            /* The grid rounds a side's length before comparing it. */
            if (work->seams[seam].twin != MZ_NONE && !is_door(work, seam, shortest_door) &&
                mz_seam_length(work, seam) >= shortest_door - 0.002)
                wall_up(work, seam, shortest_door);
        }
        MZ_EACH_SEAM (seam, work, patch)
            lift_spur(work, seam);
    }
}
