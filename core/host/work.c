#include "work.h"

#include <stdarg.h>
#include <stdio.h>

void mz_work_leave(mz_work *work)
{
    if (work->escape)
        work->escape(work);
    longjmp(work->exit, 1);
}

void mz_work_fault(mz_work *work, const char *format, ...)
{
    char reason[sizeof work->context->message];
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(reason, sizeof reason, format, arguments);
    va_end(arguments);
    mz_fail(work->context, "%s: %s", work->plugin->name, reason);
    mz_work_leave(work);
}

static void give_up(mz_job *job, const char *reason)
{
    mz_work_fault(mz_work_of(job), "%s", reason);
}

static void refuse(mz_job *job, const char *need)
{
    mz_work *work = mz_work_of(job);
    work->result->refused = true;
    mz_fail(work->context, "%s needs %s", work->plugin->name, need);
    mz_work_leave(work);
}

static void *allocate(mz_job *job, size_t count, size_t size)
{
    void *block = mz_take(&mz_work_of(job)->scratch, count, size);
    mz_work_insist(mz_work_of(job), block);
    return block;
}

static void *resize(mz_job *job, void *items, size_t count, size_t size)
{
    mz_work *work = mz_work_of(job);
    if (!items)
        return allocate(job, count, size);
    for (size_t index = work->scratch.count; index-- > 0;) {
        void **block = &work->scratch.blocks[index];
        if (*block != items)
            continue;
        size_t capacity = 0;
        mz_work_insist(work, mz_reserve(work->context, (void *)block, &capacity, count, size));
        return *block;
    }
    mz_work_fault(work, "it resized memory that is not scratch");
}

bool mz_work_try(mz_work *work, void (*task)(mz_work *work))
{
    work->plugin = &work->request->plugin->descriptor;
    work->host = (mz_host){.abi = MZ_ABI,
                           .allocate = allocate,
                           .resize = resize,
                           .give_up = give_up,
                           .refuse = refuse};
    work->job.host = &work->host;
    work->scratch.context = work->context;
    volatile bool done = false;
    if (setjmp(work->exit) == 0) {
        task(work);
        done = true;
    }
    mz_arena_free(&work->scratch);
    return done;
}
