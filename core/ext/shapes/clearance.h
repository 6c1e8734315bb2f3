/* Room for a pencil: where a cell's centre goes, and which of its sides can be doors. */
#ifndef MZ_CLEARANCE_H
#define MZ_CLEARANCE_H

#include "half_edges.h"

/* The radius of the largest circle inside a simple polygon, near enough. */
double mz_ring_inradius(mz_ring ring);

/* Moves a face's centre, no farther than it must, to where it is well clear of the sides and has
 * a clear straight way to the middle of every shared side that is long enough for a door. */
void mz_face_place_center(mz_half_edges *mesh, uint32_t face);

/* Whether a shared side is long enough, and the straight way to its middle from the centres of both
 * its faces is wide enough. */
bool mz_half_is_door(const mz_half_edges *mesh, uint32_t half);

#endif
