#include "states.h"

#include "core/base/limits.h"

#include <string.h>

static void make_room(mz_job *job, mz_moves *moves, uint32_t needed)
{
    if (needed <= moves->room)
        return;
    if (needed > MZ_MAX_MOVES)
        mz_refuse(job, "at most 16,000,000 moves among its states; use a smaller maze");
    moves->room = 2 * needed;
    moves->list = mz_resize(job, moves->list, moves->room, sizeof *moves->list);
}

void mz_states_open(mz_states *states)
{
    mz_job *job = &states->work->job;
    uint32_t limit = states->limit = job->graph->cell_count * states->carried_limit;
    states->list = mz_scratch(job, limit, sizeof *states->list);
    states->index_of = mz_scratch(job, limit, sizeof *states->index_of);
    states->last_from = mz_scratch(job, limit, sizeof *states->last_from);
    states->is_carried = mz_scratch(job, states->carried_limit, sizeof *states->is_carried);
    states->forward.first = mz_scratch(job, limit + 1, sizeof(uint32_t));
    states->backward.first = mz_scratch(job, limit + 2, sizeof(uint32_t));
    make_room(job, &states->forward, 1);
    make_room(job, &states->backward, 1);
}

static uint32_t *slot_of(const mz_states *states, mz_state state)
{
    return &states->index_of[state.cell * states->carried_limit + state.carried];
}

void mz_states_clear(mz_states *states)
{
    for (uint32_t index = 0; index < states->count; index++)
        *slot_of(states, states->list[index]) = 0;
    states->count = states->asked = states->forward.count = 0;
}

static uint32_t find_or_add(mz_states *states, mz_state state)
{
    uint32_t *slot = slot_of(states, state);
    if (*slot == 0) {
        states->last_from[states->count] = 0;
        states->list[states->count++] = state;
        *slot = states->count;
    }
    return *slot - 1;
}

static mz_edge passage_to(mz_states *states, mz_cell to)
{
    mz_work *work = states->work;
    MZ_EACH_STEP (step, work->job.graph, states->list[states->asked].cell) {
        if (step.to == to && mz_is_open(&work->job, step.edge))
            return step.edge;
    }
    mz_work_fault(work, "it allowed a move where there is no passage, which only a rule that "
                        "leaps may");
}

void mz_states_allow(mz_states *states, mz_cell to, uint32_t carried)
{
    mz_work *work = states->work;
    if (!states->listening)
        mz_work_fault(work, "it allowed a move outside its function `moves`");
    if (to >= work->job.graph->cell_count)
        mz_work_fault(work, "it allowed a move to cell %u, which does not exist", to);
    if (carried >= states->carried_limit)
        mz_work_fault(work, "its move carries %u, and it said that all is below %u", carried,
                      states->carried_limit);
    mz_edge edge = work->plugin->traits & MZ_LEAPS ? MZ_NONE : passage_to(states, to);
    uint32_t index = find_or_add(states, (mz_state){to, carried});
    if (states->last_from[index] == states->asked + 1)
        return;
    states->last_from[index] = states->asked + 1;
    make_room(&work->job, &states->forward, states->forward.count + 1);
    states->forward.list[states->forward.count++] = (mz_move){index, edge};
}

static void ask_for_moves(mz_states *states)
{
    mz_work *work = states->work;
    uint32_t before = states->asked + states->forward.count;
    states->listening = true;
    for (; states->asked < states->count; states->asked++) {
        mz_state state = states->list[states->asked];
        if (!mz_state_is_goal(states, states->asked))
            work->plugin->moves(&work->job, state.cell, state.carried);
        states->forward.first[states->asked + 1] = states->forward.count;
    }
    states->listening = false;
    states->spent_steps += states->asked + states->forward.count - before;
}

uint32_t mz_states_explore(mz_states *states, mz_cell from)
{
    uint32_t index = find_or_add(states, (mz_state){from, 0});
    ask_for_moves(states);
    return index;
}

static void complete(mz_states *states)
{
    uint32_t cells = states->work->job.graph->cell_count;
    memset(states->is_carried, 0, states->carried_limit * sizeof *states->is_carried);
    for (uint32_t index = 0, reached = states->count; index < reached; index++) {
        uint32_t carried = states->list[index].carried;
        for (mz_cell cell = 0; !states->is_carried[carried] && cell < cells; cell++)
            find_or_add(states, (mz_state){cell, carried});
        states->is_carried[carried] = true;
    }
    ask_for_moves(states);
}

/* A counting sort of the moves by where they lead. */
void mz_states_reverse(mz_states *states)
{
    complete(states);
    const mz_moves *forward = &states->forward;
    mz_moves *backward = &states->backward;
    make_room(&states->work->job, backward, forward->count);
    uint32_t *next = backward->first + 1;
    memset(backward->first, 0, (states->count + 2) * sizeof *backward->first);
    for (uint32_t at = 0; at < forward->count; at++)
        next[forward->list[at].to + 1]++;
    for (uint32_t index = 0; index < states->count; index++)
        next[index + 1] += next[index];
    for (uint32_t index = 0; index < states->count; index++) {
        MZ_EACH_MOVE (move, forward, index)
            backward->list[next[move->to]++] = (mz_move){index, move->edge};
    }
}
