/* Tracks. A route that takes a passage several times has a track there for each time, side by side,
 * and those that go one way all lie to their own right. */
#ifndef MZ_TRACKS_H
#define MZ_TRACKS_H

#include "sketch.h"

/* Where a route crosses from one leg to the next. */
typedef struct mz_track {
    uint32_t count; /* how many lie side by side here */
    double width;   /* that each of them has to itself */
    double offset;  /* of this one, to the right of the centre line */
    bool forks;     /* the route also takes some other way through the cell that this leads into */
} mz_track;

/* One before each step of the sketch's route and one after the last, in the sketch's arena; or
 * NULL. The grid must have no stairs. */
const mz_track *mz_lay_tracks(mz_sketch *sketch);

#endif
