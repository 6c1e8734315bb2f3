/* Disjoint sets of cells, for asking whether two are already joined. */
#ifndef MAZEFOLIO_SETS_H
#define MAZEFOLIO_SETS_H

#include "job.h"

/* A member's link is its parent + 1; a root's is minus its rank. So zeros are sets of one. */
typedef struct mz_sets {
    int32_t *links;
} mz_sets;

static inline mz_sets mz_new_sets(mz_job *job, uint32_t count)
{
    return MZ_STRUCT(mz_sets, (int32_t *)mz_scratch(job, count, sizeof(int32_t)));
}

/* The member that stands for the whole set. */
static inline uint32_t mz_find(mz_sets sets, uint32_t member)
{
    while (sets.links[member] > 0) {
        uint32_t parent = (uint32_t)sets.links[member] - 1;
        if (sets.links[parent] <= 0)
            return parent;
        sets.links[member] = sets.links[parent];
        member = (uint32_t)sets.links[parent] - 1;
    }
    return member;
}

/* Makes a member a set of one again. Do so for all of its set that will be used. */
static inline void mz_make_single(mz_sets sets, uint32_t member)
{
    sets.links[member] = 0;
}

/* Starts fetching a member that will be needed soon. */
MZ_INLINE void mz_expect_member(mz_sets sets, uint32_t member)
{
    __builtin_prefetch(&sets.links[member]);
}

/* Starts fetching the parent of a member that has been fetched itself. */
MZ_INLINE void mz_expect_parent(mz_sets sets, uint32_t member)
{
    int32_t link = sets.links[member];
    mz_expect_member(sets, (uint32_t)(link > 1 ? link : 1) - 1);
}

/* Merges the sets of two members. False if they were one set already. */
static inline bool mz_unite(mz_sets sets, uint32_t a, uint32_t b)
{
    a = mz_find(sets, a);
    b = mz_find(sets, b);
    if (a == b)
        return false;
    uint32_t root = sets.links[a] <= sets.links[b] ? a : b, child = a ^ b ^ root;
    sets.links[root] -= sets.links[root] == sets.links[child];
    sets.links[child] = (int32_t)root + 1;
    return true;
}

#endif
