/* Wall following: keep one hand on the wall, and walk.
 *
 * Such a walk always comes round to its first step again, which is how it ends. It finds the goal
 * in any maze without loops, and in any flat one whose ends are both on the outer border. The
 * start may touch several separate walls, and each is tried. */
#include <mazefolio/plugin.h>

enum { LEFT, RIGHT };

typedef struct walker {
    int64_t hand;
    mz_step *around;
    mz_cell *route; /* the walk so far, less its detours; its cells count as visited */
    uint32_t length;
    uint64_t *tried; /* the passages by which the walk has left the start */
} walker;

/* The passage that comes next round a cell, after the one by which it was entered. */
static mz_step turn(mz_job *job, const walker *walk, mz_step entry)
{
    uint32_t count = mz_clockwise_steps(job, entry.to, walk->around), index = 0;
    while (walk->around[index].edge != entry.edge)
        index++;
    do
        index = (index + (walk->hand == LEFT ? 1 : count - 1)) % count;
    while (!mz_is_open(job, walk->around[index].edge));
    return walk->around[index];
}

static void enter(mz_job *job, walker *walk, mz_cell cell)
{
    if (!mz_visited(job, cell)) {
        mz_visit(job, cell);
        mz_mark(job, cell, MZ_ACTIVE);
        walk->route[walk->length++] = cell;
    }
    while (walk->route[walk->length - 1] != cell) {
        mz_cell detour = walk->route[--walk->length];
        mz_unvisit(job, detour);
        mz_mark(job, detour, MZ_REJECTED);
    }
    mz_mark(job, cell, MZ_CURSOR);
}

/* Leaves the start by `step`, and follows that wall to the goal or all the way round. */
static bool follow(mz_job *job, walker *walk, mz_step step)
{
    for (mz_cell here = job->start; here != job->goal; step = turn(job, walk, step)) {
        if (here == job->start) {
            if (mz_bit(walk->tried, step.edge))
                return false;
            mz_set_bit(walk->tried, step.edge);
        }
        here = step.to;
        enter(job, walk, here);
    }
    return true;
}

static void solve(mz_job *job)
{
    walker walk = {
        .hand = mz_integer(job, "hand"),
        .around = mz_scratch(job, job->graph->max_degree, sizeof(mz_step)),
        .route = mz_scratch(job, mz_cell_count(job), sizeof(mz_cell)),
        .tried = mz_scratch_bits(job, job->graph->edge_limit),
    };
    enter(job, &walk, job->start);
    bool found = job->start == job->goal;
    MZ_EACH_PASSAGE (step, job, job->start)
        found = found || follow(job, &walk, step);
    if (found)
        mz_found_route(job, walk.route, walk.length);
}

static const mz_option options[] = {
    {.name = "hand",
     .help = "the hand that stays on the wall",
     .type = MZ_OPTION_CHOICE,
     .choices = (const char *const[]){"left", "right", NULL}},
    {0},
};

MZ_PLUGIN(.name = "frozen-wall-follower", .kind = MZ_SOLVER, .revision = 1, .traits = MZ_DETERMINISTIC,
          .summary = "Keeps one hand on the wall",
          .account = "Needs no map and no memory. It solves every maze without loops, and every "
                     "flat one with both ends on the outer border. When a loop surrounds the goal "
                     "it comes back to the start and reports that it found no route.",
          .look = "One walker, who goes in and out of every dead end on one side of the route.",
          .cost = "Linear time; up to 6 bytes a cell, to remember the route.", .options = options,
          .run = solve);
