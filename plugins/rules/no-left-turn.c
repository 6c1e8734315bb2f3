/* No left turn: a maze with loops, in which a solver may only go straight on or turn right.
 *
 * A solver carries the heading of the last step. The ends have no passage that would take a left
 * turn from or into their openings, so the rule holds from outside the maze to outside it. */
#include "review.h"
#include "right_turns.h"

static void set_up(mz_job *job)
{
    streets *own = job->puzzle = mz_scratch(job, 1, sizeof *own);
    own->grid = find_headings(job, 4);
    if (own->grid.count < 4)
        mz_refuse(job, "room to go round a block; enlarge the maze");
    for (uint32_t before = 0; before < 4; before++) {
        for (uint32_t after = 0; after < 4; after++) {
            mz_position a = own->grid.ways[before], b = own->grid.ways[after];
            own->may_follow[before][after] = before == after || cross(a, b) > llabs(dot(a, b));
            if (-dot(a, b) > llabs(cross(a, b)))
                own->opposite[before] = after;
        }
    }
    settle_ends(job, own);
    mz_carry(job, 5, MZ_NONE);
    carve_round_route(job, own);
}

static bool is_passage(const mz_job *job, mz_step step)
{
    return step.to != MZ_NONE && mz_is_open(job, step.edge);
}

/* What is carried is 1 + a heading, or 0 at the outset. */
static void moves(mz_job *job, mz_cell cell, uint32_t carried)
{
    const streets *own = job->puzzle;
    const mz_step *steps = own->grid.steps[cell];
    if (carried == 0 ? cell != job->start : !is_passage(job, steps[own->opposite[carried - 1]]))
        return;
    for (uint32_t heading = 0; heading < 4; heading++) {
        if (is_passage(job, steps[heading]) &&
            (carried == 0 || own->may_follow[carried - 1][heading]))
            mz_allow(job, steps[heading].to, heading + 1);
    }
}

static bool change(mz_job *job, const mz_verdict *verdict)
{
    uint32_t kind = mz_below(job, 8);
    if (kind > 0) {
        const mz_step *loop;
        uint32_t length = mz_open_loop(job, &loop);
        if (length > 0 && kind > 4)
            mz_close(job, loop[1 + mz_below(job, length - 1)].edge);
        return length > 0 && !is_shut(job->puzzle, loop[0].edge);
    }
    mz_cell cell =
        mz_below(job, 2) ? verdict->answer[mz_below(job, verdict->length)] : mz_random_cell(job);
    mz_step step = random_passage(job, cell);
    if (step.to != MZ_NONE)
        mz_close(job, step.edge);
    return step.to != MZ_NONE;
}

/* The charm of these puzzles is in going round a block to turn left, and not in dead ends. */
static void review(mz_job *job, mz_verdict *verdict)
{
    uint32_t returns = 0, dead_ends = 0, cells = mz_cell_count(job);
    for (uint32_t index = 0; index < verdict->length; index++)
        returns += verdict->fork[verdict->answer[index]] != index;
    for (mz_cell cell = 0; cell < cells; cell++)
        dead_ends += mz_links(job, cell) == 1;
    verdict->flaws += 5 * shortfall(returns, whole_root(cells) / 3);
    verdict->flaws += flaws_for(cells - dead_ends, cells - cells / 8, 90);
}

MZ_PLUGIN(.name = "no-left-turn", .kind = MZ_RULE, .revision = 1,
          .traits = MZ_WHOLE_CELLS | MZ_COUNTS_TURNS, .grids = "square", .title = "No Left Turn",
          .summary = "Never turn left, or back",
          .instruction = "Go straight on or turn right. Never turn left, and never turn back. You "
                         "may cross your own path.",
          .account = "Opens many loops, and then opens and closes single walls until one route "
                     "is left. That goes round blocks where another would turn left.",
          .cells = 280, .run = set_up, .moves = moves, .change = change, .review = review);
