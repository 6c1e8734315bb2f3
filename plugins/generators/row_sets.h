/* Eller's sets: which cells of the current row, and of those below it, are already connected.
 *
 * A set's root is always its last cell. So no search ever looks back at a finished row, and a set
 * has a way down exactly when its root lies beyond the row. */
#ifndef MZ_GENERATORS_ROW_SETS_H
#define MZ_GENERATORS_ROW_SETS_H

#include <mazefolio/plugin.h>
#include <string.h>

/* The best random ticket that a cell holds, or one of the cells beneath it in its set. */
typedef struct ticket {
    uint32_t number; /* 0 for none */
    mz_cell holder;
} ticket;

typedef struct row_sets {
    mz_row row;      /* a copy, which the compiler knows that no store changes */
    uint32_t *ahead; /* by slot: how many cells later its parent is; 0 for a root */
    mz_cell *heads;  /* by offset in the row: see find_heads */
    ticket *tickets; /* by offset in the row; all zeros between rows */
} row_sets;

/* Every cell starts as a set of one. */
static inline row_sets new_row_sets(mz_job *job, const mz_row *row)
{
    uint32_t *ahead = mz_scratch(job, row->slots, sizeof *ahead);
    mz_cell *heads = mz_scratch(job, row->slots, sizeof *heads);
    return (row_sets){*row, ahead, heads, mz_scratch(job, row->slots, sizeof(ticket))};
}

static inline uint32_t *link_of(const row_sets *sets, mz_cell cell)
{
    return &sets->ahead[mz_slot(&sets->row, cell)];
}

static inline mz_cell root_of(const row_sets *sets, mz_cell cell)
{
    mz_cell root = cell + *link_of(sets, cell);
    do
        root += *link_of(sets, root);
    while (*link_of(sets, root));
    *link_of(sets, cell) = root - cell;
    return root;
}

/* Merges the sets of two cells. False if they were one set already. */
MZ_INLINE bool merge_sets(const row_sets *sets, mz_cell one, mz_cell other)
{
    mz_cell a = root_of(sets, one), b = root_of(sets, other);
    mz_cell earlier = a < b ? a : b, later = a ^ b ^ earlier;
    *link_of(sets, earlier) = later - earlier;
    return a != b;
}

/* A cell's head is the last cell within the row on the way to its root. Finding all of them in one
 * sweep costs less than a search from each, whose length a processor cannot guess. */
static inline void find_heads(const row_sets *sets)
{
    const mz_row *row = &sets->row;
    for (uint32_t offset = row->count; offset-- > 0;) {
        uint32_t parent = offset + *link_of(sets, row->first + offset);
        sets->heads[offset] = row->first + offset;
        sets->heads[offset] = sets->heads[parent < row->count ? parent : offset];
    }
}

/* It is in the cell's set, and nearer to the root. */
static inline mz_cell head_of(const row_sets *sets, mz_cell cell)
{
    return sets->heads[cell - sets->row.first];
}

/* Lists the cells of the sets that have no passage down, and returns their number. */
static inline uint32_t list_closed_cells(const row_sets *sets, mz_cell *cells)
{
    uint32_t count = 0;
    for (mz_cell cell = sets->row.first; cell < sets->row.first + sets->row.count; cell++) {
        cells[count] = cell;
        count += *link_of(sets, head_of(sets, cell)) == 0;
    }
    return count;
}

/* Every cell of the row has a draw of its own, but only those that matter are worked out. */
static inline ticket draw_ticket(mz_random random, const mz_row *row, mz_cell cell)
{
    mz_random_skip(&random, cell - row->first);
    uint32_t number = (uint32_t)mz_random_bits(&random) | 1;
    return (ticket){number * mz_bit(row->can_down, mz_row_index(row, cell)), cell};
}

static inline ticket better_ticket(ticket old, ticket new)
{
    bool wins = new.number > old.number;
    return (ticket){wins ? new.number : old.number, mz_either(wins, new.holder, old.holder)};
}

/* From each set that has no passage down, lists one random cell that could have one, and returns
 * their number. Each such cell draws a ticket, and hands the best that it has seen to its parent.
 */
static inline uint32_t choose_from_closed_sets(mz_job *job, const row_sets *sets, mz_cell *chosen)
{
    uint32_t count = 0, closed = list_closed_cells(sets, chosen);
    for (uint32_t index = 0; index < closed; index++) {
        mz_cell cell = chosen[index];
        ticket *own = &sets->tickets[cell - sets->row.first], *parent = own + *link_of(sets, cell);
        ticket best = better_ticket(*own, draw_ticket(job->random, &sets->row, cell));
        chosen[count] = best.holder;
        count += (parent == own) & (best.number > 0);
        *parent = better_ticket(*parent, best);
        *own = (ticket){0};
    }
    mz_random_skip(&job->random, sets->row.count);
    return count;
}

/* Frees the row's slots for later cells. They may wrap round the end of the array. */
static inline void forget_row(const row_sets *sets)
{
    const mz_row *row = &sets->row;
    uint32_t room = row->slots - mz_slot(row, row->first);
    uint32_t before_end = row->count < room ? row->count : room;
    memset(link_of(sets, row->first), 0, before_end * sizeof *sets->ahead);
    memset(sets->ahead, 0, (row->count - before_end) * sizeof *sets->ahead);
}

#endif
