#include "work.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

void mz_work_fault(mz_work *work, const char *format, ...)
{
    char reason[sizeof work->context->message];
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(reason, sizeof reason, format, arguments);
    va_end(arguments);
    mz_fail(work->context, "%s: %s", work->plugin->name, reason);
    longjmp(work->exit, 1);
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
    longjmp(work->exit, 1);
}

static void *allocate(mz_job *job, size_t count, size_t size)
{
    mz_work *work = mz_work_of(job);
    mz_work_insist(work, mz_reserve(work->context, (void *)&work->blocks, &work->block_capacity,
                                    work->block_count + 1, sizeof *work->blocks));
    void *block = mz_allocate(work->context, count, size);
    mz_work_insist(work, block);
    return work->blocks[work->block_count++] = block;
}

static void *resize(mz_job *job, void *items, size_t count, size_t size)
{
    mz_work *work = mz_work_of(job);
    if (!items)
        return allocate(job, count, size);
    for (size_t index = work->block_count; index-- > 0;) {
        void **block = &work->blocks[index];
        if (*block != items)
            continue;
        size_t capacity = 0;
        mz_work_insist(work, mz_reserve(work->context, (void *)block, &capacity, count, size));
        return *block;
    }
    mz_work_fault(work, "it resized memory that is not scratch");
}

static bool completes(mz_work *work, void (*task)(mz_work *work))
{
    if (setjmp(work->exit))
        return false;
    task(work);
    return true;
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
    bool done = completes(work, task);
    for (size_t index = 0; index < work->block_count; index++)
        free(work->blocks[index]);
    free((void *)work->blocks);
    return done;
}
