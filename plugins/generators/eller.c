/* Eller's: work down a row at a time, knowing only which cells of the row are already connected.
 * Those form a set. Join some neighbours of different sets, and lead every set on into a later
 * row. In the last row, join all the sets that are left. */
#include "row_sets.h"
#include "rows_of_bits.h"

/* Opens a step from a cell's set, unless that would make a loop. */
MZ_INLINE void join(mz_job *job, const row_sets *sets, mz_cell from, mz_step step)
{
    mz_open_if(job, step.edge, merge_sets(sets, from, step.to));
}

/* Each cell tosses a coin, and on heads joins the next in its row. */
static inline void join_some_neighbors(mz_job *job, const row_sets *sets, mz_chance chance)
{
    const mz_row *row = &sets->row;
    for (uint32_t group = 0; group < row->words; group++) {
        for (subset heads = row->can_along[group] & mz_coins(job, chance); heads;) {
            uint32_t index = take_cell(group, &heads);
            mz_step to_next = {mz_row_cell(row, index + 1), mz_edge_along(job, row, index)};
            join(job, sets, mz_row_cell(row, index), to_next);
        }
    }
}

/* Each cell tosses another, and on heads joins a cell below. */
static inline void lead_some_cells_down(mz_job *job, const row_sets *sets, mz_chance chance)
{
    const mz_row *row = &sets->row;
    for (uint32_t group = 0; group < row->words; group++) {
        for (subset heads = row->can_down[group] & mz_coins(job, chance); heads;) {
            mz_cell cell = mz_row_cell(row, take_cell(group, &heads));
            join(job, sets, head_of(sets, cell), mz_step_across(job, row, cell, true));
        }
    }
}

/* A set that chance left with no way down would be cut off for good. */
static inline void lead_closed_sets_down(mz_job *job, const row_sets *sets, mz_cell *chosen)
{
    uint32_t count = choose_from_closed_sets(job, sets, chosen);
    for (uint32_t index = 0; index < count; index++)
        mz_open(job, mz_step_across(job, &sets->row, chosen[index], true).edge);
}

static void carve(mz_job *job)
{
    mz_chance along = mz_chance_of(mz_number(job, "along"));
    mz_chance down = mz_chance_of(mz_number(job, "down"));
    const mz_row *row = mz_next_row(job);
    row_sets sets = new_row_sets(job, row);
    mz_cell *chosen = mz_scratch(job, row->slots, sizeof *chosen);

    for (; row; row = mz_next_row(job)) {
        sets.row = *row;
        join_some_neighbors(job, &sets, row->last ? CERTAIN : along);
        find_heads(&sets);
        lead_some_cells_down(job, &sets, down);
        lead_closed_sets_down(job, &sets, chosen);
        forget_row(&sets);
    }
    /* Under a mask, or among triangles, some sets have no way down. */
    mz_join(job);
}

static const mz_option options[] = {
    MZ_SHARE_OPTION("along", 0.5, "the chance of joining two neighbours in a row"),
    MZ_SHARE_OPTION("down", 0.375,
                    "the chance of an extra way down from a cell; each group always gets one"),
    {0},
};

MZ_PLUGIN(.name = "eller", .kind = MZ_GENERATOR, .promise = MZ_PROMISE_PERFECT,
          .traits = MZ_STREAMS, .revision = 1,
          .summary = "One row at a time, remembering only which cells are connected",
          .account = "The maze is knitted row by row. In each row some neighbours are joined, but "
                     "never two that can already reach each other, and every separate group is "
                     "given a way down. The last row ties all the groups together.",
          .look = "An even texture, with a last row that is mostly corridor.",
          .cost = "Time grows in step with the cells, and memory only with the width.",
          .options = options, .run = carve);
