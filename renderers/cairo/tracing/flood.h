/* Flooding a rectangle of squares, which are numbered row by row. */
#ifndef MZ_FLOOD_H
#define MZ_FLOOD_H

#include "core/base/arena.h"

#include <stdint.h>

typedef struct mz_flood {
    size_t width, area;
    uint8_t *marks;  /* by square, 0 at first; what they mean is the caller's */
    uint32_t *queue; /* the squares reached, in order; set `count` to 0 to begin again */
    size_t count;
} mz_flood;

/* Whether the flood may go from one square on to the next. */
typedef bool mz_flood_test(void *closure, size_t from, size_t to);

/* Look at the arena for failure. */
mz_flood mz_flood_new(mz_arena *arena, int width, int height);

static inline bool mz_on_rim(size_t at, size_t width, size_t area)
{
    return width < 3 || at < width || at + width >= area || (at + 1) % width < 2;
}

/* Right, left, below and above. At the rim a square stands in for its own missing neighbour. */
static inline void mz_flood_neighbors(const mz_flood *flood, size_t at, size_t around[4])
{
    size_t column = at % flood->width;
    around[0] = column + 1 < flood->width ? at + 1 : at;
    around[1] = column > 0 ? at - 1 : at;
    around[2] = at + flood->width < flood->area ? at + flood->width : at;
    around[3] = at >= flood->width ? at - flood->width : at;
}

/* If the square is marked `from`, marks it `to` and queues it. */
static inline void mz_flood_reach(mz_flood *flood, size_t at, uint8_t from, uint8_t to)
{
    if (flood->marks[at] == from) {
        flood->marks[at] = to;
        flood->queue[flood->count++] = (uint32_t)at;
    }
}

/* The same for every square on the rim. */
void mz_flood_rim(mz_flood *flood, uint8_t from, uint8_t to);

/* Spreads from all that is in the queue, for at most so many steps. The test may be NULL. */
void mz_flood_spread(mz_flood *flood, uint8_t from, uint8_t to, size_t steps, mz_flood_test *passes,
                     void *closure);

#endif
