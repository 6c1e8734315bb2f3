/* What the row algorithms do to a row's cells, done to a group of 64 at a time.
 *
 * A row has row->words groups, and a subset of one group is a word with a bit for each cell, such
 * as mz_coins gives. Edges are only noted in the row, and open when mz_carve_row is called. */
#ifndef MZ_GENERATORS_ROWS_OF_BITS_H
#define MZ_GENERATORS_ROWS_OF_BITS_H

#include <mazefolio/plugin.h>

typedef uint64_t subset;

/* A coin with this chance always shows heads, and takes no draw. */
#define CERTAIN mz_chance_of(1)

/* Takes the first cell out of a subset that has one, and returns its index in the row. */
static inline uint32_t take_cell(uint32_t group, subset *cells)
{
    return 64 * group + mz_take_bit(cells);
}

/* Those of the cells that have a way sideways open it. Returns all the group's others. */
static inline subset open_sideways(const mz_row *row, uint32_t group, subset cells)
{
    row->along[group] = row->can_along[group] & cells;
    return ~row->along[group];
}

static inline bool has_way_up(const mz_row *row, uint32_t index)
{
    return mz_bit(row->can_up, index);
}

static inline void open_way_up(const mz_row *row, uint32_t index)
{
    mz_set_bit(row->across, index);
}

/* The cells of a row from index `first` up to but not including `end`. */
typedef struct run {
    uint32_t first, end;
} run;

/* Moves on to the run that stops at the next of these cells, which it takes out. False if there is
 * none. A run of all zeros comes before a row's first. */
static inline bool next_run(const mz_row *row, uint32_t group, subset *stops, run *current)
{
    if (!*stops || current->end >= row->count)
        return false;
    *current = (run){current->end, take_cell(group, stops) + 1};
    return true;
}

/* Which way is sideways, and which is across to another row. A row's sets name an edge along it by
 * the cell on its left. So going left, a subset's bits stand for the cells one place further on. */
typedef struct bearing {
    bool left, down;
} bearing;

static inline subset with_no_way_across(const mz_row *row, uint32_t group, bearing toward)
{
    const uint64_t *can_cross = toward.down ? row->can_down : row->can_up;
    return ~(toward.left ? can_cross[group] >> 1 | can_cross[group + 1] << 63 : can_cross[group]);
}

/* Opens the way across from the cells that open_sideways has left over, where there is one. */
static inline void open_across(const mz_row *row, uint32_t group, subset cells, bearing toward)
{
    subset first = group > 0 ? ~row->along[group - 1] >> 63 : 1;
    row->across[group] = toward.left ? cells << 1 | first : cells;
}

#endif
