#include "buckets.h"

#include <string.h>

mz_buckets mz_bare_buckets(mz_arena *arena, mz_box box, double side, size_t capacity)
{
    double width = box.right - box.left, height = box.bottom - box.top;
    /* A thin or scattered maze would otherwise have a vast number of empty ones. */
    double most = 4.0 * (double)capacity + 16;
    side = fmax(side, fmax(sqrt(width * height / most), mz_longer_side(box) / most));
    mz_buckets buckets = {{box.left, box.top},
                          (float)(1 / side),
                          (int)(width / side) + 1,
                          .rows = (int)(height / side) + 1};
    buckets.starts = mz_take(arena, mz_bucket_count(&buckets) + 2, sizeof *buckets.starts);
    buckets.entries = mz_take(arena, capacity + 1, sizeof *buckets.entries);
    return buckets;
}

mz_buckets mz_new_buckets(mz_arena *arena, mz_box box, double side, size_t capacity)
{
    mz_buckets buckets = mz_bare_buckets(arena, box, side, capacity);
    buckets.unsorted = mz_take(arena, capacity + 1, sizeof *buckets.unsorted);
    return buckets;
}

void mz_sort_entries(mz_buckets *buckets)
{
    size_t count = mz_bucket_count(buckets);
    uint32_t *starts = memset(buckets->starts, 0, (count + 2) * sizeof *starts);
    for (uint32_t index = 0; index < buckets->count; index++)
        starts[mz_bucket_of(buckets, buckets->unsorted[index]) + 2]++;
    for (size_t bucket = 2; bucket < count + 2; bucket++)
        starts[bucket] += starts[bucket - 1];
    for (uint32_t index = 0; index < buckets->count; index++) {
        mz_entry entry = buckets->unsorted[index];
        buckets->entries[starts[mz_bucket_of(buckets, entry) + 1]++] = entry;
    }
    buckets->count = 0;
}
