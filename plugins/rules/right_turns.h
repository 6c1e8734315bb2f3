/* A first route with no left turn: ends that allow one, and a maze that is carved round it. */
#ifndef RIGHT_TURNS_H
#define RIGHT_TURNS_H

#include "headings.h"

#include <string.h>

typedef struct streets {
    headings grid;
    bool may_follow[4][4];
    uint32_t opposite[4];
    mz_edge shut[2]; /* at the start and the goal; MZ_NONE if there is none */
} streets;

/* Less than 0 if `after` lies to the left of `before`; y runs downward. */
static inline int64_t cross(mz_position before, mz_position after)
{
    return before.x * after.y - before.y * after.x;
}

static inline int64_t dot(mz_position a, mz_position b)
{
    return a.x * b.x + a.y * b.y;
}

/* The heading that is nearest a direction. */
static inline uint32_t heading_along(const streets *own, int64_t x, int64_t y)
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
static inline bool find_sides(mz_job *job, mz_cell cell, int sign, uint32_t *inward, uint32_t *left)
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
static inline bool suits_end(mz_job *job, mz_cell cell, int sign)
{
    const streets *own = job->puzzle;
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
static inline mz_cell settle_end(mz_job *job, mz_cell end, mz_cell other, int sign)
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

static inline void settle_ends(mz_job *job, streets *own)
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

static inline bool is_shut(const streets *own, mz_edge edge)
{
    return edge == own->shut[0] || edge == own->shut[1];
}

/* A place of the search is a cell, a heading, and how many turns came just before. A third in a row
 * would go round a corner with no wall. */
enum { TURNS = 3, PLACES_A_CELL = 4 * TURNS };

/* Barring edges at random makes a route go round blocks. The first search bars two fifths, and
 * the last none. */
enum { SEARCHES = 400 };

typedef struct search {
    uint32_t *before; /* by place: 1 + the one that it was reached from; MZ_NONE after the start */
    uint32_t *queue;
    uint64_t salt;
    uint32_t barred; /* the chance, out of 2^32 */
} search;

/* Searches the legal moves breadth first, and returns the place at the goal, or MZ_NONE. */
static inline uint32_t find_route(mz_job *job, const streets *own, const search *state)
{
    uint32_t count = 0, done = 0, place = MZ_NONE;
    memset(state->before, 0, (size_t)PLACES_A_CELL * mz_cell_count(job) * sizeof *state->before);
    for (mz_cell cell = job->start; cell != job->goal; cell = place / PLACES_A_CELL) {
        for (uint32_t heading = 0; heading < 4; heading++) {
            mz_step step = own->grid.steps[cell][heading];
            uint32_t last = place == MZ_NONE ? heading : place / TURNS % 4;
            uint32_t turns = last == heading ? 0 : place % TURNS + 1;
            if (step.to == MZ_NONE || step.to == job->start || is_shut(own, step.edge) ||
                !own->may_follow[last][heading] || turns == TURNS ||
                mz_hash(state->salt, step.edge) < state->barred)
                continue;
            uint32_t next = step.to * PLACES_A_CELL + heading * TURNS + turns;
            if (state->before[next] == 0)
                state->before[state->queue[count++] = next] = place == MZ_NONE ? place : place + 1;
        }
        if (done == count)
            return MZ_NONE;
        place = state->queue[done++];
    }
    return place;
}

static inline bool carve_route(mz_job *job, const streets *own)
{
    search state = {mz_scratch(job, mz_cell_count(job), PLACES_A_CELL * sizeof(uint32_t)),
                    mz_scratch(job, mz_cell_count(job), PLACES_A_CELL * sizeof(uint32_t)), 0, 0};
    uint32_t place = MZ_NONE;
    for (uint32_t left = SEARCHES; place == MZ_NONE && left-- > 0;) {
        mz_poll(job);
        state.salt = mz_random_bits(&job->random);
        state.barred = UINT32_MAX / 5 / SEARCHES * 2 * left;
        place = find_route(job, own, &state);
    }
    if (place == MZ_NONE)
        return false;
    for (; place != MZ_NONE - 1; place = state.before[place] - 1)
        mz_open(job, own->grid.steps[place / PLACES_A_CELL][own->opposite[place / TURNS % 4]].edge);
    return true;
}

/* Carves a route, and keeps as many of the maze's passages as then make no loop. */
static inline void carve_round_route(mz_job *job, const streets *own)
{
    mz_edge *edges = mz_scratch(job, job->graph->edge_count, sizeof *edges);
    uint32_t passages = 0, walls = job->graph->edge_count;
    for (mz_cell cell = 0; cell < mz_cell_count(job); cell++)
        mz_set_visited(job, cell, mz_links(job, cell) > 0);
    MZ_EACH_EDGE (edge, job->graph) {
        edges[mz_is_open(job, edge) ? passages++ : --walls] = edge;
        mz_close(job, edge);
    }
    if (!carve_route(job, own))
        mz_refuse(job, "room to go round a block; enlarge the maze, or move its ends");

    mz_sets sets = mz_new_sets(job, mz_cell_count(job));
    MZ_EACH_EDGE (edge, job->graph) {
        mz_pair cells = mz_edge_cells(job->graph, edge);
        if (mz_is_open(job, edge))
            mz_unite(sets, cells.a, cells.b);
    }
    mz_shuffle(job, edges, passages);
    mz_shuffle(job, edges + walls, job->graph->edge_count - walls);
    for (uint32_t index = 0; index < job->graph->edge_count; index++) {
        mz_pair cells = mz_edge_cells(job->graph, edges[index]);
        bool streets_meet = mz_visited(job, cells.a) && mz_visited(job, cells.b);
        if (streets_meet && !is_shut(own, edges[index]) && mz_unite(sets, cells.a, cells.b))
            mz_open(job, edges[index]);
    }
}

#endif
