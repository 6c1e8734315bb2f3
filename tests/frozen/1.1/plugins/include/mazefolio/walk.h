/* Chance, visits and random steps: the moves that most algorithms are made of.
 *
 * The draws that each function makes are part of every seed, and never change. */
#ifndef MAZEFOLIO_WALK_H
#define MAZEFOLIO_WALK_H

#include "job.h"

#define MZ_NO_STEP MZ_STRUCT(mz_step, MZ_NONE, MZ_NONE)

/* Among no more cells or edges than this, fetching memory early costs more than it saves. */
#define MZ_CACHED_ITEMS 200000

/* A number from 0 to bound - 1. The bound is at least 1. */
static inline uint32_t mz_below(mz_job *job, uint32_t bound)
{
    return mz_random_below(&job->random, bound);
}

/* A share from 0 to 1 as a whole number out of 2^32, so that no rounding decides a passage. */
typedef uint64_t mz_chance;

static inline mz_chance mz_chance_of(double share)
{
    return (mz_chance)(share * 4294967296.0);
}

static inline bool mz_happens(mz_job *job, mz_chance chance)
{
    return mz_random_bits(&job->random) >> 32 < chance;
}

/* 64 bits, each set with this chance. Every binary digit of the chance takes one draw. */
static inline uint64_t mz_coins(mz_job *job, mz_chance chance)
{
    if (chance == 0 || chance >> 32)
        return chance ? UINT64_MAX : 0;
    uint64_t coins = 0;
    for (int digit = __builtin_ctzll(chance); digit < 32; digit++) {
        uint64_t bits = mz_random_bits(&job->random);
        coins = chance >> digit & 1 ? coins | bits : coins & bits;
    }
    return coins;
}

/* A random number that is always the same for one salt and id. */
static inline uint32_t mz_hash(uint64_t salt, uint64_t id)
{
    mz_random random = {salt + id * UINT64_C(0x9e3779b97f4a7c15)};
    return (uint32_t)(mz_random_bits(&random) >> 32);
}

/* What mz_below would most likely give after `skipped` other draws. It draws nothing, and is for
 * guessing which memory to fetch early. */
static inline uint32_t mz_foresee(const mz_job *job, uint32_t skipped, uint32_t bound)
{
    return (uint32_t)((uint64_t)mz_hash(job->random.state, skipped) * bound >> 32);
}

/* As `first ? a : b` but with no branch, which a processor would guess wrong half the time. */
static inline uint32_t mz_either(bool first, uint32_t a, uint32_t b)
{
    return b ^ ((a ^ b) & (0U - first));
}

/* Takes a random item out of a bag that is not empty. */
static inline uint32_t mz_draw(mz_job *job, uint32_t *items, uint32_t *count)
{
    uint32_t index = mz_below(job, *count), item = items[index];
    items[index] = items[--*count];
    return item;
}

/* Shuffles cells or edges. */
static inline void mz_shuffle(mz_job *job, uint32_t *items, uint32_t count)
{
    for (uint32_t index = 1; index < count; index++) {
        if (index > MZ_CACHED_ITEMS && count - index > 32)
            __builtin_prefetch(items + mz_foresee(job, 32, index + 33), 1);
        uint32_t other = mz_below(job, index + 1);
        uint32_t item = items[index];
        items[index] = items[other];
        items[other] = item;
        mz_poll(job);
    }
}

static inline uint32_t mz_cell_count(const mz_job *job)
{
    return job->graph->cell_count;
}

static inline mz_cell mz_random_cell(mz_job *job)
{
    return mz_below(job, mz_cell_count(job));
}

/* Every cell has one flag for the plugin's own use, at first clear. */
static inline bool mz_visited(const mz_job *job, mz_cell cell)
{
    return job->visited[cell];
}

static inline void mz_visit(mz_job *job, mz_cell cell)
{
    job->visited[cell] = true;
}

static inline void mz_unvisit(mz_job *job, mz_cell cell)
{
    job->visited[cell] = false;
}

static inline void mz_set_visited(mz_job *job, mz_cell cell, bool visited)
{
    job->visited[cell] = visited;
}

/* Starts fetching what a step from this cell, if it is not MZ_NONE, will need. It pays after a jump
 * across a large grid. */
MZ_INLINE void mz_expect_cell(const mz_job *job, mz_cell cell)
{
    const mz_graph *graph = job->graph;
    if (!graph->directions)
        return;
    cell += cell == MZ_NONE;
    mz_cell above = cell < graph->columns ? cell : cell - graph->columns;
    __builtin_prefetch(job->visited + cell);
    __builtin_prefetch(job->visited + above);
    __builtin_prefetch(job->visited + cell + graph->columns);
    __builtin_prefetch(graph->directions + cell);
    __builtin_prefetch(job->open + cell / 16, 1);
    __builtin_prefetch(job->open + above / 16, 1);
}

/* For helpers: starts fetching the memory so many bytes before and after an address. It need not
 * exist, which is why this does not add to the pointer. */
