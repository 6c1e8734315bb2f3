#include "solver.h"

#include "core/base/limits.h"

#include <math.h>

enum { READING_COST = 90 * MZ_DEGREE_COST, LONGEST_LOOK = 5 };

/* Counting routes that enter no cell twice may take very long, so it stops at this many. */
enum { MANY_RIVALS = 200 };

/* How the solver first came to a state. */
typedef struct mz_arrival {
    uint32_t place;  /* its index on the answer, or MZ_NONE */
    uint32_t parent; /* MZ_NONE if it has not been found */
    uint32_t fork;   /* the index at which its branch leaves the answer */
    mz_edge via;
    int turn;        /* made in the parent */
    uint32_t cost;   /* of the move to it */
    uint32_t chance; /* that its branch is entered */
    uint32_t height; /* of the tree beneath it */
} mz_arrival;

/* A state on the way of a depth-first search, and its next move. */
typedef struct mz_frame {
    uint32_t state, next;
} mz_frame;

static bool has_trait(const mz_solver *solver, uint32_t trait)
{
    return solver->states->work->plugin->traits & trait;
}

static mz_cell cell_of(const mz_solver *solver, uint32_t state)
{
    return solver->states->list[state].cell;
}

void mz_solver_open(mz_solver *solver, mz_states *states)
{
    mz_work *work = states->work;
    mz_job *job = &work->job;
    uint32_t cells = job->graph->cell_count;
    *solver = (mz_solver){.states = states};
    mz_work_insist(work, mz_read_directions(&work->scratch, &solver->directions, work->maze->grid));
    solver->path = mz_scratch(job, states->limit, sizeof *solver->path);
    solver->visits = mz_scratch(job, states->limit, sizeof *solver->visits);
    solver->order = mz_scratch(job, states->limit, sizeof *solver->order);
    solver->stack = mz_scratch(job, cells, sizeof *solver->stack);
    solver->entered = mz_scratch(job, cells, sizeof *solver->entered);
    solver->centers = mz_scratch(job, cells, sizeof *solver->centers);
    for (mz_cell cell = 0; has_trait(solver, MZ_LEAPS) && cell < cells; cell++)
        solver->centers[cell] = mz_position_of(job, cell);
}

/* ---- The cost of a move ---- */

static mz_position leap(const mz_solver *solver, uint32_t from, uint32_t to)
{
    mz_position a = solver->centers[cell_of(solver, from)],
                b = solver->centers[cell_of(solver, to)];
    return (mz_position){.x = b.x - a.x, .y = b.y - a.y};
}

/* Below 2^52 the floor of a double's square root is exact. */
static uint32_t cells_crossed(const mz_solver *solver, uint32_t from, mz_move move)
{
    if (move.edge != MZ_NONE)
        return 1;
    mz_position way = leap(solver, from, move.to);
    return ((uint32_t)sqrt((double)(way.x * way.x + way.y * way.y)) + 512) / 1024;
}

/* A leap must be traced to see that it lands somewhere known. Long ones share their line with
 * shorter ones, so only the first cells count. */
static uint64_t cost_of_looking(const mz_solver *solver, uint32_t from, mz_move move)
{
    uint64_t cells = cells_crossed(solver, from, move);
    return MZ_STEP_COST * (cells < LONGEST_LOOK ? cells : LONGEST_LOOK);
}

/* Notes a move to a state, with its cost. */
static void arrive(mz_solver *solver, uint32_t from, mz_move move)
{
    const mz_arrival *before = &solver->visits[from];
    mz_arrival *visit = &solver->visits[move.to];
    visit->parent = from;
    visit->via = move.edge;
    visit->turn = move.edge == MZ_NONE
                      ? MZ_NO_TURN
                      : mz_turn(&solver->directions, cell_of(solver, from), before->via, move.edge);
    int bend = mz_bend(&solver->directions, before->turn, visit->turn);
    visit->cost =
        MZ_STEP_COST * cells_crossed(solver, from, move) + MZ_DEGREE_COST * (uint32_t)bend;
    visit->cost += has_trait(solver, MZ_OPEN_BOARD) ? READING_COST : 0;
}

/* ---- Wrong branches ---- */

/* The branch that is being searched. */
typedef struct branch {
    uint32_t fork; /* MZ_NONE from a false entrance */
    uint32_t chance;
} branch;

static void discover(mz_solver *solver, uint32_t from, mz_move move, branch own)
{
    mz_arrival *visit = &solver->visits[move.to];
    arrive(solver, from, move);
    visit->fork = own.fork;
    visit->chance = own.chance;
    visit->height = 1;
    solver->order[solver->found++] = move.to;

    mz_cell cell = cell_of(solver, move.to), before = cell_of(solver, from);
    if (solver->fork && solver->fork[cell] == MZ_NONE) {
        solver->fork[cell] = solver->fork[before];
        solver->depth[cell] = solver->depth[before] + 1;
    }
}

static bool is_new(const mz_solver *solver, uint32_t state)
{
    return solver->visits[state].place == MZ_NONE && solver->visits[state].parent == MZ_NONE;
}

