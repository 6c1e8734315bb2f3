#include "rows.h"

#include <string.h>

enum { SET_COUNT = 5 }; /* in an mz_row */

/* The most cells from the start of a row to the farthest neighbour of any cell in it. */
static uint32_t longest_reach(const mz_graph *graph)
{
    if (graph->directions)
        return 2 * graph->columns;
    uint32_t reach = 1;
    for (mz_cell cell = 0, first = 0; cell < graph->cell_count; cell++) {
        if (mz_place_of(graph, cell).row != mz_place_of(graph, first).row)
            first = cell;
        mz_cell farthest = cell;
        MZ_EACH_STEP (step, graph, cell)
            farthest = step.to > farthest ? step.to : farthest;
        reach = farthest - first + 1 > reach ? farthest - first + 1 : reach;
    }
    return reach;
}

static void fill(uint64_t *set, uint32_t count)
{
    memset(set, 0xff, count / 64 * sizeof *set);
    set[count / 64] = (UINT64_C(1) << count % 64) - 1;
}

void mz_survey_row(mz_work *work)
{
    mz_job *job = &work->job;
    mz_row *row = &work->row;
    if (!work->row_sets) {
        row->slots = 1;
        for (uint32_t reach = longest_reach(job->graph); row->slots < reach;)
            row->slots *= 2;
        work->row_sets =
            mz_scratch(job, SET_COUNT * (mz_bit_words(row->slots) + 1), sizeof(uint64_t));
    }
    row->words = (row->count + 63) / 64;
    size_t stride = (size_t)row->words + 1;
    uint64_t *can_along = memset(work->row_sets, 0, SET_COUNT * stride * sizeof(uint64_t));
    uint64_t *can_up = can_along + stride, *can_down = can_up + stride;
    row->can_along = can_along;
    row->can_up = can_up;
    row->can_down = can_down;
    row->along = can_down + stride;
    row->across = row->along + stride;

    if (job->graph->directions) {
        unsigned directions = job->graph->directions[row->first];
        fill(can_along, row->count - 1);
        fill(can_up, directions >> MZ_NORTH & 1 ? row->count : 0);
        fill(can_down, directions >> MZ_SOUTH & 1 ? row->count : 0);
        return;
    }
    for (uint32_t index = 0; index < row->count; index++) {
        if (mz_edge_along(job, row, index) != MZ_NONE)
            mz_set_bit(can_along, index);
        mz_cell cell = mz_row_cell(row, index);
        MZ_EACH_STEP (step, job->graph, cell) {
            if (step.to - row->first >= row->count)
                mz_set_bit(step.to < row->first ? can_up : can_down, index);
        }
    }
}

static uint32_t row_length(const mz_graph *graph, mz_cell first)
{
    if (graph->directions)
        return graph->columns;
    mz_cell end = first + 1;
    while (end < graph->cell_count && mz_place_of(graph, end).row == mz_place_of(graph, first).row)
        end++;
    return end - first;
}

static void mark_row(mz_job *job, const mz_row *row, enum mz_role role)
{
    for (uint32_t index = 0; job->recording && index < row->count; index++)
        mz_mark(job, mz_row_cell(row, index), role);
}

const mz_row *mz_serve_next_row(mz_job *job)
{
    mz_work *work = mz_work_of(job);
    mz_row *row = &work->row;
    const mz_graph *graph = job->graph;
    if (work->plugin->kind != MZ_GENERATOR)
        mz_work_fault(work, "only a generator may work by rows");
    mz_poll(job);
    mark_row(job, row, MZ_DONE);
    if (row->last)
        return NULL;
    row->first += row->count;
    row->count = row_length(graph, row->first);
    mz_cell end = row->first + row->count;
    row->last = end == graph->cell_count;

    /* Were every ring begun at the same angle, a wall would run from the centre to the rim. */
    bool ring = row->count > 2 && mz_edge_between(graph, row->first, end - 1) != MZ_NONE;
    row->turn = ring ? mz_below(job, row->count) : 0;
    mz_survey_row(work);
    mark_row(job, row, MZ_ACTIVE);
    return row;
}

