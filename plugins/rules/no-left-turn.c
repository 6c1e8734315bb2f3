/* No left turn: a maze with loops, in which a solver may only go straight on or turn right.
 *
 * A solver carries the heading of the last step. The ends have no passage that would take a left
 * turn from or into their openings, so the rule holds from outside the maze to outside it. */
#include "headings.h"
#include "review.h"

typedef struct puzzle {
    headings grid;
    bool may_follow[4][4];
    uint32_t opposite[4];
    mz_edge shut[2]; /* at the start and the goal; MZ_NONE if there is none */
} puzzle;

/* Less than 0 if `after` lies to the left of `before`; y runs downward. */
static int64_t cross(mz_position before, mz_position after)
{
    return before.x * after.y - before.y * after.x;
}

static int64_t dot(mz_position a, mz_position b)
{
    return a.x * b.x + a.y * b.y;
}

/* The heading that is nearest a direction. */
static uint32_t heading_along(const puzzle *own, int64_t x, int64_t y)
{
    uint32_t best = 0;
    for (uint32_t heading = 1; heading < 4; heading++) {
        mz_position way = {.x = x, .y = y};
        best = dot(way, own->grid.ways[heading]) > dot(way, own->grid.ways[best]) ? heading : best;
    }
    return best;
}

/* Finds the way in at a cell's gap, and the side on the left of one who comes in, or with `sign` -1
 * goes out. A gap runs clockwise. */
static bool find_sides(mz_job *job, mz_cell cell, int sign, uint32_t *inward, uint32_t *left)
{
    mz_position gap[2];
    if (!mz_gap_of(job, cell, gap))
        return false;
    int64_t x = gap[1].x - gap[0].x, y = gap[1].y - gap[0].y;
    *inward = heading_along(job->puzzle, -y, x);
    *left = heading_along(job->puzzle, sign * x, sign * y);
    return true;
}

/* One who comes in with the border on the right can never turn. So an end must have room there. */
static bool suits_end(mz_job *job, mz_cell cell, int sign)
{
    const puzzle *own = job->puzzle;
    uint32_t inward, left;
    if (!find_sides(job, cell, sign, &inward, &left))
        return true;
    for (int depth = 0; depth < 2 && cell != MZ_NONE; depth++) {
        cell = own->grid.steps[cell][inward].to;
        if (cell != MZ_NONE && own->grid.steps[cell][own->opposite[left]].to != MZ_NONE)
            return true;
    }
    return false;
}

/* The nearest cell of the border that suits, if an end does not. */
static mz_cell settle_end(mz_job *job, mz_cell end, mz_cell other, int sign)
{
    mz_position from = mz_position_of(job, end);
    int64_t least = suits_end(job, end, sign) ? 0 : INT64_MAX;
    for (mz_cell cell = 0; least > 0 && cell < mz_cell_count(job); cell++) {
        mz_position at = mz_position_of(job, cell), way = {.x = at.x - from.x, .y = at.y - from.y};
        if (dot(way, way) < least && cell != other && mz_links(job, cell) > 0 &&
            mz_on_border(job, cell) && suits_end(job, cell, sign)) {
            least = dot(way, way);
            end = cell;
        }
    }
    return end;
}

static void settle_ends(mz_job *job, puzzle *own)
{
    mz_cell start = settle_end(job, job->start, job->goal, 1);
    mz_move_ends(job, start, settle_end(job, job->goal, start, -1));
    for (int end = 0; end < 2; end++) {
        mz_cell cell = end ? job->goal : job->start;
        uint32_t inward, left;
        bool opens = find_sides(job, cell, end ? -1 : 1, &inward, &left);
        own->shut[end] = opens ? own->grid.steps[cell][left].edge : MZ_NONE;
    }
}

static void set_up(mz_job *job)
{
    puzzle *own = job->puzzle = mz_scratch(job, 1, sizeof *own);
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

    /* With no loops there is seldom an answer, and nothing to tell a better puzzle by. */
    const mz_step *loop;
    for (uint32_t count = 0; count < mz_cell_count(job) / 5; count++)
        mz_open_loop(job, &loop);
}

static bool is_passage(const mz_job *job, mz_step step)
{
    return step.to != MZ_NONE && mz_is_open(job, step.edge);
}

/* What is carried is 1 + a heading, or 0 at the outset. */
static void moves(mz_job *job, mz_cell cell, uint32_t carried)
{
    const puzzle *own = job->puzzle;
    const mz_step *steps = own->grid.steps[cell];
    if (carried == 0 ? cell != job->start : !is_passage(job, steps[own->opposite[carried - 1]]))
        return;
    for (uint32_t heading = 0; heading < 4; heading++) {
        if (is_passage(job, steps[heading]) && (carried == 0 || own->may_follow[carried - 1][heading]))
            mz_allow(job, steps[heading].to, heading + 1);
    }
}

static bool change(mz_job *job, const mz_verdict *verdict)
{
    const mz_step *loop;
    uint32_t kind = mz_below(job, 3);
    if (kind == 0)
        return mz_move_wall(job) != MZ_NONE;
    if (kind == 1 || verdict->length == 0)
        return mz_open_loop(job, &loop) > 0;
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
    const puzzle *own = job->puzzle;
    uint32_t returns = 0, dead_ends = 0, cells = mz_cell_count(job);
    for (int end = 0; end < 2; end++)
        verdict->faults += own->shut[end] != MZ_NONE && mz_is_open(job, own->shut[end]);
    for (uint32_t index = 0; index < verdict->length; index++)
        returns += verdict->fork[verdict->answer[index]] != index;
    for (mz_cell cell = 0; cell < cells; cell++)
        dead_ends += mz_links(job, cell) == 1;
    verdict->flaws += 5 * shortfall(returns, whole_root(cells) / 3);
    verdict->flaws += 100 * shortfall(cells / 8, dead_ends) / cells;
}

MZ_PLUGIN(.name = "no-left-turn", .kind = MZ_RULE, .revision = 1, .traits = MZ_WHOLE_CELLS,
          .grids = "square", .title = "No Left Turn", .summary = "Never turn left, or back",
          .instruction = "Go straight on or turn right. Never turn left, and never turn back. You "
                         "may cross your own path.",
          .account = "Opens many loops, and then opens and closes single walls until one route "
                     "is left. That goes round blocks where another would turn left.",
          .cells = 220, .run = set_up, .moves = moves, .change = change, .review = review);
