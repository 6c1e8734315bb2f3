/* Sidewinder: cut each row into runs by tossing a coin at every cell, and open the way up from one
 * random cell of each run. The top row has no way up, so it is a single run. */
#include "rows_of_bits.h"

/* A random cell of the run, or if that has no way up, the next that has. */
static inline uint32_t choose_cell(mz_job *job, const mz_row *row, run current)
{
    uint32_t length = current.end - current.first;
    uint32_t index = current.first + mz_below(job, length);
    for (uint32_t untried = length - 1; !has_way_up(row, index) && untried > 0; untried--)
        index = index + 1 < current.end ? index + 1 : current.first;
    return index;
}

static void carve(mz_job *job)
{
    mz_chance along = mz_chance_of(mz_number(job, "along"));
    bool top = true;
    for (const mz_row *row; (row = mz_next_row(job)); top = false) {
        run current = {0};
        for (uint32_t group = 0; group < row->words; group++) {
            /* On heads a run goes on, if it can, and at any other cell it stops. */
            subset heads = mz_coins(job, top ? CERTAIN : along);
            subset stops = open_sideways(row, group, heads);
            while (next_run(row, group, &stops, &current))
                open_way_up(row, choose_cell(job, row, current));
        }
        mz_carve_row(job, false);
    }
    /* Under a mask, or among triangles, some runs have no way up. */
    mz_join(job);
}

static const mz_option options[] = {
    MZ_SHARE_OPTION("along", 0.5, "the chance that a run goes on for another cell"),
    {0},
};

MZ_PLUGIN(
        .name = "sidewinder", .kind = MZ_GENERATOR, .promise = MZ_PROMISE_PERFECT,
        .traits = MZ_STREAMS, .revision = 1, .summary = "Runs along each row, each with one way up",
        .account = "Go along each row, tossing a coin at every cell. On heads, dig on. On tails, "
                   "end the corridor, and from one of its cells dig up to the row above.",
        .look = "One long corridor along the top. From the bottom, the way up never doubles back.",
        .cost = "Time grows in step with the cells, and it needs no memory of its own.",
        .options = options, .run = carve);
