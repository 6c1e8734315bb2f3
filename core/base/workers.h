/* Threads that work through a queue of tasks while the thread that gives them goes on. */
#ifndef MZ_WORKERS_H
#define MZ_WORKERS_H

#include "context.h"

#include <pthread.h>

enum { MZ_MAX_THREADS = 256 };

/* The first member of a task's own struct, which must last until the workers finish or are freed.
 */
typedef struct mz_task {
    bool (*run)(mz_context *context, struct mz_task *task);
    struct mz_task *next;
} mz_task;

typedef struct mz_workers mz_workers;

/* `threads` counts the caller's, so with 1 each task is done as it is given. */
mz_workers *mz_workers_new(mz_context *context, int threads);

/* Once a few tasks are waiting, the caller does the oldest itself, so that they cannot pile up.
 * This and the next fail, with the task's message, once any task has failed. */
bool mz_workers_add(mz_context *context, mz_workers *workers, mz_task *task);

/* Returns when no task is waiting or running. */
bool mz_workers_finish(mz_context *context, mz_workers *workers);

/* Waits for the tasks that are running, and begins no others. Accepts NULL. */
void mz_workers_free(mz_workers *workers);

/* Starts a thread that takes no signals but those of its own faults. A program's handlers may then
 * count on running in its first thread. */
bool mz_start_thread(pthread_t *thread, void *(*run)(void *), void *argument);

#endif
