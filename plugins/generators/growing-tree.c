/* Growing tree: keep a list of active cells. Pick one and carve from it into an unvisited
 * neighbour, or drop it if it has none. Always picking the newest is the backtracker, and picking
 * at random is much like Prim's. */
#include "fresh_ways.h"

enum { MIX, NEWEST, OLDEST, MIDDLE, RANDOM };

/* Oldest first. A dropped cell leaves a hole, so that the others keep their order at no cost. The
 * first and the last are never holes. */
typedef struct list {
    mz_cell *cells;
    uint32_t first, end, holes;
} list;

static inline void drop(list *active, uint32_t index)
{
    mz_cell *cells = active->cells;
    cells[index] = MZ_NONE;
    bool last = index + 1 == active->end;
    active->end -= last;
    active->holes += !last;
    for (; active->first < active->end && cells[active->end - 1] == MZ_NONE; active->end--)
        active->holes--;
    for (; active->first < active->end && cells[active->first] == MZ_NONE; active->first++)
        active->holes--;
    if (active->holes <= (active->end - active->first) / 8)
        return;
    uint32_t count = 0;
    for (uint32_t from = active->first; from < active->end; from++) {
        mz_cell cell = cells[count] = cells[from];
        count += cell != MZ_NONE;
    }
    *active = (list){cells, 0, count, 0};
}

/* The middle, or if that is a hole, a cell found by ever longer strides to either side. */
static uint32_t near_middle(const list *active)
{
    uint32_t half = (active->end - active->first) / 2, middle = active->first + half;
    for (uint32_t stride = 0; stride < half; stride = 2 * stride + 1) {
        if (active->cells[middle + stride] != MZ_NONE)
            return middle + stride;
        if (active->cells[middle - stride] != MZ_NONE)
            return middle - stride;
    }
    return active->first;
}

/* The chances are running totals. */
typedef struct mix {
    mz_chance oldest, middle, newest;
} mix;

static inline uint32_t pick(mz_job *job, const list *active, mix chances)
{
    mz_chance roll = mz_random_bits(&job->random) >> 32;
    if (roll < chances.middle)
        return roll < chances.oldest ? active->first : near_middle(active);
    for (;;) {
        uint32_t any = active->first + mz_below(job, active->end - active->first);
        if (roll < chances.newest)
            return active->end - 1;
        if (active->cells[any] != MZ_NONE)
            return any;
    }
}

/* Fetches the cell that the next random pick will take, both if this one is dropped and if not. */
MZ_INLINE void expect_next(const mz_job *job, fresh_ways fresh, const list *active)
{
    const mz_cell *cells = active->cells + active->first;
    uint32_t count = active->end - active->first;
    expect_cell(fresh, cells[mz_foresee(job, 1, count)]);
    expect_cell(fresh, cells[mz_foresee(job, 2, count + 1)]);
}

static mix read_mix(mz_job *job)
{
    int64_t rule = mz_integer(job, "pick");
    mix chances;
    chances.oldest = mz_chance_of(rule == MIX ? mz_number(job, "oldest") : rule == OLDEST);
    chances.middle = mz_chance_of(rule == MIX ? mz_number(job, "middle") : rule == MIDDLE);
    chances.newest = mz_chance_of(rule == MIX ? mz_number(job, "newest") : rule == NEWEST);
    chances.middle += chances.oldest;
    chances.newest += chances.middle;
    return chances;
}

static void carve(mz_job *job)
{
    mix chances = read_mix(job);
    list active = {mz_scratch(job, (size_t)mz_cell_count(job) + 1, sizeof(mz_cell)), 0, 1, 0};
    mz_cell root = active.cells[0] = mz_random_cell(job);
    fresh_ways fresh = new_fresh_ways(job);
    visit(job, fresh, root);
    mz_mark(job, root, MZ_ACTIVE);

    while (active.first < active.end) {
        uint32_t index = pick(job, &active, chances);
        if (mz_cell_count(job) > 10 * MZ_CACHED_ITEMS)
            expect_next(job, fresh, &active);
        mz_step step = step_to_unvisited(job, fresh, active.cells[index]);
        if (step.to != MZ_NONE) {
            active.cells[active.end++] = step.to;
            visit(job, fresh, step.to);
            mz_open(job, step.edge);
            mz_mark(job, step.to, MZ_ACTIVE);
        } else {
            mz_mark(job, active.cells[index], MZ_DONE);
            drop(&active, index);
        }
    }
}

static const char *const rules[] = {"mix", "newest", "oldest", "middle", "random", NULL};

static const mz_option options[] = {
    {.name = "pick",
     .type = MZ_OPTION_CHOICE,
     .choices = rules,
     .initial = MIX,
     .help = "which active cell to grow from; a mix goes by the shares, and the rest is random"},
    MZ_SHARE_OPTION(
        "newest", 0.5,
        "in a mix, the share of picks that take the newest cell, as far as the others leave room"),
    MZ_SHARE_OPTION("oldest", 0, "in a mix, the share of picks that take the oldest cell"),
    MZ_SHARE_OPTION("middle", 0, "in a mix, the share of picks that take a cell of middle age"),
    {0},
};

MZ_PLUGIN(.name = "growing-tree", .kind = MZ_GENERATOR, .promise = MZ_PROMISE_PERFECT,
          .revision = 1, .summary = "Grow from the newest, oldest or a random cell, in any mix",
          .account = "Keep a list of the cells that might still sprout. Pick one and dig from it "
                     "into untouched ground, or cross it off if there is none. How the pick is "
                     "made changes everything about the maze.",
          .look =
              "Picking the newest cell gives winding corridors. A random cell gives short dead "
              "ends, and the oldest gives long straight rays. A mix gives something in between.",
          .cost = "Time and memory grow in step with the cells.", .options = options, .run = carve);
