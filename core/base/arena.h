/* Memory for the length of one job, which is freed all at once. */
#ifndef MZ_ARENA_H
#define MZ_ARENA_H

#include "context.h"

/* All zeros but the context is an empty one. */
typedef struct mz_arena {
    mz_context *context;
    bool failed; /* from then on every call gives NULL, so a run of them needs one check */
    void **blocks;
    size_t count, capacity;
    size_t bytes; /* asked of mz_take so far */
} mz_arena;

/* Declares an arena that is freed when its block is left, by any way but a Lua error. */
#define MZ_LOCAL_ARENA(name, context_) \
    __attribute__((cleanup(mz_arena_free))) mz_arena name = {.context = (context_)}

/* Zeroed memory for `count` items. */
void *mz_take(mz_arena *arena, size_t count, size_t size);

/* Takes over a result that is to be released with free(), and is NULL if its call failed. */
void *mz_adopt(mz_arena *arena, void *memory);

void mz_arena_free(mz_arena *arena);

#endif
