/* Sidewinder: cut each row into runs, and give each run one way up. */
#include <mazefolio/plugin.h>

/* Leads up from any cell of the run that can. */
static inline void lead_up(mz_job *job, const mz_row *row, uint32_t first, uint32_t length)
{
    uint32_t offset = mz_below(job, length);
    for (uint32_t tried = 0; tried < length; tried++) {
        mz_step step = mz_step_across(job, row, mz_row_cell(row, first + offset), false);
        if (step.to != MZ_NONE) {
            mz_open(job, step.edge);
            return;
        }
        offset = offset + 1 < length ? offset + 1 : 0;
    }
}

static void carve(mz_job *job)
{
    mz_chance along = mz_chance_of(mz_number(job, "along"));
    bool top = true;
    for (const mz_row *row; (row = mz_next_row(job)); top = false) {
        uint32_t run = 0;
        for (uint32_t index = 0; index < row->count; index++) {
            mz_edge onward = mz_edge_along(job, row, index);
            mz_mark(job, mz_row_cell(row, index), MZ_CURSOR);
            if (onward != MZ_NONE && (top || mz_happens(job, along))) {
                mz_open(job, onward);
            } else {
                lead_up(job, row, run, index + 1 - run);
                run = index + 1;
            }
        }
    }
    /* Under a mask, or among triangles, some runs have no way up. */
    mz_join(job);
}

static const mz_option options[] = {
    {.name = "along",
     .type = MZ_OPTION_NUMBER,
     .initial = 0.5,
     .least = 0,
     .most = 1,
     .help = "the chance that a run goes on for another cell"},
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
