#include "context.h"

#include "print.h"

#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>

#define HUGE_PAGE ((size_t)2 << 20)

bool(mz_fail)(mz_context *context, const char *format, ...)
{
    /* Through a copy, so that a new message may quote the old one. */
    char message[sizeof context->message];
    va_list arguments;
    va_start(arguments, format);
    mz_vprint(message, sizeof message, format, arguments);
    va_end(arguments);
    memcpy(context->message, message, strlen(message) + 1);
    return false;
}

bool mz_interrupted(mz_context *context)
{
    if (!context->interrupt || !atomic_load_explicit(context->interrupt, memory_order_relaxed))
        return false;
    mz_fail(context, "interrupted");
    return true;
}

static bool may_allocate(mz_context *context, size_t count, size_t size)
{
    return ++context->allocations != context->failing_allocation && count <= SIZE_MAX / 2 / size;
}

static void *unless_missing(mz_context *context, void *memory)
{
    if (!memory)
        mz_fail(context, "out of memory; try a smaller size");
    return memory;
}

/* With small pages, a large maze spends much of its time on page faults and on translating
 * addresses. POSIX has no such advice. It is only advice, so its result does not matter. */
static void prefer_huge_pages(char *memory, size_t bytes)
{
    size_t lead = (0 - (uintptr_t)memory) % HUGE_PAGE;
    if (bytes >= 2 * HUGE_PAGE)
        madvise(memory + lead, (bytes - lead) / HUGE_PAGE * HUGE_PAGE, MADV_HUGEPAGE);
}

void *mz_allocate(mz_context *context, size_t count, size_t size)
{
    void *memory = may_allocate(context, count, size) ? calloc(count ? count : 1, size) : NULL;
    if (memory)
        prefer_huge_pages(memory, count * size);
    return unless_missing(context, memory);
}

void *mz_duplicate(mz_context *context, const void *items, size_t count, size_t size)
{
    void *copy = mz_allocate(context, count, size);
    return copy && count ? memcpy(copy, items, count * size) : copy;
}

bool mz_reserve(mz_context *context, void *array, size_t *capacity, size_t needed, size_t size)
{
    if (needed <= *capacity)
        return true;
    size_t grown = *capacity < 8 ? 16 : 2 * *capacity;
    if (grown < needed)
        grown = needed;

    void *items;
    memcpy(&items, array, sizeof items);
    bool allowed = may_allocate(context, grown, size);
    items = unless_missing(context, allowed ? realloc(items, grown * size) : NULL);
    if (!items)
        return false;
    memcpy(array, &items, sizeof items);
    *capacity = grown;
    return true;
}
