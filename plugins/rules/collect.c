/* Collect: pass every gem on the way through a maze with loops, and enter no cell twice.
 *
 * As no cell is entered twice, a solver need carry only the count of the gems so far. */
#include "review.h"

/* The routes to try double with each loop, and each gem brings one. */
enum { MOST_THINGS = 12, CELLS_EACH = 5, CELLS_A_LOOP = 9 };

typedef struct puzzle {
    uint32_t count, loops, wanted_loops;
    mz_cell cells[MOST_THINGS];
    bool *is_thing;
} puzzle;

static void set_up(mz_job *job)
{
    puzzle *own = job->puzzle = mz_undoable(job, 1, sizeof *own);
    uint32_t wanted = count_with_room(job, CELLS_EACH, 1);
    uint32_t room = mz_cell_count(job) / CELLS_A_LOOP + 1;
    own->wanted_loops = wanted + 1 < room ? wanted + 1 : room;
    own->is_thing = mz_undoable(job, mz_cell_count(job), sizeof *own->is_thing);
    mz_carry(job, wanted + 1, wanted);

    /* The gems are laid on an answer one by one, and those still to come count as held. */
    for (; own->count < wanted; own->count++)
        own->cells[own->count] = MZ_NONE;
}

static uint32_t unlaid(const puzzle *own)
{
    uint32_t count = 0;
    for (uint32_t index = 0; index < own->count; index++)
        count += own->cells[index] == MZ_NONE;
    return count;
}

static void moves(mz_job *job, mz_cell cell, uint32_t held)
{
    const puzzle *own = job->puzzle;
    MZ_EACH_PASSAGE (step, job, cell) {
        uint32_t then = held + (step.to == job->goal ? unlaid(own) : own->is_thing[step.to]);
        if (step.to == job->goal ? then == own->count : then <= own->count)
            mz_allow(job, step.to, then);
    }
}

static bool move_thing(mz_job *job, puzzle *own, mz_cell to)
{
    mz_cell *cell = &own->cells[mz_below(job, own->count)];
    if (is_end(job, to) || own->is_thing[to])
        return false;
    if (*cell != MZ_NONE)
        own->is_thing[*cell] = false;
    *cell = to;
    own->is_thing[to] = true;
    return true;
}

static bool change(mz_job *job, const mz_verdict *verdict)
{
    puzzle *own = job->puzzle;
    uint32_t kind = mz_below(job, 4);
    if (kind == 0)
        return move_thing(job, own, verdict->answer[mz_below(job, verdict->length)]);
    if (kind == 1)
        return mz_move_wall(job) != MZ_NONE;

    /* A loop is added or moved, and perhaps a gem goes with it. */
    if (own->loops == own->wanted_loops) {
        mz_step step = random_passage(job, mz_random_cell(job));
        if (step.to == MZ_NONE)
            return false;
        mz_close(job, step.edge);
    } else {
        own->loops++;
    }
    const mz_step *loop;
    uint32_t length = mz_open_loop(job, &loop);
    return length > 0 && (kind == 2 || move_thing(job, own, loop[mz_below(job, length)].to));
}

/* How many passages give another way from one part of the answer to a later one. */
static uint32_t count_bypasses(const mz_job *job, const mz_verdict *verdict)
{
    uint32_t count = 0;
    MZ_EACH_EDGE (edge, job->graph) {
        mz_pair cells = mz_edge_cells(job->graph, edge);
        uint32_t a = verdict->fork[cells.a], b = verdict->fork[cells.b];
        bool on_answer =
            verdict->depth[cells.a] + verdict->depth[cells.b] == 0 && (a + 1 == b || b + 1 == a);
        count += mz_is_open(job, edge) && a != b && a != MZ_NONE && b != MZ_NONE && !on_answer;
    }
    return count;
}

/* The loops should offer real choices, and the gems be strung out evenly along the answer. */
static void review(mz_job *job, mz_verdict *verdict)
{
    const puzzle *own = job->puzzle;
    verdict->faults += unlaid(own);
    verdict->flaws += 6 * shortfall(count_bypasses(job, verdict), own->wanted_loops);
    uint32_t gap = verdict->length / (2 * own->count + 2) + 1, last = 0;
    for (uint32_t index = 1; index < verdict->length; index++) {
        mz_cell cell = verdict->answer[index];
        if (!own->is_thing[cell] && cell != job->goal)
            continue;
        verdict->flaws += flaws_for(index - last, gap, 3) + flaws_for(4 * gap, index - last, 20);
        MZ_EACH_STEP (step, job->graph, cell)
            verdict->flaws += 2 * own->is_thing[step.to];
        last = index;
    }
}

static void show(mz_job *job)
{
    const puzzle *own = job->puzzle;
    for (uint32_t index = 0; index < own->count; index++)
        mz_put(job, own->cells[index], (mz_item){.sign = "gem"});
    mz_keep_cells(job, "things", own->cells, own->count);
}

static const mz_option options[] = {
    {.name = "count",
     .help = "how many gems",
     .type = MZ_OPTION_INTEGER,
     .initial = 6,
     .least = 1,
     .most = MOST_THINGS},
    {0},
};

MZ_PLUGIN(.name = "collect", .kind = MZ_RULE, .revision = 1, .traits = MZ_NO_CELL_TWICE,
          .title = "Collect the Gems", .summary = "Pass every gem, and enter no cell twice",
          .instruction = "Pick up every gem on your way through. Never pass the same spot twice.",
          .account = "Opens loops that give many ways through, and moves the gems until only one "
                     "of those ways passes them all.",
          .options = options, .cells = 100, .run = set_up, .moves = moves, .change = change,
          .review = review, .show = show);
