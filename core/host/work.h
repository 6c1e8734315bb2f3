/* The host's side of a job, shared by the files that serve a running plugin. */
#ifndef MZ_WORK_H
#define MZ_WORK_H

#include "run.h"
#include "view.h"

#include <mazefolio/rows.h>
#include <setjmp.h>

typedef struct mz_work {
    mz_job job; /* first, so that a job's address is its work's */
    mz_host host;
    mz_context *context;
    const mz_request *request;
    mz_result *result;
    const mz_maze *maze; /* NULL in a stream */
    mz_view *view;       /* NULL when the plugin sees the grid's own graph */
    void *stream;        /* what a stream's next_row needs */

    jmp_buf exit;
    void **blocks; /* the plugin's scratch memory */
    size_t block_count, block_capacity;

    mz_row row;         /* its count is 0 before the first */
    uint64_t *row_sets; /* the memory of the row's five sets */
    uint8_t way_counts[256];
    mz_step ways[256][8];
} mz_work;

static inline mz_work *mz_work_of(mz_job *job)
{
    return (mz_work *)job;
}

static inline mz_cell mz_work_real_cell(const mz_work *work, mz_cell cell)
{
    return work->view ? work->view->first_cell[cell] : cell;
}

/* Work with the usual services. The caller then sets the job's graph, passages and ends. */
mz_work *mz_work_new(mz_context *context, const mz_request *request, mz_result *result);
void mz_work_free(mz_work *work); /* accepts NULL */

/* Calls the plugin. False, with the message set, if it was left early. */
bool mz_work_call(mz_work *work);

/* Leaves the plugin, with the message that is already set or with "NAME: " and this one. */
_Noreturn void mz_work_leave(mz_work *work);
_Noreturn void mz_work_fault(mz_work *work, const char *format, ...)
    __attribute__((format(printf, 2, 3)));

/* Leaves the plugin if it has named a cell that does not exist. */
void mz_work_check_cell(mz_work *work, mz_cell cell);

/* The least power of two that is at least `reach`. */
uint32_t mz_slots_for(uint32_t reach);

/* Fills in the sets of a row whose cells are known. */
void mz_survey_row(mz_work *work);

/* Services with a file of their own. */
void mz_serve_join(mz_job *job);
const mz_row *mz_serve_next_row(mz_job *job);
void mz_serve_carve_row(mz_job *job, bool down);
mz_position mz_serve_position(mz_job *job, mz_cell cell);
uint32_t mz_serve_clockwise(mz_job *job, mz_cell cell, mz_step *steps);
bool mz_serve_on_border(mz_job *job, mz_cell cell);

#endif
