/* Origin shift: keep a perfect maze as an arrow in every cell but one, the origin, to which all the
 * arrows lead. Point the origin at a random neighbour and take that neighbour's arrow away: it is
 * the new origin, and the maze is still perfect.
 *
 * Once every cell has been the origin nothing of the first maze is left, and every maze is equally
 * likely, since this is the walk of Aldous-Broder run backward. */
#include <mazefolio/plugin.h>

static uint32_t way_through(const mz_job *job, mz_cell cell, mz_edge edge)
{
    uint32_t way = 0;
    while (mz_follow(job, cell, way).edge != edge)
        way++;
    return way;
}

/* The first maze is the plainest: each arrow begins a shortest way to the origin. */
static void point_at_origin(mz_job *job, mz_trail arrows, mz_cell origin)
{
    mz_cell *queue = mz_scratch(job, mz_cell_count(job), sizeof *queue);
    uint32_t count = 0;
    queue[count++] = origin;
    mz_visit(job, origin);
    for (uint32_t next = 0; next < count; next++) {
        MZ_EACH_STEP (step, job->graph, queue[next]) {
            if (mz_visited(job, step.to))
                continue;
            mz_visit(job, step.to);
            mz_note_way(arrows, step.to, way_through(job, step.to, step.edge));
            queue[count++] = step.to;
        }
        mz_poll(job);
    }
    for (uint32_t index = 1; index < count; index++)
        mz_unvisit(job, queue[index]);
}

static void open_arrows(mz_job *job, mz_trail arrows, mz_cell origin)
{
    for (mz_cell cell = 0; cell < mz_cell_count(job); cell++) {
        if (cell != origin)
            mz_open(job, mz_retrace(job, arrows, cell).edge);
    }
}

/* Unless it is watched, the maze is only its arrows until the end. */
static mz_cell shift(mz_job *job, mz_trail arrows, mz_step step)
{
    if (mz_watched(job)) {
        mz_close(job, mz_retrace(job, arrows, step.to).edge);
        mz_open(job, step.edge);
        mz_mark(job, step.to, MZ_CURSOR);
    }
    return step.to;
}

static void carve(mz_job *job)
{
    uint64_t shifts = (uint64_t)mz_integer(job, "shifts") * mz_cell_count(job);
    uint32_t unvisited = mz_cell_count(job) - 1;
    mz_trail arrows = mz_new_trail(job);
    mz_cell origin = mz_random_cell(job);
    point_at_origin(job, arrows, origin);
    if (job->recording) {
        open_arrows(job, arrows, origin);
        mz_begin_animation(job);
    }

    for (uint64_t done = 0; done < shifts && unvisited > 0; done++)
        origin = shift(job, arrows, mz_wander(job, arrows, origin));
    while (shifts == 0 && unvisited > 0) {
        origin = shift(job, arrows, mz_roam(job, &arrows, origin, false));
        unvisited -= !mz_visited(job, origin);
        mz_visit(job, origin);
    }
    if (!job->recording)
        open_arrows(job, arrows, origin);
}

static const mz_option options[] = {
    {.name = "shifts",
     .type = MZ_OPTION_INTEGER,
     .most = 10000,
     .help = "stop after this many shifts for each cell; 0 goes on until all have been the origin"},
    {0},
};

MZ_PLUGIN(.name = "origin-shift", .kind = MZ_GENERATOR, .promise = MZ_PROMISE_PERFECT,
          .traits = MZ_UNIFORM, .revision = 1,
          .summary = "Changes a plain maze one wall at a time, and keeps it perfect",
          .account = "Every cell has an arrow that leads toward one cell, the origin. The origin "
                     "wanders: it leaves an arrow that points the way it went, and takes away the "
                     "arrow where it arrives. At each step one wall opens and another closes, so "
                     "the maze is perfect all the time.",
          .look = "An even texture like Wilson's. With only a few shifts, patches of straight "
                  "corridors remain.",
          .cost = "As slow as Aldous-Broder, since the origin must wander over every cell. With "
                  "`shifts`, time grows in step with the cells.",
          .options = options, .run = carve);
