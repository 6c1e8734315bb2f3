#include "contacts.h"

#include "core/base/segment.h"

/* As shares of the scale: how far repulsion reaches, how near a wall a passage likes to come, and
 * how near each other the two corners of a door do. */
static const float REACH = 1.35F, VERGE = 0.42F, DOOR = 0.78F;

/* Likewise, how near another wall a wall likes to come, and a loose end. No bead may be able to
 * cover more than the share LEASH of the first in one round. */
static const float WALL_VERGE = 0.27F, TIP = 0.72F;

/* The cosine of the angle within which a wall is behind a loose end. */
static const double BEHIND = 0.8;

/* Repulsion is blunted within this share of its reach squared, or a wall's own beads would push it
 * into wrinkles. */
static const float BLUNT = 0.39F;

/* The share of the way to a tie that a bead may go in one round. The tie may come as far. */
static const double LEASH = 0.45;

/* The number, or 0 if it is negative, with no branch. */
static float positive(float number)
{
    return (number + fabsf(number)) / 2;
}

mz_point mz_repulsion_at(const mz_bodies *bodies, const mz_bead *bead)
{
    mz_entry at = mz_entry_at(&bodies->lines, bead->point);
    float reach = REACH * bead->scale, limit = reach * reach, x = 0, y = 0;
    MZ_EACH_NEAR (other, &bodies->lines, at, reach) {
        float dx = at.x - other->x, dy = at.y - other->y, square = dx * dx + dy * dy;
        float spare = positive(limit - square);
        float force = other->weight * spare * spare / (square + BLUNT * limit);
        x += force * dx;
        y += force * dy;
    }
    return mz_times((mz_point){x, y}, bead->scale / (limit * limit));
}

/* Whether a bead must keep to its side of a tie. */
static bool is_barred(const mz_chains *chains, const mz_tie *tie, const mz_bead *bead)
{
    const mz_bead *beads = chains->beads.items;
    if (tie->role == MZ_IN_WALL)
        return bead->role == MZ_IN_WALL || bead->role == MZ_IN_PASSAGE ||
               !(mz_is_foot(&beads[tie->beads[0]]) || mz_is_foot(&beads[tie->beads[1]]));
    if (tie->role == MZ_IN_PASSAGE)
        return mz_bars_way(bead->role);
    if (bead->role == MZ_IN_PASSAGE)
        return tie->role == MZ_IN_BORDER || !bead->pinned;
    return bead->role == MZ_IN_WALL && !mz_is_foot(bead);
}

static void touch(mz_body *own, double leash, mz_point push, double share)
{
    own->leash = leash < own->leash ? leash : own->leash;
    own->push = mz_plus(own->push, mz_times(push, share));
}

/* Sees to the beads within `verge` of a tie, which is a share of its scale. */
static void keep_from(mz_bodies *bodies, const mz_tie *tie, const mz_buckets *others, float verge,
                      double firmness)
{
    const mz_bead *beads = bodies->chains->beads.items;
    uint32_t from = tie->beads[0], to = tie->beads[1];
    mz_point a = beads[from].point, b = beads[to].point;
    mz_entry at = mz_entry_at(others, mz_between(a, b, 0.5));
    float length = (float)mz_distance(a, b) + 1e-9F, half = length / 2;
    float way_x = (float)(b.x - a.x) / length, way_y = (float)(b.y - a.y) / length;
    verge *= beads[from].scale;
    MZ_EACH_NEAR (other, others, at, half + verge) {
        /* Nearly all are too far, and this tells so with no branch that is hard to foresee. */
        float dx = other->x - at.x, dy = other->y - at.y, across = dx * way_y - dy * way_x;
        float beyond = positive(fabsf(dx * way_x + dy * way_y) - half);
        bool near = across * across + beyond * beyond < verge * verge;
        if (!(near & (other->id != from) & (other->id != to)) ||
            !is_barred(bodies->chains, tie, &beads[other->id]))
            continue;
        mz_point point = beads[other->id].point, away = mz_minus(point, mz_nearest_on(a, b, point));
        double distance = mz_length(away),
               share = firmness * (verge - distance) / (distance + 1e-9);
        touch(&bodies->each[other->id], LEASH * distance, away, share);
        touch(&bodies->each[from], LEASH * distance, away, -share / 2);
        touch(&bodies->each[to], LEASH * distance, away, -share / 2);
    }
}

/* A small dead end may squeeze its passage out, and its mouth could then close. The two ties of a
 * door follow each other. */
