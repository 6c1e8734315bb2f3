/* Eller's sets: which cells of the current row, and of those below it, are already connected.
 *
 * A set's root is always its last cell. So no search ever looks back at a finished row, and a set
 * has a way down exactly when its root lies beyond the row. */
#ifndef MZ_GENERATORS_ROW_SETS_H
#define MZ_GENERATORS_ROW_SETS_H

#include <mazefolio/plugin.h>

typedef struct member {
    uint32_t ahead;  /* how many cells later its parent is; 0 for a root */
    uint32_t ticket; /* the best random ticket held by it or the cells beneath it in the set */
    mz_cell holder;  /* and who holds that */
} member;

typedef struct row_sets {
    mz_row row;      /* a copy, which the compiler knows that no store changes */
    member *members; /* by slot; all zeros is a set of one */
} row_sets;

static inline member *member_of(const row_sets *sets, mz_cell cell)
{
    return &sets->members[mz_slot(&sets->row, cell)];
}

static inline mz_cell root_of(const row_sets *sets, mz_cell cell)
{
    member *first = member_of(sets, cell);
    mz_cell root = cell + first->ahead;
    do
        root += member_of(sets, root)->ahead;
    while (member_of(sets, root)->ahead);
    first->ahead = root - cell;
    return root;
}

/* Merges the sets of two cells. False if they were one set already. */
MZ_INLINE bool merge_sets(const row_sets *sets, mz_cell one, mz_cell other)
{
    mz_cell a = root_of(sets, one), b = root_of(sets, other);
    mz_cell earlier = a < b ? a : b, later = a ^ b ^ earlier;
    member_of(sets, earlier)->ahead = later - earlier;
    return a != b;
}

/* From each set that has no passage down, lists one random cell that could have one, and returns
 * their number. The row is then forgotten.
 *
 * Each such cell draws a ticket, and hands the best that it has seen on toward its root. */
static inline uint32_t choose_from_closed_sets(mz_job *job, const row_sets *sets, mz_cell *chosen)
{
    const mz_row *row = &sets->row;
    uint32_t count = 0;
    for (uint32_t offset = 0; offset < row->count; offset++) {
        mz_cell cell = row->first + offset;
        member *own = member_of(sets, cell), *parent = member_of(sets, cell + own->ahead);
        uint32_t drawn = (uint32_t)mz_random_bits(&job->random) | 1;
        drawn *= mz_bit(row->can_down, mz_row_index(row, cell));
        mz_cell holder = mz_either(drawn > own->ticket, cell, own->holder);
        uint32_t ticket = drawn > own->ticket ? drawn : own->ticket;
        chosen[count] = holder;
        count += (own->ahead == 0) & (ticket > 0);

        ticket *= offset + own->ahead < row->count;
        parent->holder = mz_either(ticket > parent->ticket, holder, parent->holder);
        parent->ticket = ticket > parent->ticket ? ticket : parent->ticket;
        *own = (member){0};
    }
    return count;
}

#endif