MZ_INLINE void mz_expect_around(const void *middle, uintptr_t bytes)
{
    __builtin_prefetch((const void *)((uintptr_t)middle - bytes));
    __builtin_prefetch((const void *)((uintptr_t)middle + bytes));
}

/* Starts fetching what a walk through this cell, which must have a step, may soon need. It pays
 * on a large table. There a cell's first step mostly leads a row back, and nearby rows are laid out
 * alike. */
MZ_INLINE void mz_expect_surroundings(const mz_job *job, mz_cell cell)
{
    const mz_graph *graph = job->graph;
    if (graph->directions || graph->cell_count <= MZ_CACHED_ITEMS)
        return;
    const mz_step *steps = graph->steps + graph->first_step[cell];
    uintptr_t row = (uintptr_t)cell - steps->to, row_of_steps = row * mz_degree(graph, cell);
    mz_expect_around(steps, 16 * sizeof *steps);
    mz_expect_around(steps, row_of_steps * sizeof *steps);
    mz_expect_around(steps, 2 * row_of_steps * sizeof *steps);
    mz_expect_around(steps, 3 * row_of_steps * sizeof *steps);
    mz_expect_around(steps, 5 * row_of_steps * sizeof *steps);
    mz_expect_around(graph->first_step + cell, 3 * row * sizeof *graph->first_step);
}

/* A way is the number of one of a cell's steps, from 0 in the order of MZ_EACH_STEP. */
static inline mz_step mz_follow(const mz_job *job, mz_cell cell, uint32_t way)
{
    const mz_graph *graph = job->graph;
    if (!graph->directions)
        return graph->steps[graph->first_step[cell] + way];
    mz_step offset = job->ways[graph->directions[cell]][way];
    return MZ_STRUCT(mz_step, cell + offset.to, 4 * cell + offset.edge);
}

/* The cell must have a step, as each does in a generator's graph of two cells or more. */
static inline uint32_t mz_random_way(mz_job *job, mz_cell cell)
{
    const mz_graph *graph = job->graph;
    if (!graph->directions)
        return mz_below(job, mz_degree(graph, cell));
    /* Drawing again at a border lets the processor draw ahead, before it knows the cell. */
    uint32_t way;
    do
        way = mz_below(job, graph->max_degree);
    while (MZ_RARELY(way >= job->way_counts[graph->directions[cell]]));
    return way;
}

static inline mz_step mz_random_step(mz_job *job, mz_cell cell)
{
    return mz_follow(job, cell, mz_random_way(job, cell));
}

/* The way by which a walk last left each cell, in as little memory as the degrees allow. */
typedef struct mz_trail {
    void *ways;
    bool wide;
} mz_trail;

static inline mz_trail mz_new_trail(mz_job *job)
{
    bool wide = job->graph->max_degree > UINT16_MAX;
    size_t size = wide ? sizeof(uint32_t) : sizeof(uint16_t);
    return MZ_STRUCT(mz_trail, mz_scratch(job, mz_cell_count(job), size), wide);
}

static inline void mz_note_way(mz_trail trail, mz_cell cell, uint32_t way)
{
    if (trail.wide)
        ((uint32_t *)trail.ways)[cell] = way;
    else
        ((uint16_t *)trail.ways)[cell] = (uint16_t)way;
}

/* A random step, noted in the trail. */
static inline mz_step mz_wander(mz_job *job, mz_trail trail, mz_cell cell)
{
    uint32_t way = mz_random_way(job, cell);
    mz_note_way(trail, cell, way);
    return mz_follow(job, cell, way);
}

/* For helpers: as mz_roam from an inner cell of a square lattice, but it stops at the border too.
 * Such cells are all alike, so the walk need not wait to learn each one's ways. It works on copies
 * of the job's members, which can stay in registers. */
MZ_INLINE mz_step mz_roam_inner_squares(mz_job *job, const mz_trail *trail, mz_cell cell,
                                        bool visited)
{
    const mz_job own = *job;
    const uint8_t *directions = own.graph->directions;
    const mz_step *offsets = own.ways[0x55];
    mz_random random = own.random;
    uint32_t way;
    do {
        way = (uint32_t)(mz_random_bits(&random) >> 62);
        if (trail)
            mz_note_way(MZ_STRUCT(mz_trail, trail->ways, false), cell, way);
        cell += offsets[way].to;
    } while (mz_visited(&own, cell) != visited && directions[cell] == 0x55 &&
             !mz_wants_attention(&own));
    job->random = random;
    return MZ_STRUCT(mz_step, cell, 4 * (cell - offsets[way].to) + offsets[way].edge);
}

/* For helpers: the loop of mz_roam. */
MZ_INLINE mz_step mz_roam_over(mz_job *job, const mz_trail *trail, mz_cell cell, bool visited,
                               bool squares)
{
    for (;;) {
        mz_step step;
        if (squares && !MZ_RARELY(job->graph->directions[cell] != 0x55))
            step = mz_roam_inner_squares(job, trail, cell, visited);
        else
            step = trail ? mz_wander(job, *trail, cell) : mz_random_step(job, cell);
        cell = step.to;
        if (mz_visited(job, cell) == visited || MZ_RARELY(mz_wants_attention(job)))
            return step;
    }
}

