#include "arena.h"

#include <stdlib.h>

void *mz_take(mz_arena *arena, size_t count, size_t size)
{
    arena->bytes += count * size;
    return arena->failed ? NULL : mz_adopt(arena, mz_allocate(arena->context, count, size));
}

void *mz_adopt(mz_arena *arena, void *memory)
{
    arena->failed = arena->failed || !memory ||
                    !mz_reserve(arena->context, &arena->blocks, &arena->capacity, arena->count + 1,
                                sizeof memory);
    if (!arena->failed)
        return arena->blocks[arena->count++] = memory;
    free(memory);
    return NULL;
}

void mz_arena_free(mz_arena *arena)
{
    while (arena->count > 0)
        free(arena->blocks[--arena->count]);
    free(arena->blocks);
    *arena = (mz_arena){.context = arena->context, .failed = arena->failed};
}
