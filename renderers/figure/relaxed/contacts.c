#include "contacts.h"

#include "core/base/segment.h"

/* As shares of the scale: how far repulsion reaches, and how near a wall a passage likes to come.
 */
static const float REACH = 1.35F, VERGE = 0.42F;

/* Repulsion is blunted within this share of its reach squared, or a wall's own beads would push it
 * into wrinkles. */
static const float BLUNT = 0.39F;

/* The share of the way to a tie that a bead may go in one round. The tie may come as far. */
static const double LEASH = 0.45;

mz_point mz_repulsion_at(const mz_bodies *bodies, const mz_bead *bead)
{
    mz_entry at = mz_entry_at(&bodies->lines, bead->point);
    float reach = REACH * bead->scale, limit = reach * reach, x = 0, y = 0;
    MZ_EACH_NEAR (other, &bodies->lines, at, reach) {
        float dx = at.x - other->x, dy = at.y - other->y, square = dx * dx + dy * dy;
        float spare = (limit - square + fabsf(limit - square)) / 2; /* or 0, with no branch */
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

static void keep_from(mz_bodies *bodies, const mz_tie *tie, const mz_buckets *others,
                      double firmness)
{
    const mz_bead *beads = bodies->chains->beads.items;
    uint32_t from = tie->beads[0], to = tie->beads[1];
    mz_point a = beads[from].point, b = beads[to].point;
    mz_entry at = mz_entry_at(others, mz_between(a, b, 0.5));
    float verge = VERGE * beads[from].scale, reach = (float)mz_distance(a, b) / 2 + verge;
    MZ_EACH_NEAR (other, others, at, reach) {
        float dx = at.x - other->x, dy = at.y - other->y;
        if (dx * dx + dy * dy > reach * reach || other->id == from || other->id == to ||
            !is_barred(bodies->chains, tie, &beads[other->id]))
            continue;
        mz_point away =
            mz_minus(beads[other->id].point, mz_nearest_on(a, b, beads[other->id].point));
        double distance = mz_length(away);
        if (distance >= verge)
            continue;
        double share = firmness * (verge - distance) / (distance + 1e-9);
        touch(&bodies->each[other->id], LEASH * distance, away, share);
        touch(&bodies->each[from], LEASH * distance, away, -share / 2);
        touch(&bodies->each[to], LEASH * distance, away, -share / 2);
    }
}

void mz_keep_apart(mz_bodies *bodies, double firmness)
{
    MZ_EACH_TIE (tie, bodies->chains) {
        if (tie->role != MZ_IN_NOTHING)
            keep_from(bodies, tie, &bodies->lines, tie->role == MZ_IN_PASSAGE ? firmness : 0);
        if (tie->role != MZ_IN_NOTHING && tie->role != MZ_IN_PASSAGE)
            keep_from(bodies, tie, &bodies->passages, firmness);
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
    chains->wall_room = chains->border_room = chains->least_scale;
    MZ_EACH_TIE (tie, chains) {
        tie->room = fminf(tie->room, fminf(beads[tie->beads[0]].room, beads[tie->beads[1]].room));
        if (tie->role == MZ_IN_WALL)
            chains->wall_room = fmin(chains->wall_room, tie->room);
        if (tie->role == MZ_IN_BORDER)
            chains->border_room = fmin(chains->border_room, tie->room);
    }
}
