/* Rules: the plugins that make a maze into a puzzle of some kind.
 *
 * A solver's state is a cell and a number that it carries, such as the keys it holds. It sets out
 * from the start with 0. A rule lists the moves from a state, and the host searches the states. A
 * puzzle is sound if one route alone leads to the goal without repeating a state, and that route is
 * longer than the shortest way through the passages, or by some leap gets no farther from the
 * start.
 *
 * The host calls the descriptor's functions in this order, all with one job:
 *
 *   run     sets up a first puzzle, which need not be sound, and keeps it in job->puzzle
 *   change  alters one thing at random. The host searches the states, by `moves`, and has `review`
 *           add the rule's own objections. It undoes a change that makes the puzzle worse, and
 *           goes on until that is sound and as hard as was asked
 *   show    puts the items of a sound puzzle, and keeps its members
 *
 * Only `run` and `moves` are needed. The grid is flat, with no seam or pinned passage. The maze has
 * a route and no loop, or with MZ_OPEN_BOARD no inner wall. The host also undoes a change that cuts
 * cells off, or that takes the last wall from a corner and so makes a loop that cannot be seen. */
#ifndef MAZEFOLIO_RULE_H
#define MAZEFOLIO_RULE_H

#include "walk.h"

/* What the search of a puzzle found. It belongs to the host, and only ever grows at the end. */
typedef struct mz_verdict {
    /* For `review` to add to. A puzzle with a fault is not sound. Flaws only make it less good, and
     * each weighs as much as a miss of 1% in effort. */
    uint32_t faults, flaws;

    const mz_cell *answer; /* a route that obeys the rule */
    uint32_t length;       /* in cells; 0 if there is none, and then `review` is not called */

    /* By cell: the index in the answer at which the way to it branches off, and how many moves it
     * lies from there. The fork of a cell out of reach is MZ_NONE, and that of one behind a false
     * entrance is `length` plus the entrance's index. */
    const uint32_t *fork, *depth;
} mz_verdict;

/* ---- For `run` ---- */

/* Says that a solver carries a number below `count`, and must come to the goal with `wanted`, or
 * with any if that is MZ_NONE. It refuses more than a million states. */
static inline void mz_carry(mz_job *job, uint32_t count, uint32_t wanted)
{
    job->host->carry(job, count, wanted);
}

/* Says that with these options, more cells than this add nothing. The host then chooses no larger
 * size, though a user may. */
static inline void mz_cap_size(mz_job *job, uint32_t cells)
{
    job->host->cap_size(job, cells);
}

/* As mz_scratch, for memory that is put back, as the passages are, when a change is undone. */
static inline void *mz_undoable(mz_job *job, size_t count, size_t size)
{
    return job->host->undoable(job, count, size);
}

/* Offers the solver a way in at a cell of the outer border, of at most 8. The start must be among
 * them. A puzzle with several needs no answer longer than the shortest way. */
static inline void mz_offer_entrance(mz_job *job, mz_cell cell)
{
    job->host->offer_entrance(job, cell);
}

/* ---- For `moves` ---- */

/* Allows a move to a cell, after which the solver carries this. Unless the rule has MZ_LEAPS, a
 * passage must lead there. */
static inline void mz_allow(mz_job *job, mz_cell to, uint32_t carried)
{
    job->host->allow(job, to, carried);
}

/* ---- For `run` and `change` ---- */

/* Opens a random wall, and returns the length of the loop that this makes, or 0 if it found no wall
 * to open. Until the next call, `loop` has the loop's cells and edges in no order, but for the new
 * passage, which is first. A way from one entrance to another counts as a loop. */
static inline uint32_t mz_open_loop(mz_job *job, const mz_step **loop)
{
    return job->host->open_loop(job, loop);
}

/* Opens a wall, and closes another passage of its loop. Returns that, or MZ_NONE. */
static inline mz_edge mz_move_wall(mz_job *job)
{
    const mz_step *loop;
    uint32_t length = mz_open_loop(job, &loop);
    if (length < 2)
        return MZ_NONE;
    mz_edge closed = loop[1 + mz_below(job, length - 1)].edge;
    mz_close(job, closed);
    return closed;
}

/* ---- For `show`. Members are saved with the puzzle, so that other programs can read it. ---- */

/* MZ_NONE stands for no cell. */
static inline void mz_keep_cells(mz_job *job, const char *name, const mz_cell *cells,
                                 uint32_t count)
{
    job->host->keep(job, name, MZ_MEMBER_CELLS, cells, count);
}

/* `cells` has two for each of the `count` pairs. */
static inline void mz_keep_pairs(mz_job *job, const char *name, const mz_cell *cells,
                                 uint32_t count)
{
    job->host->keep(job, name, MZ_MEMBER_PAIRS, cells, count);
}

static inline void mz_keep_numbers(mz_job *job, const char *name, const double *numbers,
                                   uint32_t count)
{
    job->host->keep(job, name, MZ_MEMBER_NUMBERS, numbers, count);
}

static inline void mz_keep_texts(mz_job *job, const char *name, const char *const *texts,
                                 uint32_t count)
{
    job->host->keep(job, name, MZ_MEMBER_TEXTS, texts, count);
}

/* Gives the text that stands for {name} in the instruction. An option's name needs none. */
static inline void mz_fill_in(mz_job *job, const char *name, const char *text)
{
    job->host->keep(job, name, MZ_MEMBER_WORDS, &text, 1);
}

#endif
