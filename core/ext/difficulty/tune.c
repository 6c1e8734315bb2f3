/* Hill climbing: a swap is kept only if it brings the maze nearer to the target, or leaves it as
 * near and gives back some of its first texture. */
#include "tune.h"

#include "core/grid/symmetry.h"
#include "metrics.h"
#include "ninths.h"
#include "swap.h"

/* Misses are added up as efforts. These say what a cell of length and a decision count as. */
#define CELL_WORTH ((int64_t)3 * MZ_STEP_COST)
#define DECISION_WORTH (6 * CELL_WORTH)

/* From this many cells, a link-cut tree is faster than walking the loops. */
#define LARGE_MAZE 20000

typedef struct tuner {
    mz_context *context;
    mz_maze *maze;
    const mz_aim *aim;
    mz_swapper swapper;
    const uint16_t *ninths; /* by cell, if they are aimed at */
    int64_t ninth_worth;
    mz_texture first, texture;
    int64_t miss, drift; /* from the target, and from the first texture */
} tuner;

static int64_t outside(mz_interval range, int64_t value)
{
    if (value < range.least)
        return range.least - value;
    return value > range.most ? value - range.most : 0;
}

static int64_t short_of(int64_t least, int64_t value)
{
    return value < least ? least - value : 0;
}

/* The part of the miss that comes of the route's pace and spread. */
static int64_t find_dullness(tuner *state)
{
    const mz_tree *tree = &state->swapper.tree;
    const mz_aim *aim = state->aim;
    int64_t miss = 0;
    if (aim->pace)
        miss += CELL_WORTH * short_of(tree->length, (int64_t)aim->pace * state->swapper.decisions);
    if (aim->ninths) {
        uint32_t entered = mz_count_ninths(state->ninths, tree->route, tree->length);
        miss += state->ninth_worth * short_of(aim->ninths, entered);
        state->swapper.steps += tree->length / 4;
    }
    return miss;
}

/* Adds up the miss, the cheapest part first, and gives up once it is past `limit` or interrupted.
 */
static int64_t find_miss(tuner *state, int64_t limit)
{
    mz_tree *tree = &state->swapper.tree;
    const mz_aim *aim = state->aim;
    int64_t miss = CELL_WORTH * outside(aim->length, tree->length) +
                   DECISION_WORTH * outside(aim->decisions, state->swapper.decisions);
    if (miss <= limit)
        miss += find_dullness(state);
    if (miss > limit || (aim->effort.most == INT64_MAX && !aim->balance))
        return miss;

    int64_t effort = INT64_MAX, harder = 0;
    for (int backward = 0; backward < 2; backward++) {
        mz_route_metrics walk;
        mz_measure_route(state->context, tree, backward, &walk);
        state->swapper.steps += 4 * (uint64_t)tree->length;
        if ((int64_t)walk.effort < effort)
            effort = (int64_t)walk.effort;
        if ((int64_t)walk.effort > harder)
            harder = (int64_t)walk.effort;
        if (aim->effort.least - effort > limit - miss)
            break;
    }
    return miss + outside(aim->effort, effort) + short_of(harder * aim->balance / 100, effort);
}

/* Opens and closes a swap's edges, and all their images. Doing so again undoes it. */
static void toggle(tuner *state, mz_swap swap)
{
    const mz_edge *images = state->maze->grid->symmetry.edges;
    mz_edge closed = swap.closed;
    MZ_EACH_IMAGE (opened, images, swap.opened) {
        mz_toggle_edges(&state->texture, state->maze, &state->swapper.tree.directions, opened,
                        closed);
        closed = images ? images[closed] : closed;
    }
}

/* Each of a swap's images would do alone, but together they may cut the copies of a branch loose,
 * as a ring. The tree is grown afresh to see. */
