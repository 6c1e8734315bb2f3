/* Hunt-and-kill: walk into unvisited cells until stuck, then hunt from the top for the first
 * unvisited cell beside the maze, join it on, and walk from there.
 *
 * Scanning the whole grid for each hunt would take quadratic time. Instead the walk notes the
 * cells beside it, and the hunt goes through those notes from the earliest, 64 at a time. */
#include <mazefolio/plugin.h>

typedef struct notes {
    uint64_t *cells;
    mz_cell earliest; /* none comes before this one */
} notes;

static inline void enter(mz_job *job, notes *beside, mz_cell cell)
{
    mz_visit(job, cell);
    mz_clear_bit(beside->cells, cell);
    MZ_EACH_STEP (step, job->graph, cell) {
        bool fresh = !mz_visited(job, step.to);
        beside->cells[step.to / 64] |= (uint64_t)fresh << step.to % 64;
        beside->earliest =
            mz_either(fresh & (step.to < beside->earliest), step.to, beside->earliest);
    }
    mz_mark(job, cell, MZ_ACTIVE);
}

/* There must be a cell left to find. */
static mz_cell hunt(notes *beside)
{
    uint32_t word = beside->earliest / 64;
    while (!beside->cells[word])
        word++;
    return beside->earliest = 64 * word + (uint32_t)__builtin_ctzll(beside->cells[word]);
}

/* For the animation only: the finished walk fades, and the hunt runs along the row to its prey. */
static void show_hunt(mz_job *job, const mz_cell *walk, uint32_t length, mz_cell prey)
{
    while (length > 0)
        mz_mark(job, walk[--length], MZ_DONE);
    mz_cell cell = prey;
    while (cell > 0 && mz_place_of(job->graph, cell - 1).row == mz_place_of(job->graph, prey).row)
        cell--;
    for (; cell <= prey; cell++)
        mz_mark(job, cell, MZ_CURSOR);
}

static void carve(mz_job *job)
{
    notes beside = {mz_scratch_bits(job, mz_cell_count(job)), mz_cell_count(job)};
    mz_cell *walk = mz_scratch(job, mz_cell_count(job), sizeof *walk);
    uint32_t length = 0;
    mz_cell here = walk[length++] = mz_random_cell(job);
    enter(job, &beside, here);

    for (uint32_t left = mz_cell_count(job) - 1; left > 0; left--) {
        mz_step step = mz_step_to_unvisited(job, here);
        here = step.to;
        if (here == MZ_NONE) {
            here = hunt(&beside);
            step = mz_step_to_visited(job, here);
            if (mz_watched(job))
                show_hunt(job, walk, length, here);
            length = 0;
        }
        mz_open(job, step.edge);
        enter(job, &beside, here);
        walk[length++] = here;
    }
}

MZ_PLUGIN(.name = "hunt-and-kill", .kind = MZ_GENERATOR, .promise = MZ_PROMISE_PERFECT,
          .revision = 1, .summary = "Walk until stuck, then hunt for a new place to start",
          .account = "A digger tunnels at random into untouched ground until it is boxed in. Then "
                     "it scans the grid from the top, like reading a page, for the first untouched "
                     "cell next to the maze, joins that on and digs from there.",
          .look = "Long winding corridors and few dead ends, with a shorter solution than the "
                  "backtracker's.",
          .cost = "Time and memory grow in step with the cells.", .run = carve);
