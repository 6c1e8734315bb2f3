#include "flood.h"

mz_flood mz_flood_new(mz_arena *arena, int width, int height)
{
    size_t area = (size_t)width * (size_t)height;
    uint8_t *marks = mz_take(arena, area, 1);
    return (mz_flood){(size_t)width, area, marks, mz_take(arena, area, sizeof(uint32_t)), 0};
}

void mz_flood_rim(mz_flood *flood, uint8_t from, uint8_t to)
{
    for (size_t at = 0; at < flood->area; at++) {
        if (mz_on_rim(at, flood->width, flood->area))
            mz_flood_reach(flood, at, from, to);
    }
}

void mz_flood_spread(mz_flood *flood, uint8_t from, uint8_t to, size_t steps, mz_flood_test *passes,
                     void *closure)
{
    for (size_t next = 0, step = 0; step < steps && next < flood->count; step++) {
        for (size_t end = flood->count; next < end; next++) {
            size_t at = flood->queue[next], around[4];
            mz_flood_neighbors(flood, at, around);
            for (int way = 0; way < 4; way++) {
                if (flood->marks[around[way]] == from &&
                    (!passes || passes(closure, at, around[way])))
                    mz_flood_reach(flood, around[way], from, to);
            }
        }
    }
}
