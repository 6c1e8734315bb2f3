/* What every call that can fail takes first: a place for its message, and its memory.
 *
 * Such a call returns false or NULL with the message set, and has freed what it took. */
#ifndef MZ_CONTEXT_H
#define MZ_CONTEXT_H

#include <stdatomic.h>
#include <stdbool.h>
#include <stddef.h>

enum { MZ_MESSAGE_SIZE = 1024 };

/* One for each thread. All zeros is a good start. */
typedef struct mz_context {
    char message[MZ_MESSAGE_SIZE];
    const atomic_int *interrupt; /* if set, long work stops once it is not 0 */
    size_t allocations;          /* how many were asked for so far */
    size_t failing_allocation;   /* for tests: this one fails, counting from 1 */
} mz_context;

/* Sets the message, and returns false. */
bool mz_fail(mz_context *context, const char *format, ...) __attribute__((format(printf, 2, 3)));

#ifdef __clang_analyzer__
/* The analyzer sees one file at a time, and must be told the result. */
static inline bool mz_failed(bool result)
{
    (void)result;
    return false;
}
#define mz_fail(...) mz_failed((mz_fail)(__VA_ARGS__))
#endif

/* True, with the message set, once the user has asked to stop. Long loops ask now and then. */
bool mz_interrupted(mz_context *context);

/* Zeroed memory for `count` items, which may be none. Release it with free(). */
void *mz_allocate(mz_context *context, size_t count, size_t size) __attribute__((malloc));

/* A copy of `count` items. */
void *mz_duplicate(mz_context *context, const void *items, size_t count, size_t size);

/* Makes room for `needed` items in a growing array, given the address of its pointer. New items
 * are not zeroed. On failure the array stays as it was, and is still the caller's to free. */
bool mz_reserve(mz_context *context, void *array, size_t *capacity, size_t needed, size_t size);

#endif
