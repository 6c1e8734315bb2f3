/* Boards on which each cell has a clue that says where a move from it may land.
 *
 * Chance alone gives short answers and many of them. So a long route is laid first, a move at a
 * time, and whatever else a move could land on is made a trap, which leads only to traps and back.
 */
#ifndef LEAPS_H
#define LEAPS_H

#include "headings.h"
#include "review.h"

enum { MOST_CLUES = 9, ROUTES_TRIED = 400, MOVES_TRIED = 8, MOST_MOVES = 80, BARRED = 1 << 24 };

typedef struct board {
    headings grid;
    uint32_t clue_count, wanted_moves;
    uint8_t *clues; /* by cell, from 1; 0 at the goal */
    mz_cell *found; /* room for the landings of one clue */

    /* Lists in `found` where a clue would lead from a cell, and returns how many places. */
    uint32_t (*landings)(const struct board *own, mz_cell cell, uint32_t clue);
} board;

/* The cells that are taken for the route and its traps, in order. They are the visited ones. */
typedef struct laying {
    mz_cell *cells;
    uint32_t count;
    mz_cell next; /* the route's next cell, on which no trap may land */
} laying;

static inline void take_landings(mz_job *job, const board *own, laying *taken, mz_cell cell)
{
    for (uint32_t count = own->landings(own, cell, own->clues[cell]); count > 0; count--) {
        mz_cell to = own->found[count - 1];
        if (!mz_visited(job, to) && to != taken->next)
            mz_visit(job, taken->cells[taken->count++] = to);
    }
}

static inline void give_back(mz_job *job, laying *taken, uint32_t count)
{
    while (taken->count > count)
        mz_unvisit(job, taken->cells[--taken->count]);
}

/* Gives a trap a clue that leads neither to the goal nor on along the route, and takes few cells.
 */
static inline bool give_trap_clue(mz_job *job, board *own, const laying *taken, mz_cell cell)
{
    uint32_t least = BARRED;
    for (uint32_t clue = 1; clue <= own->clue_count; clue++) {
        uint32_t count = own->landings(own, cell, clue), cost = mz_below(job, 24);
        for (uint32_t index = 0; index < count && cost < BARRED; index++) {
            mz_cell to = own->found[index];
            cost += to == job->goal || to == taken->next ? BARRED : mz_visited(job, to) ? 0 : 16;
        }
        if (count > 0 && cost < least) {
            least = cost;
            own->clues[cell] = (uint8_t)clue;
        }
    }
    return least < BARRED;
}

/* Makes traps of all the other cells that a cell of the route leads to, and of all that those do.
 */
static inline bool close_traps(mz_job *job, board *own, laying *taken, mz_cell cell)
{
    uint32_t before = taken->count;
    take_landings(job, own, taken, cell);
    for (uint32_t index = before; index < taken->count; index++) {
        if (!give_trap_clue(job, own, taken, taken->cells[index])) {
            give_back(job, taken, before);
            return false;
        }
        take_landings(job, own, taken, taken->cells[index]);
    }
    return true;
}

/* Chooses a clue for a cell of the route, and the cell to go on to: the goal only if `homing`, and
 * then rather one near it. */
static inline mz_cell choose_move(mz_job *job, board *own, mz_cell cell, bool homing)
{
    mz_position goal = mz_position_of(job, job->goal);
    mz_cell next = MZ_NONE;
    int64_t least = INT64_MAX;
    for (uint32_t clue = 1; clue <= own->clue_count; clue++) {
        uint32_t count = own->landings(own, cell, clue);
        bool reaches_goal = false;
        for (uint32_t index = 0; index < count; index++)
            reaches_goal |= own->found[index] == job->goal;
        for (uint32_t index = 0; index < count; index++) {
            mz_cell to = own->found[index];
            if (mz_visited(job, to) || (reaches_goal && (to != job->goal || !homing)))
                continue;
            mz_position at = mz_position_of(job, to);
            int64_t cost = reaches_goal ? 0 : 1 + mz_below(job, 8192);
            cost += homing ? llabs(at.x - goal.x) + llabs(at.y - goal.y) : 0;
            if (cost < least) {
                least = cost;
                next = to;
                own->clues[cell] = (uint8_t)clue;
            }
        }
    }
    return next;
}