/* Sixteen bits, moved to every fourth place, as a lattice's edge ids are. */
static uint64_t spread(uint64_t bits)
{
    bits = (bits | bits << 24) & UINT64_C(0x000000ff000000ff);
    bits = (bits | bits << 12) & UINT64_C(0x000f000f000f000f);
    bits = (bits | bits << 6) & UINT64_C(0x0303030303030303);
    return (bits | bits << 3) & UINT64_C(0x1111111111111111);
}

/* Opens one direction from each of the 64 cells from `first` whose bit is set. */
static void open_many(mz_job *job, mz_cell first, uint64_t cells, unsigned direction)
{
    if (!cells)
        return;
    unsigned skipped = (unsigned)__builtin_ctzll(cells);
    mz_edge edge = mz_lattice_step(job->graph, first + skipped, direction).edge;
    for (cells >>= skipped; cells; cells >>= 16, edge += 64) {
        uint64_t edges = spread(cells & 0xffff);
        uint64_t spill = edges >> 1 >> (63 - edge % 64);
        job->open[edge / 64] |= edges << edge % 64;
        job->open[edge / 64 + (spill != 0)] |= spill;
    }
}

static void show_cell(mz_job *job, mz_cell cell, bool along, bool across, unsigned direction)
{
    mz_mark(job, cell, MZ_CURSOR);
    if (across)
        mz_open(job, mz_lattice_step(job->graph, cell, direction).edge);
    if (along)
        mz_open(job, mz_lattice_step(job->graph, cell, MZ_EAST).edge);
}

static void carve_lattice(mz_job *job, const mz_row *row, bool down)
{
    /* Hexagons have a second way across, on the slant: the same for all but one end of the row. */
    const uint8_t *directions = job->graph->directions + row->first;
    unsigned straight = down ? MZ_SOUTH : MZ_NORTH, last = row->count - 1;
    unsigned slants = (directions[0] | directions[last]) & 5U << (straight - 1);
    unsigned slant = slants ? (unsigned)__builtin_ctz(slants) : straight;
    uint32_t lacking = directions[0] & slants ? last : 0;

    for (uint32_t word = 0; word < row->words; word++) {
        mz_cell first = row->first + 64 * word;
        uint64_t along = row->along[word] & row->can_along[word];
        uint64_t across = row->across[word] & (down ? row->can_down : row->can_up)[word];
        uint64_t slanted = slants ? across & mz_random_bits(&job->random) : 0;
        if (word == lacking / 64)
            mz_clear_bit(&slanted, lacking % 64);
        open_many(job, first, along, MZ_EAST);
        open_many(job, first, across & ~slanted, straight);
        open_many(job, first, slanted, slant);
        for (uint32_t bit = 0; mz_watched(job) && bit < 64 && 64 * word + bit <= last; bit++)
            show_cell(job, first + bit, along >> bit & 1, across >> bit & 1,
                      slanted >> bit & 1 ? slant : straight);
    }
}

void mz_serve_carve_row(mz_job *job, bool down)
{
    mz_work *work = mz_work_of(job);
    const mz_row *row = &work->row;
    if (row->count == 0)
        mz_work_fault(work, "it carved a row before asking for one");
    if (job->graph->directions) {
        carve_lattice(job, row, down);
        return;
    }
    for (uint32_t index = 0; index < row->count; index++) {
        mz_cell cell = mz_row_cell(row, index);
        mz_mark(job, cell, MZ_CURSOR);
        if (mz_bit(row->across, index) && mz_bit(down ? row->can_down : row->can_up, index))
            mz_open(job, mz_step_across(job, row, cell, down).edge);
        if (mz_bit(row->along, index) && mz_bit(row->can_along, index))
            mz_open(job, mz_edge_along(job, row, index));
    }
}