/* Takes random steps until one reaches a cell whose flag is as given, and returns the last. They
 * are noted in the trail, unless that is NULL. It stops after any step while the host wants to hear
 * of events, so call it in a loop that has one. */
MZ_INLINE mz_step mz_roam(mz_job *job, const mz_trail *trail, mz_cell cell, bool visited)
{
    if (!job->graph->directions)
        return mz_roam_over(job, trail, cell, visited, false);
    if (job->graph->max_degree == 4)
        return mz_roam_over(job, trail, cell, visited, true);
    return mz_roam_over(job, trail, cell, visited, false);
}

/* The step last noted for a cell. */
static inline mz_step mz_retrace(const mz_job *job, mz_trail trail, mz_cell cell)
{
    uint32_t way = trail.wide ? ((uint32_t *)trail.ways)[cell] : ((uint16_t *)trail.ways)[cell];
    return mz_follow(job, cell, way);
}

/* For helpers: a random step among some of a lattice cell's directions, or MZ_NO_STEP. */
static inline mz_step mz_lattice_choose(mz_job *job, mz_cell cell, unsigned directions)
{
    if (!directions)
        return MZ_NO_STEP;
    mz_step offset = job->ways[directions][mz_below(job, job->way_counts[directions])];
    return MZ_STRUCT(mz_step, cell + offset.to, 4 * cell + offset.edge);
}

/* For helpers: the directions in which a lattice cell has a visited neighbour, or an unvisited
 * one. Looking all ways at once costs less than a branch for each. */
static inline unsigned mz_lattice_seen(const mz_job *job, mz_cell cell, bool visited)
{
    const bool *here = job->visited + cell;
    const bool *above = here - job->graph->columns, *below = here + job->graph->columns;
    unsigned seen = (unsigned)(here[1] << MZ_EAST | below[0] << MZ_SOUTH | here[-1] << MZ_WEST |
                               above[0] << MZ_NORTH);
    unsigned directions = job->graph->directions[cell];
    if (directions & 0xaa)
        seen |= (unsigned)(below[1] << MZ_SOUTH_EAST | below[-1] << MZ_SOUTH_WEST |
                           above[-1] << MZ_NORTH_WEST | above[1] << MZ_NORTH_EAST);
    return directions & (visited ? seen : ~seen);
}

/* For helpers: a random one of at most four steps, among those to a cell whose flag is as given.
 * The ways are a set of bits, so no branch depends on which they are. */
MZ_INLINE mz_step mz_choose_among_few(mz_job *job, const mz_step *steps, uint32_t degree,
                                      bool visited)
{
    /* By set: its size, and its members from the lowest up, at two bits each. */
    static const uint8_t sizes[16] = {0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4};
    static const uint8_t members[16] = {0x00, 0x00, 0x01, 0x04, 0x02, 0x08, 0x09, 0x24,
                                        0x03, 0x0c, 0x0d, 0x34, 0x0e, 0x38, 0x39, 0xe4};
    unsigned seen = 0;
#pragma GCC unroll 4
    for (uint32_t way = 0; way < degree; way++)
        seen |= (unsigned)mz_visited(job, steps[way].to) << way;
    unsigned ways = visited ? seen : seen ^ ((1U << degree) - 1);
    return ways ? steps[members[ways] >> 2 * mz_below(job, sizes[ways]) & 3] : MZ_NO_STEP;
}

/* For helpers: a random step to a cell whose flag is as given. */
MZ_INLINE mz_step mz_step_by_flag(mz_job *job, mz_cell cell, bool visited)
{
    const mz_graph *graph = job->graph;
    if (graph->directions)
        return mz_lattice_choose(job, cell, mz_lattice_seen(job, cell, visited));
    const mz_step *steps = graph->steps + graph->first_step[cell];
    uint32_t degree = mz_degree(graph, cell), count = 0;
    if (degree == 4)
        return mz_choose_among_few(job, steps, 4, visited);
    if (degree == 3)
        return mz_choose_among_few(job, steps, 3, visited);
    for (uint32_t way = 0; way < degree; way++)
        count += mz_visited(job, steps[way].to) == visited;
    if (count == 0)
        return MZ_NO_STEP;
    for (uint32_t left = mz_below(job, count) + 1; left > 0; steps++)
        left -= mz_visited(job, steps->to) == visited;
    return steps[-1];
}

/* A random step to an unvisited cell, or MZ_NO_STEP. */
MZ_INLINE mz_step mz_step_to_unvisited(mz_job *job, mz_cell cell)
{
    return mz_step_by_flag(job, cell, false);
}

/* A random step to a visited cell, or MZ_NO_STEP. */
MZ_INLINE mz_step mz_step_to_visited(mz_job *job, mz_cell cell)
{
    return mz_step_by_flag(job, cell, true);
}

#endif