/* Another route without a repeated state exists exactly if some branch rejoins the answer further
 * on. A state that an earlier branch has found needs no second look. */
static void try_move(mz_solver *solver, uint32_t from, mz_move move, branch own)
{
    uint32_t place = solver->visits[move.to].place;
    bool rejoins = place != MZ_NONE && (own.fork == MZ_NONE || place > own.fork);
    if (rejoins || mz_state_is_goal(solver->states, move.to))
        solver->rivals++;
    else if (is_new(solver, move.to))
        discover(solver, from, move, own);
    else if (move.edge == MZ_NONE)
        solver->metrics.effort += cost_of_looking(solver, from, move) * own.chance / MZ_EVEN_CHANCE;
}

/* Searches breadth first, from the states that were found since the count was `next`. */
static void flood(mz_solver *solver, uint32_t next)
{
    for (; next < solver->found; next++) {
        uint32_t state = solver->order[next];
        branch own = {solver->visits[state].fork, solver->visits[state].chance};
        MZ_EACH_MOVE (move, solver->moves, state)
            try_move(solver, state, *move, own);
    }
}

/* Tries every route on from a move that enters no cell twice. With no branch it stops at the first
 * that reaches the goal, and returns how many states of it are on the stack. */
static uint32_t try_routes(mz_solver *solver, uint32_t from, mz_move move, const branch *own)
{
    const mz_moves *moves = solver->moves;
    uint32_t height = 0;
    do {
        if (!solver->entered[cell_of(solver, move.to)]) {
            solver->stack[height++] = (mz_frame){move.to, moves->first[move.to]};
            solver->entered[cell_of(solver, move.to)] = true;
            bool arrives = mz_state_is_goal(solver->states, move.to);
            if (arrives && !own)
                return height;
            solver->rivals += arrives;
            if (own && is_new(solver, move.to))
                discover(solver, from, move, *own);
        }
        /* A search that is cut short proves nothing. */
        if (++solver->trial_steps > MZ_MAX_ROUTE_STEPS)
            solver->rivals = MANY_RIVALS;
        for (; height > 0; height--) {
            mz_frame *top = &solver->stack[height - 1];
            if (top->next < moves->first[top->state + 1] && solver->rivals < MANY_RIVALS) {
                from = top->state;
                move = moves->list[top->next++];
                break;
            }
            solver->entered[cell_of(solver, top->state)] = false;
        }
    } while (height > 0);
    return 0;
}

static void try_wrong_moves(mz_solver *solver, uint32_t index)
{
    uint32_t state = solver->path[index], right = solver->path[index + 1], first = solver->found;
    mz_cell cell = cell_of(solver, state), goal = cell_of(solver, solver->path[solver->length - 1]);
    solver->entered[cell] = true;
    MZ_EACH_MOVE (move, solver->moves, state) {
        if (move->to == right || (move->edge != MZ_NONE && solver->visits[move->to].place < index))
            continue;
        branch own = {index,
                      mz_wrong_turn_chance(solver->directions.grid, cell, goal,
                                           cell_of(solver, move->to), cell_of(solver, right))};
        if (has_trait(solver, MZ_NO_CELL_TWICE))
            try_routes(solver, state, *move, &own);
        else
            try_move(solver, state, *move, own);
    }
    if (!has_trait(solver, MZ_NO_CELL_TWICE))
        flood(solver, first);
}

/* Each is as likely to be tried before the right one as after it. */
static void try_false_entrances(mz_solver *solver, const uint32_t *entrances)
{
    const mz_work *work = solver->states->work;
    for (uint32_t at = 0; at < work->entrance_count; at++) {
        uint32_t state = entrances[at], first = solver->found;
        if (!is_new(solver, state)) {
            solver->rivals += state != solver->path[0] && solver->visits[state].place != MZ_NONE;
            continue;
        }
        solver->visits[state] = (mz_arrival){.place = MZ_NONE,
                                             .parent = state,
                                             .fork = MZ_NONE,
                                             .via = MZ_NONE,
                                             .turn = MZ_NO_TURN,
                                             .chance = MZ_EVEN_CHANCE};
        solver->order[solver->found++] = state;
        solver->fork[work->entrances[at]] = solver->length + at;
        solver->depth[work->entrances[at]] = 0;
        flood(solver, first);
    }
}

/* Adds what is too deep to be seen at a glance. Each state was found after its parent. */
static void weigh_branches(mz_solver *solver)
{
    uint32_t glance = has_trait(solver, MZ_OPEN_BOARD) ? 0 : MZ_GLANCE, last_fork = MZ_NONE;
    uint64_t sum = 0;
    for (uint32_t at = solver->found; at-- > 0;) {
        const mz_arrival *visit = &solver->visits[solver->order[at]];
        mz_arrival *parent = &solver->visits[visit->parent];
        if (parent->height <= visit->height)
            parent->height = visit->height + 1;
        if (visit->height <= glance)
            continue;
        sum += (uint64_t)visit->cost * visit->chance;
        solver->metrics.decisions += visit->fork != last_fork && visit->fork != MZ_NONE;
        last_fork = visit->fork;
    }
    solver->metrics.effort += sum / MZ_EVEN_CHANCE;
}