static inline bool lay_route(mz_job *job, board *own, laying *taken, uint32_t moves)
{
    give_back(job, taken, 0);
    mz_cell cell = job->start;
    for (uint32_t move = 1; cell != job->goal; move++) {
        mz_visit(job, taken->cells[taken->count++] = cell);
        for (int tried = 0;; tried++) {
            mz_poll(job);
            taken->next = choose_move(job, own, cell, move >= moves);
            if (taken->next == MZ_NONE || tried == MOVES_TRIED)
                return false;
            if (close_traps(job, own, taken, cell))
                break;
        }
        cell = taken->next;
    }
    return true;
}

/* Any clue that leads somewhere. No move from the start comes here, but one back from the goal may.
 */
static inline void give_any_clue(mz_job *job, board *own, mz_cell cell)
{
    own->clues[cell] = 0;
    for (uint32_t clue = 1, usable = 0; clue <= own->clue_count && cell != job->goal; clue++) {
        if (own->landings(own, cell, clue) > 0 && mz_below(job, ++usable) == 0)
            own->clues[cell] = (uint8_t)clue;
    }
}

/* The board comes with its grid, its count of clues and its landings. */
static inline void set_up_board(mz_job *job, board given, uint32_t cells_a_move)
{
    uint32_t cells = mz_cell_count(job);
    board *own = job->puzzle = mz_scratch(job, 1, sizeof *own);
    *own = given;
    own->clues = mz_undoable(job, cells, sizeof *own->clues);
    own->found = mz_scratch(job, cells, sizeof *own->found);
    own->wanted_moves = whole_root(cells) + cells / cells_a_move;
    own->wanted_moves = own->wanted_moves < MOST_MOVES ? own->wanted_moves : MOST_MOVES;

    laying taken = {.cells = mz_scratch(job, cells, sizeof *taken.cells)};
    for (uint32_t left = ROUTES_TRIED; left > 0; left--) {
        if (lay_route(job, own, &taken, own->wanted_moves * left / ROUTES_TRIED))
            break;
    }
    for (mz_cell cell = 0; cell < cells; cell++) {
        if (!mz_visited(job, cell) || own->clues[cell] == 0)
            give_any_clue(job, own, cell);
    }
}

static inline void leap(mz_job *job, mz_cell cell, uint32_t carried)
{
    const board *own = job->puzzle;
    uint32_t count = own->clues[cell] ? own->landings(own, cell, own->clues[cell]) : 0;
    for (uint32_t index = 0; index < count; index++)
        mz_allow(job, own->found[index], carried);
}

static inline bool change_clue(mz_job *job, const mz_verdict *verdict)
{
    (void)verdict;
    board *own = job->puzzle;
    mz_cell cell = mz_random_cell(job);
    uint32_t clue = 1 + mz_below(job, own->clue_count), before = own->clues[cell];
    own->clues[cell] = (uint8_t)clue;
    return cell != job->goal && clue != before && own->landings(own, cell, clue) > 0;
}

/* The answer should be long, and open with a choice, and like clues should not lie in patches. */
static inline void review_board(mz_job *job, mz_verdict *verdict)
{
    const board *own = job->puzzle;
    uint32_t unlike = 0, moves = 3 * own->wanted_moves / 4;
    verdict->flaws += flaws_for(verdict->length - 1, moves, 60);
    verdict->flaws += own->landings(own, job->start, own->clues[job->start]) < 2;
    MZ_EACH_EDGE (edge, job->graph) {
        mz_pair cells = mz_edge_cells(job->graph, edge);
        unlike += own->clues[cells.a] != own->clues[cells.b];
    }
    verdict->flaws += flaws_for(unlike, 2 * job->graph->edge_count / 3, 66);
}

#endif
