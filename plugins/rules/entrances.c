/* Entrances: several ways lead in, and only one of them to the goal.
 *
 * The maze is cut into a piece for each entrance. Which is the right one is drawn by lot before any
 * wall moves, so its place gives no hint. */
#include "review.h"

enum { MOST_ENTRANCES = 8, CELLS_EACH = 8 };

/* In 1024ths of a cell. */
enum { NARROWEST_GAP = 560, LEAST_APART = 1900 };

typedef struct puzzle {
    uint32_t count;
    mz_cell cells[MOST_ENTRANCES];
} puzzle;

static int64_t squared_distance(mz_position a, mz_position b)
{
    return (a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y);
}

static int64_t apart(mz_job *job, mz_cell a, mz_cell b)
{
    return squared_distance(mz_position_of(job, a), mz_position_of(job, b));
}

static bool has_room_to_open(mz_job *job, mz_cell cell)
{
    mz_position gap[2];
    return cell != job->goal && mz_links(job, cell) > 0 && mz_gap_of(job, cell, gap) &&
           squared_distance(gap[0], gap[1]) >= (int64_t)NARROWEST_GAP * NARROWEST_GAP;
}

/* Each is as far as can be from the others and, counted at half, from the goal. */
static void spread_entrances(mz_job *job, puzzle *own, uint32_t wanted)
{
    int64_t *room = mz_scratch(job, mz_cell_count(job), sizeof *room);
    for (mz_cell cell = 0; cell < mz_cell_count(job); cell++)
        room[cell] = has_room_to_open(job, cell) ? INT64_MAX : 0;
    mz_cell next = job->start;
    mz_position gap[2];
    if (!mz_gap_of(job, next, gap) || !mz_on_border(job, next))
        mz_refuse(job, "a start on the outer border");
    for (;;) {
        own->cells[own->count++] = next;
        if (own->count == wanted)
            return;
        int64_t best = 0;
        for (mz_cell cell = 0; cell < mz_cell_count(job); cell++) {
            int64_t distance = apart(job, cell, own->cells[own->count - 1]);
            room[cell] = distance < room[cell] ? distance : room[cell];
            int64_t from_goal = apart(job, cell, job->goal);
            int64_t merit = mz_on_border(job, job->goal) ? from_goal / 4 : from_goal * 4;
            merit = room[cell] < merit ? room[cell] : merit;
            if (room[cell] >= (int64_t)LEAST_APART * LEAST_APART && merit > best) {
                best = merit;
                next = cell;
            }
        }
        if (best == 0)
            mz_refuse(job, "more room on the border; lower the count, or enlarge the maze");
    }
}

/* From left to right, and upward where two are in line, which is how their letters will run. */
static void sort_entrances(mz_job *job, puzzle *own)
{
    for (uint32_t done = 1; done < own->count; done++) {
        for (mz_cell *at = own->cells + done; at > own->cells; at--) {
            mz_position a = mz_position_of(job, at[-1]), b = mz_position_of(job, at[0]);
            if (8 * a.x - a.y <= 8 * b.x - b.y)
                break;
            mz_cell cell = at[0];
            at[0] = at[-1];
            at[-1] = cell;
        }
    }
}

/* Each cell goes to the entrance that is the shortest walk from it. */
static void cut_into_pieces(mz_job *job, const puzzle *own)
{
    uint32_t *piece = mz_scratch(job, mz_cell_count(job), sizeof *piece), count = 0;
    mz_cell *queue = mz_scratch(job, mz_cell_count(job), sizeof *queue);
    for (; count < own->count; count++)
        piece[queue[count] = own->cells[count]] = count + 1;
    for (uint32_t next = 0; next < count; next++) {
        MZ_EACH_PASSAGE (step, job, queue[next]) {
            if (piece[step.to] == 0)
                piece[queue[count++] = step.to] = piece[queue[next]];
            else if (piece[step.to] != piece[queue[next]])
                mz_close(job, step.edge);
        }
    }
}

static void set_up(mz_job *job)
{
    puzzle *own = job->puzzle = mz_scratch(job, 1, sizeof *own);
    spread_entrances(job, own, count_with_room(job, CELLS_EACH, 2));
    sort_entrances(job, own);
    cut_into_pieces(job, own);
    mz_move_ends(job, own->cells[mz_below(job, own->count)], job->goal);
    for (uint32_t index = 0; index < own->count; index++)
        mz_offer_entrance(job, own->cells[index]);
}

static void moves(mz_job *job, mz_cell cell, uint32_t carried)
{
    MZ_EACH_PASSAGE (step, job, cell)
        mz_allow(job, step.to, carried);
}

static bool change(mz_job *job, const mz_verdict *verdict)
{
    (void)verdict;
    return mz_move_wall(job) != MZ_NONE;
}

/* A false way must run a third as deep as the answer, and should run two thirds. */
static void review(mz_job *job, mz_verdict *verdict)
{
    const puzzle *own = job->puzzle;
    uint32_t depths[MOST_ENTRANCES] = {0}, deep = 2 * verdict->length / 3 + 1;
    for (mz_cell cell = 0; cell < mz_cell_count(job); cell++) {
        uint32_t entrance = verdict->fork[cell] - verdict->length;
        if (entrance < own->count && verdict->depth[cell] > depths[entrance])
            depths[entrance] = verdict->depth[cell];
    }
    for (uint32_t index = 0; index < own->count; index++) {
        if (own->cells[index] == job->start)
            continue;
        verdict->faults += shortfall(depths[index], (verdict->length + 2) / 3);
        verdict->flaws += flaws_for(depths[index], deep, 30);
    }
}

static void show(mz_job *job)
{
    const puzzle *own = job->puzzle;
    mz_keep_cells(job, "entrances", own->cells, own->count);
}

static const mz_option options[] = {
    {.name = "count",
     .help = "how many ways in",
     .type = MZ_OPTION_INTEGER,
     .initial = 3,
     .least = 2,
     .most = MOST_ENTRANCES},
    {0},
};

MZ_PLUGIN(.name = "entrances", .kind = MZ_RULE, .revision = 1, .title = "Which Way In?",
          .summary = "Find which entrance leads to the goal",
          .instruction = "Only one of the lettered entrances leads through the maze. Which is it?",
          .account = "Cuts the maze into a piece for each entrance, and moves walls until every "
                     "false way runs deep.",
          .options = options, .cells = 480, .run = set_up, .moves = moves, .change = change,
          .review = review, .show = show);