static bool regrows_whole(tuner *state, mz_swap swap)
{
    const mz_tree *tree = &state->swapper.tree;
    const mz_grid *grid = state->maze->grid;
    bool whole = mz_swapper_regrow(state->context, &state->swapper) && !tree->loops;
    MZ_EACH_IMAGE (edge, grid->symmetry.edges, swap.closed) {
        mz_pair pair = mz_edge_cells(&grid->graph, edge);
        whole = whole && tree->height[pair.a] && tree->height[pair.b];
    }
    return whole;
}

/* Keeps a swap or undoes it, and says whether the miss has fallen. */
static bool try_swap(tuner *state, mz_swap swap)
{
    const mz_edge *images = state->maze->grid->symmetry.edges;
    if (images && (images[swap.opened] == swap.opened || images[swap.closed] == swap.closed))
        return false;
    toggle(state, swap);
    int64_t dead_ends = llabs(state->texture.dead_ends - state->first.dead_ends);
    int64_t straights = llabs(state->texture.straights - state->first.straights);
    int64_t before = state->miss, limit = before - (dead_ends + straights >= state->drift);
    bool keeps_texture = dead_ends <= state->aim->slack && straights <= state->aim->slack;
    bool promising =
        keeps_texture && (images || CELL_WORTH * outside(state->aim->length, swap.length) <= limit);
    mz_swap undoing = promising && !images ? mz_make_swap(&state->swapper, swap) : swap;
    if (promising && (!images || regrows_whole(state, swap))) {
        int64_t miss = find_miss(state, limit);
        if (miss <= limit) {
            state->miss = miss;
            state->drift = dead_ends + straights;
            return miss < before;
        }
    }
    toggle(state, swap);
    if (promising && images)
        mz_swapper_regrow(state->context, &state->swapper);
    else if (promising)
        mz_make_swap(&state->swapper, undoing);
    return false;
}

static bool is_over(const tuner *state)
{
    const mz_swapper *swapper = &state->swapper;
    const mz_aim *aim = state->aim;
    return state->miss == 0 || mz_interrupted(state->context) ||
           (swapper->steps >= aim->steps && !swapper->large.open) ||
           (aim->hopeless && swapper->steps >= aim->trial && state->miss > aim->hopeless);
}

bool mz_tune(mz_context *context, mz_maze *maze, const mz_aim *aim, uint64_t *steps)
{
    MZ_LOCAL_ARENA(arena, context);
    tuner state = {.context = context, .maze = maze, .aim = aim};
    mz_swapper *swapper = &state.swapper;
    if (!mz_swapper_open(&arena, swapper, maze))
        return false;
    *steps = swapper->steps;
    if (swapper->tree.loops || swapper->tree.length == 0)
        return true;

    /* A bare graph may have hubs, around which even a glance takes long. */
    uint32_t cells = maze->grid->graph.cell_count;
    bool walks = aim->effort.most != INT64_MAX || aim->balance || aim->ninths;
    bool large = aim->may_overrun && !walks && cells >= LARGE_MAZE &&
                 maze->grid->corner_limit > 0 && maze->grid->symmetry.order == 0;
    if ((large && !mz_large_open(&arena, &swapper->large, &swapper->tree)) ||
        !mz_count_texture(context, maze, &swapper->tree.directions, &state.first))
        return false;
    state.ninths = aim->ninths ? mz_mark_ninths(&arena, maze->grid) : NULL;
    if (aim->ninths && !state.ninths)
        return false;

    /* A new ninth takes a long detour, and must outweigh all that this upsets. */
    state.ninth_worth = CELL_WORTH * cells / 4;
    state.texture = state.first;
    state.miss = find_miss(&state, INT64_MAX);

    uint32_t patience = cells < 400 ? 8 * cells : 3200;
    mz_random random = {aim->seed};
    for (uint32_t idle = 0; idle < patience && !is_over(&state); idle++) {
        mz_swap swap;
        if (mz_propose_swap(swapper, &random, &swap) && try_swap(&state, swap))
            idle = 0;
    }
    *steps = swapper->steps;
    return !mz_interrupted(context);
}
