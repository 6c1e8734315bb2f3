/* Points in a grid of square buckets, for finding those near a place. */
#ifndef MZ_BUCKETS_H
#define MZ_BUCKETS_H

#include "core/base/arena.h"
#include "core/base/geometry.h"

/* Single precision keeps the entries small, and these loops are bound by them. */
typedef struct mz_entry {
    float x, y;
    union {
        float weight;
        uint32_t mate; /* the index of another entry */
    };
    uint32_t id;
} mz_entry;

typedef struct mz_buckets {
    mz_point origin;
    float density; /* buckets to the unit */
    int columns, rows;
    uint32_t *starts; /* of each bucket's entries, row by row, and then their count */
    mz_entry *entries;
    mz_entry *unsorted; /* where they are put, before they are sorted */
    uint32_t count;
} mz_buckets;

/* Room for so many entries, in buckets of about this side. Points outside the box go in its rim.
 * Check the arena. */
mz_buckets mz_new_buckets(mz_arena *arena, mz_box box, double side, size_t capacity);

/* The same with no room for unsorted entries, for a caller that sets `starts` and `entries`. */
mz_buckets mz_bare_buckets(mz_arena *arena, mz_box box, double side, size_t capacity);

static inline mz_entry mz_entry_at(const mz_buckets *buckets, mz_point point)
{
    return (mz_entry){(float)(point.x - buckets->origin.x),
                      .y = (float)(point.y - buckets->origin.y)};
}

static inline void mz_put_entry(mz_buckets *buckets, mz_point point, double weight, uint32_t id)
{
    mz_entry entry = mz_entry_at(buckets, point);
    buckets->unsorted[buckets->count++] = (mz_entry){entry.x, entry.y, {(float)weight}, id};
}

/* Replaces the entries with those that were put since the last call. */
void mz_sort_entries(mz_buckets *buckets);

static inline int mz_bucket_along(const mz_buckets *buckets, float place, int count)
{
    float index = place * buckets->density;
    return index < 0 ? 0 : index >= (float)count ? count - 1 : (int)index;
}

static inline size_t mz_bucket_count(const mz_buckets *buckets)
{
    return (size_t)buckets->columns * (size_t)buckets->rows;
}

static inline size_t mz_bucket_of(const mz_buckets *buckets, mz_entry entry)
{
    return (size_t)mz_bucket_along(buckets, entry.y, buckets->rows) * (size_t)buckets->columns +
           (size_t)mz_bucket_along(buckets, entry.x, buckets->columns);
}

/* A walk over the entries of the buckets that a square touches. */
typedef struct mz_nearby {
    const mz_entry *entry, *end; /* what is left of this row */
    const uint32_t *starts;      /* of the next row's first bucket */
    int columns, rows_left;
} mz_nearby;

static inline mz_nearby mz_near(const mz_buckets *buckets, mz_entry at, float reach)
{
    int left = mz_bucket_along(buckets, at.x - reach, buckets->columns);
    int top = mz_bucket_along(buckets, at.y - reach, buckets->rows);
    return (mz_nearby){
        .starts = buckets->starts + (size_t)top * (size_t)buckets->columns + left,
        .columns = mz_bucket_along(buckets, at.x + reach, buckets->columns) - left + 1,
        .rows_left = mz_bucket_along(buckets, at.y + reach, buckets->rows) - top + 1,
    };
}

static inline bool mz_next_row(const mz_buckets *buckets, mz_nearby *walk)
{
    if (walk->rows_left-- == 0)
        return false;
    walk->entry = buckets->entries + walk->starts[0];
    walk->end = buckets->entries + walk->starts[walk->columns];
    walk->starts += walk->rows_left ? buckets->columns : 0;
    return true;
}

/* Visits every entry within `reach` of another, and some that are farther. */
#define MZ_EACH_NEAR(other, buckets, at, reach)                                        \
    for (mz_nearby walk_ = mz_near(buckets, at, reach); mz_next_row(buckets, &walk_);) \
        for (const mz_entry *(other) = walk_.entry; (other) < walk_.end; (other)++)

#endif
