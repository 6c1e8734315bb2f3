/* The host's side of a job: its memory, and the way out of a run that fails. Whatever is given a
 * work leaves by that way, as a plugin does, and so returns no failure. */
#ifndef MZ_WORK_H
#define MZ_WORK_H

#include "request.h"

#include <mazefolio/rows.h>
#include <setjmp.h>

typedef struct mz_work {
    mz_job job; /* first, so that a job's address is its work's */
    mz_host host;
    mz_context *context;
    const mz_request *request;
    const mz_descriptor *plugin; /* the request's */
    mz_result *result;
    const mz_maze *maze;                 /* NULL in a stream */
    const struct mz_view *view;          /* NULL when the plugin sees the grid's own graph */
    mz_cell moved_start, moved_goal;     /* the grid's cells, once the plugin has moved the ends */
    mz_cell entrances[MZ_MAX_ENTRANCES]; /* that a rule has offered */
    uint32_t entrance_count;

    jmp_buf exit;
    void (*escape)(struct mz_work *work); /* if set, leaves in place of a jump to `exit` */
    mz_arena scratch;

    mz_position *corners; /* of the cell last asked about */
    uint32_t corner_room;
    const struct mz_kd_tree *centers; /* once the nearest cell has been asked for */

    mz_row row;         /* its count is 0 before the first */
    uint64_t *row_sets; /* the memory of the row's five sets */
    uint8_t way_counts[256];
    mz_step ways[256][8];
} mz_work;

static inline mz_work *mz_work_of(mz_job *job)
{
    return (mz_work *)job;
}

/* Does a task for a work that has its context, request and result, and then frees the scratch
 * memory. False, with the message set, if the task was left early. */
bool mz_work_try(mz_work *work, void (*task)(mz_work *work));

/* Leaves the task, with the message that is already set. */
_Noreturn void mz_work_leave(mz_work *work);

/* The same, unless a call has succeeded. */
static inline void mz_work_insist(mz_work *work, bool succeeded)
{
    if (!succeeded)
        mz_work_leave(work);
}

/* Leaves the task, with "NAME: " and this message. */
_Noreturn void mz_work_fault(mz_work *work, const char *format, ...)
    __attribute__((format(printf, 2, 3)));

#endif
