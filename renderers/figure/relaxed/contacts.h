/* What beads that are near each other, but not tied, do to each other. Each function needs the
 * bodies to be sorted. */
#ifndef MZ_CONTACTS_H
#define MZ_CONTACTS_H

#include "bodies.h"

/* The way in which the walls about a bead repel it. */
mz_point mz_repulsion_at(const mz_bodies *bodies, const mz_bead *bead);

/* Shortens each leash, so that no bead can reach a tie that it may not cross. Where a wall and a
 * passage have come too near, pushes them apart by this share of what is missing. */
void mz_keep_apart(mz_bodies *bodies, double firmness);

/* Sets the room of the beads, the ties and the chains. */
void mz_measure_room(const mz_bodies *bodies);

#endif
