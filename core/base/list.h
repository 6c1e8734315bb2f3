/* Arrays that grow. A list starts as zeros, and its owner frees `items`.
 *
 * The macros take the list's address, and evaluate it more than once. */
#ifndef MZ_LIST_H
#define MZ_LIST_H

#include "context.h"

#define MZ_LIST(type)           \
    struct {                    \
        type *items;            \
        size_t count, capacity; \
    }

/* Makes room for `more` items after the last. False if there is no memory. */
#define MZ_MAKE_ROOM(context, list, more)                                                   \
    ((list)->count + (more) <= (list)->capacity ||                                          \
     mz_reserve(context, (void *)&(list)->items, &(list)->capacity, (list)->count + (more), \
                sizeof *(list)->items))

/* Adds an item, which may be a compound literal. False if there is no memory. */
#define MZ_APPEND(context, list, ...)  \
    (MZ_MAKE_ROOM(context, list, 1) && \
     ((list)->items[(list)->count] = (__VA_ARGS__), ++(list)->count))

/* -1, 0 or 1, as qsort wants. */
#define MZ_COMPARE(a, b) (((a) > (b)) - ((a) < (b)))

#endif