/* ---- The answer ---- */

static void forget_visits(mz_solver *solver)
{
    for (uint32_t state = 0; state < solver->states->count; state++)
        solver->visits[state].place = solver->visits[state].parent = MZ_NONE;
    for (mz_cell cell = 0; cell < solver->states->work->job.graph->cell_count; cell++)
        solver->entered[cell] = false;
    solver->states->spent_steps += solver->states->count + solver->trial_steps;
    solver->found = solver->rivals = 0;
    solver->trial_steps = 0;
}

static void reverse_path(mz_solver *solver)
{
    for (uint32_t low = 0, high = solver->length - 1; low < high; low++, high--) {
        uint32_t state = solver->path[low];
        solver->path[low] = solver->path[high];
        solver->path[high] = state;
    }
}

/* The list is in breadth-first order, so the first move to each state lies on a shortest route. */
static void find_shortest(mz_solver *solver)
{
    uint32_t state = 0;
    for (; !mz_state_is_goal(solver->states, state); state++) {
        if (state + 1 == solver->states->count)
            return;
        MZ_EACH_MOVE (move, solver->moves, state) {
            if (solver->visits[move->to].parent == MZ_NONE)
                solver->visits[move->to].parent = state;
        }
    }
    for (; state != 0; state = solver->visits[state].parent)
        solver->path[solver->length++] = state;
    solver->path[solver->length++] = 0;
    reverse_path(solver);
}

bool mz_find_answer(mz_solver *solver)
{
    mz_states *states = solver->states;
    mz_states_clear(states);
    mz_states_explore(states, states->work->job.start);
    forget_visits(solver);
    solver->moves = &states->forward;
    solver->length = 0;
    if (has_trait(solver, MZ_NO_CELL_TWICE)) {
        solver->length = try_routes(solver, 0, (mz_move){0, MZ_NONE}, NULL);
        for (uint32_t index = 0; index < solver->length; index++)
            solver->path[index] = solver->stack[index].state;
    } else {
        find_shortest(solver);
    }
    return solver->length > 0;
}

static bool turns_at(const mz_solver *solver, uint32_t index)
{
    const uint32_t *path = solver->path;
    const mz_arrival *next = &solver->visits[path[index + 1]];
    if (next->via != MZ_NONE || index == 0)
        return mz_bend(&solver->directions, solver->visits[path[index]].turn, next->turn) >=
               MZ_LEAST_TURN;
    mz_position in = leap(solver, path[index - 1], path[index]);
    mz_position out = leap(solver, path[index], path[index + 1]);
    return 2 * llabs(in.x * out.y - in.y * out.x) >= in.x * out.x + in.y * out.y;
}

/* Marks the answer's states, and measures the route itself. */
static void follow_path(mz_solver *solver)
{
    mz_route_metrics *metrics = &solver->metrics;
    forget_visits(solver);
    *metrics = (mz_route_metrics){0};
    solver->steps = 0;
    solver->visits[solver->path[0]] = (mz_arrival){.via = MZ_NONE, .turn = MZ_NO_TURN};
    for (uint32_t index = 0, straight = 0; index + 1 < solver->length; index++) {
        uint32_t state = solver->path[index], next = solver->path[index + 1];
        const mz_move *move = &solver->moves->list[solver->moves->first[state]];
        while (move->to != next)
            move++;
        arrive(solver, state, *move);
        solver->visits[next].place = index + 1;

        uint32_t steps = cells_crossed(solver, state, *move);
        bool turns = turns_at(solver, index);
        solver->steps += steps;
        metrics->effort += solver->visits[next].cost;
        metrics->turns += turns;
        straight = turns ? steps : straight + steps;
        if (straight > metrics->longest_straight)
            metrics->longest_straight = straight;
    }
}

static void try_branches(mz_solver *solver)
{
    for (uint32_t index = 0; index + 1 < solver->length; index++)
        try_wrong_moves(solver, index);
    weigh_branches(solver);
}

void mz_walk_forward(mz_solver *solver)
{
    const mz_work *work = solver->states->work;
    uint32_t entrances[MZ_MAX_ENTRANCES] = {0};
    for (uint32_t at = 0; at < work->entrance_count; at++)
        entrances[at] = mz_states_explore(solver->states, work->entrances[at]);
    follow_path(solver);
    for (mz_cell cell = 0; cell < work->job.graph->cell_count; cell++) {
        solver->fork[cell] = MZ_NONE;
        solver->depth[cell] = 0;
    }
    for (uint32_t index = solver->length; index-- > 0;)
        solver->fork[cell_of(solver, solver->path[index])] = index;
    try_false_entrances(solver, entrances);
    try_branches(solver);
}

void mz_walk_backward(mz_solver *solver)
{
    mz_states_reverse(solver->states);
    reverse_path(solver);
    solver->moves = &solver->states->backward;
    solver->fork = solver->depth = NULL;
    follow_path(solver);
    try_branches(solver);
}
