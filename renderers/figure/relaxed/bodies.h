/* What relaxation knows of each bead while it moves. */
#ifndef MZ_BODIES_H
#define MZ_BODIES_H

#include "chains.h"
#include "renderers/figure/buckets.h"

typedef struct mz_body {
    mz_point home;   /* where a tether draws it to */
    mz_point anchor; /* where it began this round */
    double leash;    /* how far from there it may go */
    mz_point push;   /* in this round, from beads that it is not tied to */
    mz_point pull;   /* in this step, along its ties */
    mz_point bend;   /* the sum of the ways to its neighbours in a wall */
    mz_point speed;
    float mass; /* its share of the length of its wall */
    uint32_t degree;
} mz_body;

typedef struct mz_bodies {
    mz_chains *chains;
    mz_body *each;
    mz_buckets lines,
        passages; /* the beads of passages, and all others that are part of anything */
} mz_bodies;

static inline bool mz_is_loose_end(const mz_bodies *bodies, uint32_t bead)
{
    const mz_bead *own = &bodies->chains->beads.items[bead];
    return own->role == MZ_IN_WALL && bodies->each[bead].degree == 1 && !mz_is_foot(own);
}

/* Puts the beads into the buckets where they now lie. */
static inline void mz_sort_bodies(mz_bodies *bodies)
{
    for (uint32_t bead = 0; bead < bodies->chains->beads.count; bead++) {
        const mz_bead *own = &bodies->chains->beads.items[bead];
        if (own->role != MZ_IN_NOTHING)
            mz_put_entry(own->role == MZ_IN_PASSAGE ? &bodies->passages : &bodies->lines,
                         own->point, bodies->each[bead].mass, bead);
    }
    mz_sort_entries(&bodies->lines);
    mz_sort_entries(&bodies->passages);
}

#endif
