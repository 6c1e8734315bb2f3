/* The graph of a puzzle's states, as the rule's `moves` gives it. */
#ifndef MZ_STATES_H
#define MZ_STATES_H

#include "core/host/work.h"

typedef struct mz_state {
    mz_cell cell;
    uint32_t carried;
} mz_state;

/* States go by their index in the list. */
typedef struct mz_move {
    uint32_t to;
    mz_edge edge; /* MZ_NONE for a leap */
} mz_move;

typedef struct mz_moves {
    uint32_t *first; /* by state, and one more: indices into the list */
    mz_move *list;
    uint32_t count, room;
} mz_moves;

typedef struct mz_states {
    mz_work *work;
    uint32_t carried_limit, wanted; /* as given to mz_carry */
    uint32_t limit;                 /* how many there could be */

    /* The start's is first, and those that it leads to follow, the nearest first. */
    mz_state *list;
    uint32_t count;
    mz_moves forward, backward;

    uint32_t *index_of;   /* by cell x carried_limit + carried: 1 + the index, or 0 */
    uint32_t *last_from;  /* by state: 1 + the last state with a move to it */
    bool *is_carried;     /* by carried number, while the list is being completed */
    uint32_t asked;       /* how many have had their moves listed */
    bool listening;       /* `moves` is being called */
    uint64_t spent_steps; /* on all searches so far */
} mz_states;

/* Takes the memory, once the rule has said what is carried. */
void mz_states_open(mz_states *states);

/* Forgets all states. */
void mz_states_clear(mz_states *states);

/* Adds all that can be reached by setting out from a cell, and returns the index of the first. */
uint32_t mz_states_explore(mz_states *states, mz_cell from);

/* Adds those that a solver who works back from the goal may meet: every cell, with each number that
 * is carried anywhere. Then fills in the backward moves. */
void mz_states_reverse(mz_states *states);

/* What mz_allow does. */
void mz_states_allow(mz_states *states, mz_cell to, uint32_t carried);

/* A route ends there, so no move leads on. */
static inline bool mz_state_is_goal(const mz_states *states, uint32_t index)
{
    mz_state state = states->list[index];
    return state.cell == states->work->job.goal &&
           (states->wanted == MZ_NONE || state.carried == states->wanted);
}

/* Runs its body with `move` pointing at each move from a state. */
#define MZ_EACH_MOVE(move, moves, state)                                \
    for (const mz_move *(move) = (moves)->list + (moves)->first[state]; \
         (move) < (moves)->list + (moves)->first[(state) + 1]; (move)++)

#endif
