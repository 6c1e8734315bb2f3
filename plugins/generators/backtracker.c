/* The recursive backtracker: walk into unvisited cells at random, and when stuck, back up to the
 * last cell that has one. The stack is an array, so a long corridor cannot overflow it. */
#include <mazefolio/plugin.h>
#include <stdlib.h>

typedef struct tastes {
    mz_chance straight, bias;
    bool along; /* the bias is for steps within a row */
} tastes;

typedef struct heading {
    int64_t x, y;
} heading;

/* Shortened if need be, so that products of four fit however far apart two cells are. */
static heading heading_of(mz_job *job, mz_cell from, mz_cell to)
{
    mz_position a = mz_position_of(job, from), b = mz_position_of(job, to);
    heading way = {b.x - a.x, b.y - a.y};
    while (llabs(way.x) + llabs(way.y) > 1 << 14)
        way = (heading){way.x / 2, way.y / 2};
    return way;
}

/* The step to an unvisited cell that turns least, if that is by under 45 degrees. */
static mz_step step_ahead(mz_job *job, mz_cell behind, mz_cell here)
{
    heading old = heading_of(job, behind, here);
    mz_step best = MZ_NO_STEP;
    int64_t best_forward = 1, best_sideways = 1;
    MZ_EACH_STEP (step, job->graph, here) {
        if (mz_visited(job, step.to))
            continue;
        heading way = heading_of(job, here, step.to);
        int64_t forward = old.x * way.x + old.y * way.y;
        int64_t sideways = llabs(old.x * way.y - old.y * way.x);
        if (forward > 0 && sideways * best_forward < best_sideways * forward) {
            best = step;
            best_forward = forward;
            best_sideways = sideways;
        }
    }
    return best;
}

/* A random step to an unvisited cell, either within the row or out of it. */
static mz_step step_by_row(mz_job *job, mz_cell here, bool along)
{
    mz_step chosen = MZ_NO_STEP;
    uint32_t count = 0;
    MZ_EACH_STEP (step, job->graph, here) {
        if (!mz_visited(job, step.to) && mz_edge_in_row(job->graph, step.edge) == along &&
            mz_below(job, ++count) == 0)
            chosen = step;
    }
    return chosen;
}

static mz_step step_by_taste(mz_job *job, const tastes *taste, mz_cell behind, mz_cell here)
{
    mz_step step = MZ_NO_STEP;
    if (behind != MZ_NONE && mz_happens(job, taste->straight))
        step = step_ahead(job, behind, here);
    if (step.to == MZ_NONE && mz_happens(job, taste->bias))
        step = step_by_row(job, here, taste->along);
    return step.to == MZ_NONE ? mz_step_to_unvisited(job, here) : step;
}

/* Whether a cell has only one unvisited neighbour, where that is quick to tell. */
MZ_INLINE bool has_one_way_on(const mz_job *job, mz_cell cell)
{
    return job->graph->directions && job->way_counts[mz_lattice_seen(job, cell, false)] == 1;
}

static void carve(mz_job *job)
{
    double bias = mz_number(job, "bias");
    tastes taste = {mz_chance_of(mz_number(job, "straight")), mz_chance_of(bias < 0 ? -bias : bias),
                    bias > 0};
    bool plain = !taste.straight && !taste.bias;
    /* A cell with one way on need not be stacked, unless a taste or the animation looks back. */
    bool hurried = plain && !job->recording;

    mz_cell *stack = mz_scratch(job, mz_cell_count(job), sizeof *stack);
    uint32_t depth = 0;
    mz_cell here = mz_random_cell(job);
    mz_visit(job, here);
    mz_mark(job, here, MZ_ACTIVE);

    for (;;) {
        mz_step step = plain ? mz_step_to_unvisited(job, here)
                             : step_by_taste(job, &taste, depth ? stack[depth - 1] : MZ_NONE, here);
        if (step.to != MZ_NONE) {
            stack[depth] = here;
            depth += !(hurried & has_one_way_on(job, here));
            here = step.to;
            mz_expect_surroundings(job, here);
            mz_visit(job, here);
            mz_open(job, step.edge);
            mz_mark(job, here, MZ_ACTIVE);
        } else {
            mz_mark(job, here, MZ_DONE);
            if (depth == 0)
                return;
            here = stack[--depth];
        }
    }
}

static const mz_option options[] = {
    {.name = "bias",
     .type = MZ_OPTION_NUMBER,
     .least = -1,
     .most = 1,
     .help = "favour corridors along rows or rings (up to 1) or across them (down to -1)"},
    MZ_SHARE_OPTION("straight", 0, "the chance of going straight on where that is possible"),
    {0},
};

MZ_PLUGIN(.name = "backtracker", .kind = MZ_GENERATOR, .promise = MZ_PROMISE_PERFECT, .revision = 1,
          .summary = "A random walk that backs up whenever it is stuck",
          .account = "A digger tunnels at random into untouched ground, unrolling a string. When "
                     "there is nowhere new to go, it follows the string back to the last place "
                     "that had a choice, and digs on from there.",
          .look = "Long winding corridors, few dead ends and a long solution.",
          .cost = "Time and memory grow in step with the cells.", .options = options, .run = carve);
