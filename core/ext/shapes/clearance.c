#include "clearance.h"

#define AMPLE 0.42      /* more clearance than this is no reason to leave the line of the tiling */
#define WIDE_WAY 0.24   /* half the width of a way that could not be better */
#define NARROW_WAY 0.15 /* and of the narrowest that will do */
#define SAMPLES 6

typedef double scoring(const void *subject, mz_point point);

/* The best point that a coarse sampling of the box finds, refined by ever smaller steps. */
static mz_point climb(scoring *score, const void *subject, mz_box box, mz_point best)
{
    double height = score(subject, best);
    mz_point step = {(box.right - box.left) / SAMPLES, (box.bottom - box.top) / SAMPLES};
    mz_point first = {box.left + step.x / 2, box.top + step.y / 2};
    for (int round = 0, across = SAMPLES; round < 7; round++, across = 3) {
        for (int row = 0; row < across; row++) {
            for (int column = 0; column < across; column++) {
                mz_point point = {first.x + column * step.x, first.y + row * step.y};
                double value = score(subject, point);
                if (value > height + 1e-6) {
                    height = value;
                    best = point;
                }
            }
        }
        step = mz_times(step, 0.6);
        first = mz_minus(best, step);
    }
    return best;
}

static double clearance(const void *ring, mz_point point)
{
    return mz_ring_clearance(*(const mz_ring *)ring, point);
}

double mz_ring_inradius(mz_ring ring)
{
    return clearance(&ring, climb(clearance, &ring, mz_ring_bounds(ring), mz_ring_centroid(ring)));
}

/* How near the way from a point to the middle of a half-edge comes to a corner; 0 if it is blocked.
 */
static double way_width(const mz_half_edges *mesh, uint32_t door, mz_point point)
{
    mz_point middle = mz_between(mz_half_from(mesh, door), mz_half_to(mesh, door), 0.5);
    double least = INFINITY;
    MZ_EACH_HALF_EDGE (half, mesh, mesh->halves[door].face) {
        mz_point from = mz_half_from(mesh, half), to = mz_half_to(mesh, half);
        if (half != door && mz_segments_cross(point, middle, from, to))
            return 0;
        double ink = mz_half_on_border(mesh, half) ? mesh->ink : 0;
        double ink_at_corner =
            mz_half_on_border(mesh, mesh->halves[half].previous) ? mesh->ink : ink;
        least = fmin(least, mz_distance_to(point, middle, from) - ink_at_corner);
        if (half != door)
            least = fmin(least, mz_distance_to(from, to, middle) - ink);
    }
    return least;
}

static bool is_reachable(const mz_half_edges *mesh, uint32_t half)
{
    return way_width(mesh, half, mesh->faces[mesh->halves[half].face].center) >= NARROW_WAY;
}

bool mz_half_is_door(const mz_half_edges *mesh, uint32_t half)
{
    uint32_t twin = mesh->halves[half].twin;
    if (twin == MZ_NONE || mz_half_length(mesh, half) < mesh->shortest_door)
        return false;
    bool altered = mesh->faces[mesh->halves[half].face].altered ||
                   mesh->faces[mesh->halves[twin].face].altered;
    return !altered || (is_reachable(mesh, half) && is_reachable(mesh, twin));
}

typedef struct face_to_center {
    const mz_half_edges *mesh;
    uint32_t face;
    mz_ring ring;
} face_to_center;

static double center_score(const void *subject, mz_point point)
{
    const face_to_center *job = subject;
    const mz_half_edges *mesh = job->mesh;
    double room = mz_ring_clearance(job->ring, point);
    if (room <= 0)
        return room - 100;
    MZ_EACH_HALF_EDGE (half, mesh, job->face) {
        if (mesh->ink > 0 && mz_half_on_border(mesh, half))
            room =
                fmin(room, mz_distance_to(mz_half_from(mesh, half), mz_half_to(mesh, half), point) -
                               mesh->ink);
    }
    /* The ring has chords where the cell has arcs, and an inner arc bulges into the cell. */
    MZ_EACH_HALF_EDGE (half, mesh, job->face) {
        mz_point from = mz_half_from(mesh, half), to = mz_half_to(mesh, half);
        if (mesh->halves[half].arc && mz_cross(point, from) > 0 && mz_cross(to, point) > 0)
            room = fmin(room, fabs(mz_length(point) - mz_length(from)));
    }
    double score = fmin(room, AMPLE) + 2 * fmin(room, WIDE_WAY) -
                   0.2 * mz_distance(point, mesh->faces[job->face].center);
    MZ_EACH_HALF_EDGE (half, mesh, job->face) {
        if (!mz_half_on_border(mesh, half) && mz_half_length(mesh, half) >= mesh->shortest_door)
            score += 0.8 * (fmin(way_width(mesh, half, point), WIDE_WAY) - WIDE_WAY);
    }
    return score;
}

void mz_face_place_center(mz_half_edges *mesh, uint32_t face)
{
    face_to_center job = {mesh, face, mz_face_ring(mesh, face)};
    mz_box box = mz_ring_bounds(job.ring);
    mz_point start = mesh->faces[face].center;
    if (clearance(&job.ring, start) < WIDE_WAY)
        start = climb(clearance, &job.ring, box, mz_ring_centroid(job.ring));
    mesh->faces[face].center = climb(center_score, &job, box, start);
    mesh->failed = mesh->failed || mz_interrupted(mesh->context);
}
