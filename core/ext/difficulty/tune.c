/* Hill climbing: a swap is kept only if it brings the maze nearer to the target, or leaves it as
 * near and gives back some of its first texture. */
#include "tune.h"

#include "effort.h"
#include "swap.h"
#include "texture.h"

/* Misses are added up as efforts. These say what a cell of length and a decision count as. */
#define CELL_WORTH ((int64_t)3 * MZ_STEP_COST)
#define DECISION_WORTH (6 * CELL_WORTH)

/* From this many cells, a link-cut tree is faster than walking the loops. */
#define LARGE_MAZE 20000

typedef struct tuner {
    mz_maze *maze;
    const mz_aim *aim;
    mz_swapper swapper;
    mz_texture first, texture;
    int64_t miss, drift; /* from the target, and from the first texture */
} tuner;

static int64_t outside(mz_interval range, int64_t value)
{
    if (value < range.least)
        return range.least - value;
    return value > range.most ? value - range.most : 0;
}

/* Adds up the miss, the cheapest part first, and gives up once it is past `limit`. */
static bool find_miss(mz_context *context, tuner *state, int64_t limit, int64_t *miss)
{
    mz_tree *tree = &state->swapper.tree;
    const mz_aim *aim = state->aim;
    *miss = CELL_WORTH * outside(aim->length, tree->length) +
            DECISION_WORTH * outside(aim->decisions, state->swapper.decisions);
    if (*miss > limit || aim->effort.most == INT64_MAX)
        return true;

    int64_t effort = INT64_MAX;
    for (int backward = 0; backward < 2; backward++) {
        mz_route_metrics walk;
        if (!mz_measure_route(context, tree, backward, &walk))
            return false;
        state->swapper.steps += 4 * (uint64_t)tree->length;
        if ((int64_t)walk.effort < effort)
            effort = (int64_t)walk.effort;
        if (aim->effort.least - effort > limit - *miss)
            break;
    }
    *miss += outside(aim->effort, effort);
    return true;
}

static bool try_swap(mz_context *context, tuner *state, mz_swap swap)
{
    const mz_directions *directions = &state->swapper.tree.directions;
    mz_toggle_edges(&state->texture, state->maze, directions, swap.opened, swap.closed);
    int64_t dead_ends = llabs(state->texture.dead_ends - state->first.dead_ends);
    int64_t straights = llabs(state->texture.straights - state->first.straights);
    int64_t limit = state->miss - (dead_ends + straights >= state->drift);
    bool keeps_texture = dead_ends <= state->aim->slack && straights <= state->aim->slack;
    if (keeps_texture && CELL_WORTH * outside(state->aim->length, swap.length) <= limit) {
        mz_swap undoing = mz_make_swap(&state->swapper, swap);
        int64_t miss = 0;
        if (!find_miss(context, state, limit, &miss))
            return false;
        if (miss <= limit) {
            state->miss = miss;
            state->drift = dead_ends + straights;
            return true;
        }
        mz_make_swap(&state->swapper, undoing);
    }
    mz_toggle_edges(&state->texture, state->maze, directions, swap.opened, swap.closed);
    return true;
}

static bool is_over(const tuner *state)
{
    const mz_swapper *swapper = &state->swapper;
    const mz_aim *aim = state->aim;
    return (swapper->steps >= aim->steps && !swapper->large.open) ||
           (aim->hopeless && swapper->steps >= aim->trial && state->miss > aim->hopeless);
}

static bool climb(mz_context *context, tuner *state)
{
    mz_swapper *swapper = &state->swapper;
    if (!mz_count_texture(context, state->maze, &swapper->tree.directions, &state->first) ||
        !find_miss(context, state, INT64_MAX, &state->miss))
        return false;
    state->texture = state->first;

    uint32_t cells = state->maze->grid->graph.cell_count;
    uint32_t patience = cells < 400 ? 8 * cells : 3200;
    mz_random random = {state->aim->seed};
    for (uint32_t idle = 0; state->miss > 0 && idle < patience && !is_over(state); idle++) {
        int64_t miss = state->miss;
        mz_swap swap;
        if (mz_interrupted(context) ||
            (mz_propose_swap(swapper, &random, &swap) && !try_swap(context, state, swap)))
            return false;
        if (state->miss < miss)
            idle = 0;
    }
    return true;
}

bool mz_tune(mz_context *context, mz_maze *maze, const mz_aim *aim, uint64_t *steps)
{
    MZ_LOCAL_ARENA(arena, context);
    tuner state = {.maze = maze, .aim = aim};
    mz_swapper *swapper = &state.swapper;
    bool done = mz_swapper_open(&arena, swapper, maze);
    /* A bare graph may have hubs, around which even a glance takes long. */
    bool large = aim->may_overrun && aim->effort.most == INT64_MAX &&
                 maze->grid->graph.cell_count >= LARGE_MAZE && maze->grid->corner_limit > 0;
    if (done && !swapper->tree.loops && swapper->tree.length > 0)
        done = (!large || mz_large_open(&arena, &swapper->large, &swapper->tree)) &&
               climb(context, &state);
    *steps = swapper->steps;
    return done;
}
