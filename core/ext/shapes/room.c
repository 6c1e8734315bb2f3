#include "room.h"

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

double mz_ring_room(mz_ring ring)
{
    return clearance(&ring, climb(clearance, &ring, mz_ring_bounds(ring), mz_ring_centroid(ring)));
}

/* How near the way from a point to the middle of a seam comes to a corner; 0 if it is blocked. */
static double way_width(const mz_patchwork *work, uint32_t door, mz_point point)
{
    mz_point middle = mz_between(mz_seam_from(work, door), mz_seam_to(work, door), 0.5);
    double least = INFINITY;
    MZ_EACH_SEAM (seam, work, work->seams[door].patch) {
        mz_point from = mz_seam_from(work, seam), to = mz_seam_to(work, seam);
        if (seam != door && mz_segments_cross(point, middle, from, to))
            return 0;
        least = fmin(least, mz_distance_to(point, middle, from));
        if (seam != door)
            least = fmin(least, mz_distance_to(from, to, middle));
    }
    return least;
}

bool mz_seam_reachable(const mz_patchwork *work, uint32_t seam)
{
    return way_width(work, seam, work->patches[work->seams[seam].patch].center) >= NARROW_WAY;
}

typedef struct dwelling {
    const mz_patchwork *work;
    uint32_t patch;
    mz_ring ring;
    double shortest_door;
} dwelling;

static double comfort(const void *subject, mz_point point)
{
    const dwelling *home = subject;
    const mz_patchwork *work = home->work;
    double room = mz_ring_clearance(home->ring, point);
    if (room <= 0)
        return room - 100;
    /* The ring has chords where the cell has arcs, and an inner arc bulges into the cell. */
    MZ_EACH_SEAM (seam, work, home->patch) {
        mz_point from = mz_seam_from(work, seam), to = mz_seam_to(work, seam);
        if (work->seams[seam].arc && mz_cross(point, from) > 0 && mz_cross(to, point) > 0)
            room = fmin(room, fabs(mz_length(point) - mz_length(from)));
    }
    double score = fmin(room, AMPLE) + 2 * fmin(room, WIDE_WAY) -
                   0.2 * mz_distance(point, work->patches[home->patch].center);
    MZ_EACH_SEAM (seam, work, home->patch) {
        if (work->seams[seam].twin != MZ_NONE && mz_seam_length(work, seam) >= home->shortest_door)
            score += 0.8 * (fmin(way_width(work, seam, point), WIDE_WAY) - WIDE_WAY);
    }
    return score;
}

void mz_patch_settle(mz_patchwork *work, uint32_t patch, double shortest_door)
{
    dwelling home = {work, patch, mz_patch_ring(work, patch), shortest_door};
    mz_box box = mz_ring_bounds(home.ring);
    mz_point start = work->patches[patch].center;
    if (clearance(&home.ring, start) < WIDE_WAY)
        start = climb(clearance, &home.ring, box, mz_ring_centroid(home.ring));
    work->patches[patch].center = climb(comfort, &home, box, start);
    work->failed = work->failed || mz_interrupted(work->context);
}
