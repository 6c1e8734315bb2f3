/* Working a row at a time, on any grid. For generators only.
 *
 * A generator with the trait MZ_STREAMS keeps these rules, and the host can then run it on a
 * window that slides down an endless grid. It touches only the current row's cells and their
 * steps; it remembers cells only by mz_slot; it does not use the visit flags, the ends, the
 * geometry or the size of the graph; it gives no data and no items; and it needs nothing from
 * mz_join on a square grid. */
#ifndef MAZEFOLIO_ROWS_H
#define MAZEFOLIO_ROWS_H

#include "walk.h"

typedef struct mz_row {
    mz_cell first;  /* its cells are first to first + count - 1 */
    uint32_t count; /* at least 1 */
    uint32_t turn;  /* where work begins: 0, or a random place in a row that is a ring */
    bool last;      /* no row follows */
    uint32_t slots; /* a power of two, the same for every row */
    uint32_t shift; /* private */

    /* Sets of the row's cells by index, `words` long and followed by a word of zeros. */
    uint32_t words;
    const uint64_t *can_along;         /* those with an edge to the next */
    const uint64_t *can_up, *can_down; /* those with an edge to an earlier row, or a later one */
    uint64_t *along, *across;          /* the plugin's own, empty at first; see mz_carve_row */
} mz_row;

/* The next row from the top, or NULL after the last. It is valid until the next call. The host
 * marks each row as active, and then as done. */
static inline const mz_row *mz_next_row(mz_job *job)
{
    return job->host->next_row(job);
}

/* Opens the edge from each cell in row->along to the next, and a random edge down or up from each
 * cell in row->across, where there is one. This is many times faster than a call for each. */
static inline void mz_carve_row(mz_job *job, bool down)
{
    job->host->carve_row(job, down);
}

/* The cell that comes at `index` in the order of work. */
static inline mz_cell mz_row_cell(const mz_row *row, uint32_t index)
{
    index += row->turn;
    return row->first + (index < row->count ? index : index - row->count);
}

/* The other way about. */
static inline uint32_t mz_row_index(const mz_row *row, mz_cell cell)
{
    uint32_t offset = cell - row->first;
    return offset - row->turn + (offset < row->turn ? row->count : 0);
}

/* Where to keep something about a cell, in an array of row->slots items. The cells of a row, and
 * all from there to their farthest neighbour below, have different slots. */
static inline uint32_t mz_slot(const mz_row *row, mz_cell cell)
{
    return (cell + row->shift) & (row->slots - 1);
}

/* The edge from the cell at `index` to the next one, or MZ_NONE at a gap or the row's end. */
static inline mz_edge mz_edge_along(const mz_job *job, const mz_row *row, uint32_t index)
{
    if (index + 1 >= row->count)
        return MZ_NONE;
    if (job->graph->directions)
        return 4 * (row->first + index) + MZ_EAST;
    return mz_edge_between(job->graph, mz_row_cell(row, index), mz_row_cell(row, index + 1));
}

/* A random step from a cell of this row to any later row, or any earlier one, or MZ_NO_STEP. */
MZ_INLINE mz_step mz_step_across(mz_job *job, const mz_row *row, mz_cell cell, bool down)
{
    const mz_graph *graph = job->graph;
    if (graph->directions) {
        unsigned straight = down ? MZ_SOUTH : MZ_NORTH;
        unsigned directions = graph->directions[cell] & 7U << (straight - 1);
        if (directions == 1U << straight)
            return mz_lattice_step(graph, cell, straight);
        return mz_lattice_choose(job, cell, directions);
    }
    mz_step chosen = MZ_NO_STEP;
    uint32_t count = 0;
    MZ_EACH_STEP (step, graph, cell) {
        bool leaves = down ? step.to >= row->first + row->count : step.to < row->first;
        if (leaves && (++count == 1 || mz_below(job, count) == 0))
            chosen = step;
    }
    return chosen;
}

#endif
