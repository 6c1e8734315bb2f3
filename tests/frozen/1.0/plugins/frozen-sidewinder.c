/* Sidewinder: cut each row into runs, and give each run one way up. */
#include <mazefolio/plugin.h>

/* Chooses the cell of a run that will lead up: a random one, or the next that can. */
static inline void choose_way_up(mz_job *job, const mz_row *row, uint32_t first, uint32_t last)
{
    uint32_t index = first + mz_below(job, last - first + 1);
    for (uint32_t left = last - first; !mz_bit(row->can_up, index) && left > 0; left--)
        index = index < last ? index + 1 : first;
    mz_set_bit(row->across, index);
}

static void carve(mz_job *job)
{
    mz_chance chance = mz_chance_of(mz_number(job, "along"));
    bool top = true;
    for (const mz_row *row; (row = mz_next_row(job)); top = false) {
        uint32_t first = 0;
        for (uint32_t word = 0; word < row->words; word++) {
            row->along[word] = row->can_along[word] & (top ? UINT64_MAX : mz_coins(job, chance));
            for (uint64_t ends = ~row->along[word]; ends && first < row->count;) {
                uint32_t last = 64 * word + mz_take_bit(&ends);
                choose_way_up(job, row, first, last);
                first = last + 1;
            }
        }
        mz_carve_row(job, false);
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
        .name = "frozen-sidewinder", .kind = MZ_GENERATOR, .promise = MZ_PROMISE_PERFECT,
        .traits = MZ_STREAMS, .revision = 1, .summary = "Runs along each row, each with one way up",
        .account = "Go along each row, tossing a coin at every cell. On heads, dig on. On tails, "
                   "end the corridor, and from one of its cells dig up to the row above.",
        .look = "One long corridor along the top. From the bottom, the way up never doubles back.",
        .cost = "Time grows in step with the cells, and it needs no memory of its own.",
        .options = options, .run = carve);
