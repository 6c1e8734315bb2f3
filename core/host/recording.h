/* The events of one run, in the ids of the maze's own grid.
 *
 * To replay, start from `before` with every cell MZ_PLAIN and apply the events in order; the
 * passages are then those of `after`. Roles may be left over at the end. */
#ifndef MZ_RECORDING_H
#define MZ_RECORDING_H

#include "core/maze/maze.h"

#include <mazefolio/job.h>

/* Past the first limit moves of the cursor are left out, and past the second the run fails. */
#define MZ_MAX_CURSOR_EVENTS 8000000
#define MZ_MAX_EVENTS 100000000

typedef struct mz_event {
    uint32_t id;  /* the edge opened or closed, or the cell marked */
    uint8_t type; /* MZ_EVENT_OPEN, MZ_EVENT_CLOSE or MZ_EVENT_MARK */
    uint8_t role; /* an mz_role, for a mark */
} mz_event;

typedef struct mz_recording {
    uint32_t kind; /* the plugin's mz_kind */
    mz_maze *before, *after;
    mz_event *events;
    size_t count, capacity;
} mz_recording;

bool mz_recording_add(mz_context *context, mz_recording *recording, mz_event event);

/* Applies the events so far to `before`, and forgets them. */
void mz_recording_restart(mz_recording *recording);

void mz_recording_free(mz_recording *recording); /* accepts NULL */

#endif
