/* A generator to start from: dig onward from the newest cell, and now and then leap to another.
 *
 * It sees only cells and the steps between them, so it works on every grid, in every outline, on
 * several floors and with crossings. <mazefolio/plugin.h> lists all that it may call. */
#include <mazefolio/plugin.h>

static void carve(mz_job *job)
{
    mz_chance leap = mz_chance_of(mz_number(job, "leap"));

    /* The cells that may still have an unvisited neighbour. The host frees scratch memory. */
    mz_cell *active = mz_scratch(job, mz_cell_count(job), sizeof *active);
    uint32_t count = 0;
    active[count++] = mz_random_cell(job);
    mz_visit(job, active[0]);

    while (count > 0) {
        uint32_t index = mz_happens(job, leap) ? mz_below(job, count) : count - 1;
        mz_step step = mz_step_to_unvisited(job, active[index]);
        if (step.to == MZ_NONE) {
            mz_mark(job, active[index], MZ_DONE); /* marks colour the animation */
            active[index] = active[--count];
            continue;
        }
        mz_open(job, step.edge);
        mz_visit(job, step.to);
        mz_mark(job, step.to, MZ_ACTIVE);
        active[count++] = step.to;
    }
}

static const mz_option options[] = {
    {.name = "leap",
     .help = "the chance of going on from a random cell",
     .type = MZ_OPTION_NUMBER,
     .initial = 0.1,
     .least = 0,
     .most = 1},
    {0},
};

MZ_PLUGIN(.name = "template", .kind = MZ_GENERATOR, .promise = MZ_PROMISE_PERFECT,
          .revision = 1, /* raise it whenever a seed would give another maze */
          .summary = "Digs onward, and now and then leaps back", .options = options, .run = carve);
