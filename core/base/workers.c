#include "workers.h"

#include <signal.h>
#include <stdlib.h>

/* Enough to keep a worker busy while the giver is at a slow step. */
enum { WAITING_FOR_EACH = 8 };

struct mz_workers {
    const atomic_int *interrupt;
    pthread_t threads[MZ_MAX_THREADS];
    int started, wanted;

    pthread_mutex_t lock; /* of all that follows */
    pthread_cond_t given, done;
    mz_task *first, *last;
    int waiting, running;
    bool closed, failed;
    mz_context failure; /* that of the first task to fail */
};

bool mz_start_thread(pthread_t *thread, void *(*run)(void *), void *argument)
{
    static const int faults[] = {SIGABRT, SIGBUS, SIGFPE, SIGILL, SIGSEGV, SIGTRAP};
    sigset_t blocked, before;
    sigfillset(&blocked);
    for (size_t index = 0; index < sizeof faults / sizeof *faults; index++)
        sigdelset(&blocked, faults[index]);
    /* A thread takes its mask from its maker. */
    pthread_sigmask(SIG_BLOCK, &blocked, &before);
    bool started = pthread_create(thread, NULL, run, argument) == 0;
    pthread_sigmask(SIG_SETMASK, &before, NULL);
    return started;
}

/* The caller holds the lock, which this lets go while the task runs. */
static void run_oldest(mz_workers *workers)
{
    mz_task *task = workers->first;
    workers->first = task->next;
    workers->waiting--;
    workers->running++;
    pthread_mutex_unlock(&workers->lock);

    mz_context context = {.interrupt = workers->interrupt};
    bool ok = task->run(&context, task);

    pthread_mutex_lock(&workers->lock);
    if (!ok && !workers->failed) {
        workers->failed = true;
        workers->failure = context;
    }
    if (--workers->running == 0)
        pthread_cond_signal(&workers->done);
}

static void *work(void *argument)
{
    mz_workers *workers = argument;
    pthread_mutex_lock(&workers->lock);
    while (!workers->closed) {
        if (workers->waiting > 0 && !workers->failed)
            run_oldest(workers);
        else
            pthread_cond_wait(&workers->given, &workers->lock);
    }
    pthread_mutex_unlock(&workers->lock);
    return NULL;
}

mz_workers *mz_workers_new(mz_context *context, int threads)
{
    mz_workers *workers = mz_allocate(context, 1, sizeof *workers);
    if (!workers)
        return NULL;
    workers->interrupt = context->interrupt;
    workers->wanted = (threads < MZ_MAX_THREADS ? threads : MZ_MAX_THREADS) - 1;
    pthread_mutex_init(&workers->lock, NULL);
    pthread_cond_init(&workers->given, NULL);
    pthread_cond_init(&workers->done, NULL);
    return workers;
}

static bool unlock_and_report(mz_context *context, mz_workers *workers)
{
    bool ok = !workers->failed || mz_fail(context, "%s", workers->failure.message);
    pthread_mutex_unlock(&workers->lock);
    return ok;
}

bool mz_workers_add(mz_context *context, mz_workers *workers, mz_task *task)
{
    pthread_mutex_lock(&workers->lock);
    task->next = NULL;
    *(workers->first ? &workers->last->next : &workers->first) = task;
    workers->last = task;
    workers->waiting++;
    pthread_cond_signal(&workers->given);

    /* Threads start as there is work for them. If one cannot, the others do its share. */
    if (workers->started < workers->wanted &&
        workers->waiting + workers->running > workers->started)
        workers->started += mz_start_thread(&workers->threads[workers->started], work, workers);
    if (workers->waiting > WAITING_FOR_EACH * workers->started && !workers->failed)
        run_oldest(workers);
    return unlock_and_report(context, workers);
}

bool mz_workers_finish(mz_context *context, mz_workers *workers)
{
    pthread_mutex_lock(&workers->lock);
    while (workers->waiting > 0 && !workers->failed)
        run_oldest(workers);
    while (workers->running > 0)
        pthread_cond_wait(&workers->done, &workers->lock);
    return unlock_and_report(context, workers);
}

void mz_workers_free(mz_workers *workers)
{
    if (!workers)
        return;
    pthread_mutex_lock(&workers->lock);
    workers->closed = true;
    pthread_cond_broadcast(&workers->given);
    pthread_mutex_unlock(&workers->lock);
    for (int index = 0; index < workers->started; index++)
        pthread_join(workers->threads[index], NULL);
    pthread_mutex_destroy(&workers->lock);
    pthread_cond_destroy(&workers->given);
    pthread_cond_destroy(&workers->done);
    free(workers);
}
