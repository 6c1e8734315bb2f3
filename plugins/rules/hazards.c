/* Hazards: a maze with loops, in which every way but one is barred by a hazard.
 *
 * Each hazard comes with a loop of its own, and counts only if it stands between two ways that
 * leave the answer at different places. */
#include "review.h"

enum { MOST_HAZARDS = 200, CELLS_EACH = 6 };

typedef struct puzzle {
    uint32_t wanted, count;
    mz_cell cells[MOST_HAZARDS];
    bool *is_hazard;
} puzzle;

static void set_up(mz_job *job)
{
    puzzle *own = job->puzzle = mz_undoable(job, 1, sizeof *own);
    own->wanted = count_with_room(job, CELLS_EACH, 1);
    own->is_hazard = mz_undoable(job, mz_cell_count(job), sizeof *own->is_hazard);
}

static void moves(mz_job *job, mz_cell cell, uint32_t carried)
{
    const puzzle *own = job->puzzle;
    MZ_EACH_PASSAGE (step, job, cell) {
        if (!own->is_hazard[step.to])
            mz_allow(job, step.to, carried);
    }
}

static bool add(mz_job *job, puzzle *own, mz_cell cell)
{
    if (cell == MZ_NONE || is_end(job, cell) || own->is_hazard[cell])
        return false;
    own->is_hazard[cell] = true;
    own->cells[own->count++] = cell;
    return true;
}

static bool add_with_loop(mz_job *job, puzzle *own)
{
    const mz_step *loop;
    uint32_t length = mz_open_loop(job, &loop);
    return length > 0 && add(job, own, loop[mz_below(job, length)].to);
}

static bool change(mz_job *job, const mz_verdict *verdict)
{
    (void)verdict;
    puzzle *own = job->puzzle;
    if (own->count < own->wanted)
        return add_with_loop(job, own);
    uint32_t kind = mz_below(job, 4);
    if (kind >= 2)
        return mz_move_wall(job) != MZ_NONE;

    mz_cell cell = mz_draw(job, own->cells, &own->count);
    own->is_hazard[cell] = false;
    mz_step step = random_passage(job, cell);
    if (kind == 0 || step.to == MZ_NONE)
        return add(job, own, step.to);
    mz_close(job, step.edge);
    return add_with_loop(job, own);
}

/* A hazard should bar a way, and stand far enough along it to tempt. */
static uint32_t flaws_of(mz_job *job, const mz_verdict *verdict, mz_cell hazard)
{
    const puzzle *own = job->puzzle;
    uint32_t fork = MZ_NONE, flaws = 0;
    bool bars = false;
    MZ_EACH_PASSAGE (step, job, hazard) {
        if (verdict->fork[step.to] == MZ_NONE)
            continue;
        bars |= fork != MZ_NONE && fork != verdict->fork[step.to];
        fork = verdict->fork[step.to];
        flaws += verdict->depth[step.to] == 0;
    }
    MZ_EACH_STEP (step, job->graph, hazard)
        flaws += own->is_hazard[step.to];
    return flaws + (bars ? 0 : 10);
}

static void review(mz_job *job, mz_verdict *verdict)
{
    const puzzle *own = job->puzzle;
    verdict->faults += own->wanted - own->count;
    for (uint32_t index = 0; index < own->count; index++)
        verdict->flaws += flaws_of(job, verdict, own->cells[index]);
}

static void show(mz_job *job)
{
    const puzzle *own = job->puzzle;
    for (uint32_t index = 0; index < own->count; index++)
        mz_put(job, own->cells[index], (mz_item){.sign = "hazard"});
    mz_keep_cells(job, "hazards", own->cells, own->count);
}

static const mz_option options[] = {
    {.name = "count",
     .help = "how many hazards",
     .type = MZ_OPTION_INTEGER,
     .initial = 6,
     .least = 1,
     .most = MOST_HAZARDS},
    {0},
};

MZ_PLUGIN(.name = "hazards", .kind = MZ_RULE, .revision = 1, .title = "Hazards",
          .summary = "Keep off the hazards, in a maze with loops",
          .instruction = "Find the one safe way through. Never pass a skull.",
          .account = "Opens a loop for each hazard and puts the hazard on it, so that one way "
                     "through is left. A hazard that bars no way is moved to where it does.",
          .options = options, .cells = 260, .run = set_up, .moves = moves, .change = change,
          .review = review, .show = show);