static void prop_door(mz_bodies *bodies, const mz_tie *first, double firmness)
{
    const mz_bead *beads = bodies->chains->beads.items;
    uint32_t a = first[0].beads[0], b = first[1].beads[0];
    mz_point across = mz_minus(beads[b].point, beads[a].point);
    double width = mz_length(across) + 1e-9;
    double share = firmness * fmax(0, DOOR * beads[a].scale - width) / width;
    touch(&bodies->each[a], INFINITY, across, -share);
    touch(&bodies->each[b], INFINITY, across, share);
}

/* A short wall may have no passage on one side, and the passage on the other would fold it flat. So
 * a loose end keeps from all walls but those behind it. */
static void fend_off(mz_bodies *bodies, uint32_t tip, uint32_t before, double firmness)
{
    const mz_bead *beads = bodies->chains->beads.items;
    mz_point heading = mz_minus(beads[tip].point, beads[before].point);
    double reach = TIP * beads[tip].scale, behind = BEHIND * mz_length(heading);
    MZ_EACH_NEAR (other, &bodies->lines, mz_entry_at(&bodies->lines, beads[tip].point),
                  (float)reach) {
        mz_point away = mz_minus(beads[tip].point, beads[other->id].point);
        double distance = mz_length(away);
        if (distance >= reach || mz_dot(away, heading) >= behind * distance)
            continue;
        double share = firmness * (reach - distance) / (2 * distance);
        touch(&bodies->each[tip], INFINITY, away, share);
        touch(&bodies->each[other->id], INFINITY, away, -share);
    }
}

void mz_keep_apart(mz_bodies *bodies, double firmness)
{
    MZ_EACH_TIE (tie, bodies->chains) {
        if (tie->role == MZ_IN_PASSAGE) {
            keep_from(bodies, tie, &bodies->lines, VERGE, firmness);
        } else if (tie->role != MZ_IN_NOTHING) {
            keep_from(bodies, tie, &bodies->lines, WALL_VERGE, firmness / 2);
            keep_from(bodies, tie, &bodies->passages, VERGE, firmness);
        } else {
            prop_door(bodies, tie++, firmness);
        }
        for (int end = 0; end < 2 && tie->role == MZ_IN_WALL; end++) {
            if (mz_is_loose_end(bodies, tie->beads[end]))
                fend_off(bodies, tie->beads[end], tie->beads[!end], firmness);
        }
    }
}

/* Gives a tie the distance to the nearest bead of the other kind, and tells those beads theirs. */
static void measure_from(const mz_bodies *bodies, mz_tie *tie)
{
    mz_bead *beads = bodies->chains->beads.items;
    mz_point a = beads[tie->beads[0]].point, b = beads[tie->beads[1]].point;
    const mz_buckets *others = tie->role == MZ_IN_PASSAGE ? &bodies->lines : &bodies->passages;
    tie->room = beads[tie->beads[0]].scale;
    float reach = (float)mz_distance(a, b) / 2 + 1.2F * tie->room;
    MZ_EACH_NEAR (other, others, mz_entry_at(others, mz_between(a, b, 0.5)), reach) {
        mz_bead *bead = &beads[other->id];
        float distance = (float)mz_distance_to(a, b, bead->point);
        bead->room = distance < bead->room ? distance : bead->room;
        if (bead->role != MZ_IN_OPENING && distance < tie->room)
            tie->room = distance;
    }
}

/* Two ties that do not cross are nearest at a bead of one or of the other. */
void mz_measure_room(const mz_bodies *bodies)
{
    mz_chains *chains = bodies->chains;
    mz_bead *beads = chains->beads.items;
    for (uint32_t bead = 0; bead < chains->beads.count; bead++)
        beads[bead].room = fmaxf(beads[bead].room, beads[bead].scale);
    MZ_EACH_TIE (tie, chains) {
        if (tie->role == MZ_IN_PASSAGE || mz_bars_way(tie->role))
            measure_from(bodies, tie);
    }
    double sum = 0, count = 0;
    chains->wall_room = chains->border_room = chains->least_scale;
    MZ_EACH_TIE (tie, chains) {
        tie->room = fminf(tie->room, fminf(beads[tie->beads[0]].room, beads[tie->beads[1]].room));
        if (tie->role == MZ_IN_WALL) {
            chains->wall_room = fmin(chains->wall_room, tie->room);
            sum += pow(fmax(tie->room, 0.3 * beads[tie->beads[0]].scale), -6);
            count++;
        }
        if (tie->role == MZ_IN_BORDER)
            chains->border_room = fmin(chains->border_room, tie->room);
    }
    chains->tight_room = count > 0 ? pow(sum / count, -1.0 / 6) : chains->border_room;
}
