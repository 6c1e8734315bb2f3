#include "bitmap.h"

mz_bitmap mz_bitmap_new(mz_arena *arena, int width, int height)
{
    width += 2 * MZ_BITMAP_MARGIN;
    height += 2 * MZ_BITMAP_MARGIN;
    mz_bitmap bitmap = {
        arena, width, height, (size_t)width * (size_t)height,
        .around = {-width, 1 - width, 1, 1 + width, width, width - 1, -1, -1 - width}};
    bitmap.marks = mz_take(arena, bitmap.area, 1);
    bitmap.depth = mz_take(arena, bitmap.area, sizeof *bitmap.depth);
    bitmap.flood = mz_flood_new(arena, width, height);
    return bitmap;
}

/* One sweep of a chamfer transform. With a knight's moves it is true to within 2%. */
static void sweep(mz_bitmap *bitmap, int way)
{
    static const float lengths[] = {1, 1, 1.414F, 1.414F, 2.236F, 2.236F, 2.236F, 2.236F};
    ptrdiff_t row = bitmap->width;
    const ptrdiff_t behind[] = {1,       row,     row - 1,     row + 1,
                                row - 2, row + 2, 2 * row - 1, 2 * row + 1};
    for (size_t step = 0; step < bitmap->area; step++) {
        float *depth = &bitmap->depth[way > 0 ? step : bitmap->area - 1 - step];
        for (int move = 0; move < 8 && *depth > 1; move++) {
            float through = depth[-way * behind[move]] + lengths[move];
            *depth = through < *depth ? through : *depth;
        }
    }
}

void mz_measure_depth(mz_bitmap *bitmap)
{
    for (size_t at = 0; at < bitmap->area; at++)
        bitmap->depth[at] = bitmap->marks[at] == MZ_PAPER ? 0 : INFINITY;
    sweep(bitmap, 1);
    sweep(bitmap, -1);
}

void mz_seek_pieces(mz_bitmap *bitmap, bool of_ink)
{
    for (size_t at = 0; at < bitmap->area; at++)
        bitmap->flood.marks[at] = (bitmap->marks[at] != MZ_PAPER) == of_ink;
}

/* Ink holds together across corners, and so paper does not. */
bool mz_next_piece(mz_bitmap *bitmap, size_t *at)
{
    mz_flood *flood = &bitmap->flood;
    while (*at < bitmap->area && flood->marks[*at] != 1)
        ++*at;
    if (*at == bitmap->area)
        return false;
    flood->count = 0;
    mz_flood_reach(flood, *at, 1, 2);
    if (bitmap->marks[*at] == MZ_PAPER)
        mz_flood_spread(flood, 1, 2, SIZE_MAX, NULL, NULL);
    for (size_t next = 0; bitmap->marks[*at] != MZ_PAPER && next < flood->count; next++) {
        for (int way = 0; way < 8; way++)
            mz_flood_reach(flood, flood->queue[next] + bitmap->around[way], 1, 2);
    }
    return true;
}

mz_box mz_piece_bounds(const mz_bitmap *bitmap)
{
    mz_box box = MZ_EMPTY_BOX;
    for (size_t index = 0; index < bitmap->flood.count; index++)
        mz_include(&box, mz_pixel_middle(bitmap, bitmap->flood.queue[index]));
    return box;
}

void mz_mark_piece(mz_bitmap *bitmap, mz_shade mark)
{
    for (size_t index = 0; index < bitmap->flood.count; index++)
        bitmap->marks[bitmap->flood.queue[index]] = (uint8_t)mark;
}

void mz_spread_labels(mz_bitmap *bitmap, uint8_t *labels, uint8_t unknown, uint8_t least)
{
    uint32_t *queue = bitmap->flood.queue;
    size_t count = 0, row = (size_t)bitmap->width;
    for (size_t at = row; at + row < bitmap->area; at++) {
        if (labels[at] != unknown && labels[at] >= least &&
            (labels[at - 1] == unknown || labels[at + 1] == unknown ||
             labels[at - row] == unknown || labels[at + row] == unknown))
            queue[count++] = (uint32_t)at;
    }
    for (size_t next = 0; next < count; next++) {
        for (int way = 0; way < 8; way += 2) {
            uint32_t beside = queue[next] + bitmap->around[way];
            if (labels[beside] == unknown) {
                labels[beside] = labels[queue[next]];
                queue[count++] = beside;
            }
        }
    }
}
