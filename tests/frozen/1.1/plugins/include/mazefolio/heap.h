/* A priority queue of 64-bit keys, least first. All zeros is an empty one. */
#ifndef MAZEFOLIO_HEAP_H
#define MAZEFOLIO_HEAP_H

#include "job.h"

typedef struct mz_heap {
    uint64_t *keys;
    size_t count, capacity;
} mz_heap;

/* A key that orders by priority and breaks ties by id. Cast it to uint32_t for the id. */
static inline uint64_t mz_heap_key(uint32_t priority, uint32_t id)
{
    return (uint64_t)priority << 32 | id;
}

/* Puts a key into the hole at `place`, or as far above it as the key belongs. */
static inline void mz_heap_lift(mz_heap *heap, size_t place, uint64_t key)
{
    for (; place > 0 && heap->keys[(place - 1) / 2] > key; place = (place - 1) / 2)
        heap->keys[place] = heap->keys[(place - 1) / 2];
    heap->keys[place] = key;
}

static inline void mz_heap_push(mz_job *job, mz_heap *heap, uint64_t key)
{
    if (heap->count == heap->capacity) {
        heap->capacity = 2 * heap->capacity + 64;
        heap->keys = (uint64_t *)mz_resize(job, heap->keys, heap->capacity, sizeof *heap->keys);
    }
    mz_heap_lift(heap, heap->count++, key);
}

/* Removes the least key of a heap that is not empty. */
static inline uint64_t mz_heap_pop(mz_heap *heap)
{
    uint64_t *keys = heap->keys, least = keys[0];
    size_t count = --heap->count, place = 0;
    /* The hole sinks all the way, which needs no unpredictable branch. */
    for (size_t child = 1; child < count; child = 2 * place + 1) {
        child += keys[child + 1] < keys[child];
        keys[place] = keys[child];
        place = child;
    }
    mz_heap_lift(heap, place, keys[count]);
    return least;
}

#endif
