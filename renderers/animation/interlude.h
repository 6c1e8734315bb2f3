/* Recordings of what no plugin did, so that an animation never jumps. Neither has a `before` or
 * an `after`. */
#ifndef MZ_INTERLUDE_H
#define MZ_INTERLUDE_H

#include "core/host/recording.h"

/* The walls that tuning or a script moved. It has no events if the two are the same. */
mz_recording *mz_record_changes(mz_context *context, const mz_maze *from, const mz_maze *to);

/* A maze with no known past, opening outward from its start. */
mz_recording *mz_record_flood(mz_context *context, const mz_maze *maze);

#endif
