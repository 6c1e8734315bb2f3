/* Vortex: spirals joined at their rims.
 *
 * A few arms start from each of some scattered centres. They take turns to grow, and each keeps one
 * hand on what is already there, so the arms of a centre wind round each other until they run into
 * another spiral. A door at each arm's tip then leads on, so the solver must wind into a spiral
 * along one arm and out along another. */
#include "scatter.h"

typedef struct arm {
    mz_cell tip, behind;
    bool clockwise;
} arm;

typedef struct vortex {
    arm *arms;
    uint32_t arm_count;
    mz_sets spirals;
    mz_step *steps; /* room for one cell's */
    bool flat;
} vortex;

static bool is_stairs(mz_job *job, const vortex *all, mz_cell from, mz_cell to)
{
    if (all->flat)
        return false;
    mz_position a = mz_position_of(job, from), b = mz_position_of(job, to);
    return a.floor != b.floor || a.wing != b.wing;
}

static void dig(mz_job *job, vortex *all, mz_cell from, mz_step step)
{
    mz_visit(job, step.to);
    mz_unite(all->spirals, from, step.to);
    mz_open(job, step.edge);
    mz_mark(job, step.to, MZ_ACTIVE);
}

/* The sharpest turn to the arm's inner side that leads to an unvisited cell. */
static mz_step hugging_step(mz_job *job, const vortex *all, const arm *own)
{
    uint32_t count = mz_clockwise_steps(job, own->tip, all->steps), back = 0;
    while (all->steps[back].to != own->behind)
        back++;
    for (uint32_t turn = 1; turn < count; turn++) {
        mz_step step = all->steps[(back + (own->clockwise ? count - turn : turn)) % count];
        if (!mz_visited(job, step.to) && !is_stairs(job, all, own->tip, step.to))
            return step;
    }
    return MZ_NO_STEP;
}

/* Starts arms evenly round a centre. */
static void start_spiral(mz_job *job, vortex *all, mz_cell center, uint32_t wanted)
{
    uint32_t count = 0, degree = mz_clockwise_steps(job, center, all->steps);
    for (uint32_t index = 0; index < degree; index++) {
        mz_step step = all->steps[count] = all->steps[index];
        count += !mz_visited(job, step.to) && !is_stairs(job, all, center, step.to);
    }
    mz_visit(job, center);
    uint32_t first = count ? mz_below(job, count) : 0, arms = wanted < count ? wanted : count;
    bool clockwise = mz_below(job, 2);
    for (uint32_t index = 0; index < arms; index++) {
        mz_step step = all->steps[(first + index * count / arms) % count];
        if (mz_visited(job, step.to))
            continue;
        all->arms[all->arm_count++] = (arm){step.to, center, clockwise};
        dig(job, all, center, step);
    }
}

/* Grows the arms from `first` on, a step each in turn, until all are stuck. */
static void wind(mz_job *job, vortex *all, uint32_t first)
{
    while (first < all->arm_count) {
        for (arm *own = all->arms + first; own < all->arms + all->arm_count; own++) {
            mz_step step = hugging_step(job, all, own);
            mz_mark(job, own->tip, MZ_DONE);
            arm grown = {step.to, own->tip, own->clockwise}, stuck = *own;
            if (step.to == MZ_NONE) {
                *own = all->arms[first];
                all->arms[first++] = stuck;
            } else {
                dig(job, all, own->tip, step);
                *own = grown;
            }
        }
    }
}

static void open_door_at_tip(mz_job *job, vortex *all, mz_cell tip)
{
    MZ_EACH_STEP (step, job->graph, tip) {
        if (mz_visited(job, step.to) && mz_unite(all->spirals, tip, step.to)) {
            mz_open(job, step.edge);
            return;
        }
    }
}

static void carve(mz_job *job)
{
    uint32_t count = mz_cell_count(job);
    mz_position last = mz_position_of(job, count - 1);
    vortex all = {.arms = mz_scratch(job, count, sizeof(arm)),
                  .spirals = mz_new_sets(job, count),
                  .steps = mz_scratch(job, job->graph->max_degree, sizeof(mz_step)),
                  .flat = last.floor == 0 && last.wing == 0};
    uint32_t arms = (uint32_t)mz_integer(job, "arms"), center_count;
    const mz_cell *centers = scatter(job, mz_integer(job, "width"), &center_count);
    for (uint32_t index = 0; index < center_count; index++) {
        if (!mz_visited(job, centers[index]))
            start_spiral(job, &all, centers[index], arms);
    }
    wind(job, &all, 0);
    uint32_t tips = all.arm_count;

    /* What the spirals have left between them is filled with curls of one arm. */
    for (mz_cell cell = 0; cell < count; cell++) {
        if (!mz_visited(job, cell)) {
            start_spiral(job, &all, cell, 1);
            wind(job, &all, tips);
            all.arm_count = tips;
        }
    }
    for (uint32_t left = tips; left > 0;) {
        uint32_t index = mz_below(job, left);
        open_door_at_tip(job, &all, all.arms[index].tip);
        all.arms[index] = all.arms[--left];
    }
    mz_join(job);
}

static const mz_option options[] = {
    {.name = "width",
     .type = MZ_OPTION_INTEGER,
     .initial = 9,
     .least = 4,
     .most = 200,
     .help = "about how many cells lie from one spiral's centre to the next"},
    {.name = "arms",
     .type = MZ_OPTION_INTEGER,
     .initial = 3,
     .least = 1,
     .most = 6,
     .help = "how many arms wind round each other, if a cell has as many sides"},
    {0},
};

MZ_PLUGIN(.name = "vortex", .kind = MZ_GENERATOR, .promise = MZ_PROMISE_PERFECT,
          .traits = MZ_FIXED_WALLS, .revision = 1, .summary = "Spirals joined at their rims",
          .account = "A few diggers set out from each of some centres. Each keeps one hand on what "
                     "is already dug, so they wind round and round until they run into another "
                     "spiral. Doors at the rims then join the spirals.",
          .look = "Whirlpools, whose arms the eye cannot tell apart. The route winds into one and "
                  "out again.",
          .cost = "Time and memory grow in step with the cells.", .options = options, .run = carve);
