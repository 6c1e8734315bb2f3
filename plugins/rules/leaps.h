/* Boards on which each cell has a clue that says where a move from it may land.
 *
 * Chance alone gives short answers and many of them. So a long route is laid first, and the other
 * cells get clues that keep off it; the host's search does the rest. */
#ifndef LEAPS_H
#define LEAPS_H

#include "headings.h"
#include "review.h"

enum { MOST_CLUES = 9, ROUTES_TRIED = 60, MOST_MOVES = 80 };

typedef struct board {
    headings grid;
    uint32_t clue_count, wanted_moves;
    uint8_t *clues; /* by cell, from 1; 0 at the goal */
    mz_cell *found; /* room for the landings of one clue */

    /* Lists in `found` where a clue would lead from a cell, and returns how many places. */
    uint32_t (*landings)(const struct board *own, mz_cell cell, uint32_t clue);
} board;

enum { FREE, BESIDE_ROUTE, ON_ROUTE };

static inline uint32_t count_landings_on(const board *own, uint32_t count, const uint8_t *uses)
{
    uint32_t on_route = 0;
    for (uint32_t index = 0; index < count; index++)
        on_route += uses[own->found[index]] == ON_ROUTE;
    return on_route;
}

/* Gives a cell of the route its clue, and returns the next cell, or MZ_NONE. That is none which an
 * earlier cell leads to. If `homing`, it is the one nearest the goal. */
static inline mz_cell extend_route(mz_job *job, board *own, uint8_t *uses, mz_cell cell,
                                   bool homing)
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
            if (uses[to] != FREE || (reaches_goal && (to != job->goal || !homing)))
                continue;
            mz_position at = mz_position_of(job, to);
            int64_t cost = mz_below(job, 4096);
            cost += homing ? llabs(at.x - goal.x) + llabs(at.y - goal.y) : 0;
            if (cost < least || reaches_goal) {
                least = reaches_goal ? -1 : cost;
                next = to;
                own->clues[cell] = (uint8_t)clue;
            }
        }
    }
    if (next == MZ_NONE)
        return next;
    for (uint32_t count = own->landings(own, cell, own->clues[cell]); count > 0; count--)
        uses[own->found[count - 1]] |= uses[own->found[count - 1]] == FREE ? BESIDE_ROUTE : 0;
    uses[next] = ON_ROUTE;
    return next;
}

static inline bool lay_route(mz_job *job, board *own, uint8_t *uses, uint32_t moves)
{
    for (mz_cell cell = 0; cell < mz_cell_count(job); cell++)
        uses[cell] = own->clues[cell] = 0;
    mz_cell cell = job->start;
    uses[cell] = ON_ROUTE;
    for (uint32_t move = 1; cell != job->goal && cell != MZ_NONE; move++)
        cell = extend_route(job, own, uses, cell, move >= moves);
    return cell == job->goal;
}

/* A random one of the clues that lead somewhere, and least often to the route. */
static inline void give_clue(mz_job *job, board *own, const uint8_t *uses, mz_cell cell)
{
    uint32_t least = UINT32_MAX;
    for (uint32_t clue = 1; clue <= own->clue_count; clue++) {
        uint32_t count = own->landings(own, cell, clue), cost = mz_below(job, 1024);
        cost += 1024 * count_landings_on(own, count, uses);
        if (count > 0 && cost < least) {
            least = cost;
            own->clues[cell] = (uint8_t)clue;
        }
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

    uint8_t *uses = mz_scratch(job, cells, sizeof *uses);
    for (uint32_t left = ROUTES_TRIED; left > 0; left--) {
        if (lay_route(job, own, uses, own->wanted_moves * left / ROUTES_TRIED))
            break;
    }
    for (mz_cell cell = 0; cell < cells; cell++) {
        if (own->clues[cell] == 0 && cell != job->goal)
            give_clue(job, own, uses, cell);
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
    uint32_t alike = 0, moves = 3 * own->wanted_moves / 4;
    verdict->flaws += 60 * shortfall(verdict->length - 1, moves) / (moves + 1);
    verdict->flaws += own->landings(own, job->start, own->clues[job->start]) < 2;
    MZ_EACH_EDGE (edge, job->graph) {
        mz_pair cells = mz_edge_cells(job->graph, edge);
        alike += own->clues[cells.a] == own->clues[cells.b];
    }
    verdict->flaws += 100 * shortfall(job->graph->edge_count / 3, alike) / job->graph->edge_count;
}

#endif
