/* Winding a route through the inked cells.
 *
 * The route starts as a plain way from the start to the goal. Where it runs along one stretch of a
 * cycle and the cycle's other cells are free, it can flip to the cycle's other side and still be
 * one route. Flips first push it into all the ink, and then anneal it, which packs it tighter and
 * wipes out the grain of its growth. Unlike a walk round a tree of doubled pixels, this works on
 * every tiling and follows the outline to the cell. */
#include "picture.h"

#include "cycles.h"

#include <mazefolio/random.h>
#include <string.h>

/* Each round of annealing tries every cycle about once. */
#define ROUNDS 300

/* What the route gains by holding a cell. */
enum { INK = 1, PAPER = -2 };

/* A search in which only some places cost a step: the free ones go on the stack in use, and the
 * others wait on the second. */
typedef struct zero_one_queue {
    uint32_t *stacks[2];
    uint32_t counts[2];
} zero_one_queue;

typedef struct winder {
    mz_context *context;
    mz_maze *maze;
    mz_random random;
    mz_cycles cycles;
    uint8_t *wanted;      /* by cell: inked, or on a bridge between pieces of ink */
    uint8_t *on_route;    /* by cell */
    uint32_t *from;       /* by cell or by cycle, in a search: where it was reached from */
    zero_one_queue queue; /* empty between searches, when its stacks serve other work */
} winder;

static void push(zero_one_queue *queue, uint32_t item, bool costs)
{
    queue->stacks[costs][queue->counts[costs]++] = item;
}

static uint32_t pop(zero_one_queue *queue)
{
    if (queue->counts[0] == 0)
        *queue = (zero_one_queue){{queue->stacks[1], queue->stacks[0]}, {queue->counts[1], 0}};
    return queue->counts[0] ? queue->stacks[0][--queue->counts[0]] : MZ_NONE;
}

/* Brings one of the newest few to the top of the stack in use. */
static void shuffle_top(zero_one_queue *queue, mz_random *random)
{
    uint32_t count = queue->counts[0];
    if (count < 2)
        return;
    uint32_t *top = &queue->stacks[0][count - 1];
    uint32_t *other = top - mz_random_below(random, count < 6 ? count : 6);
    uint32_t item = *other;
    *other = *top;
    *top = item;
}

/* Opens a way between the ends that crosses the least bare paper. It wanders through the ink,
 * because a straight one would stay as a scar in the finished maze. */
static bool join_ends(winder *state)
{
    mz_maze *maze = state->maze;
    const mz_graph *graph = &maze->grid->graph;
    if (maze->start.cell == maze->goal.cell)
        return mz_fail(state->context, "a picture solution needs a start apart from its goal");
    memset(state->from, 0xff, graph->cell_count * sizeof *state->from);
    state->from[maze->start.cell] = maze->start.cell;

    push(&state->queue, maze->start.cell, false);
    for (mz_cell cell; (cell = pop(&state->queue)) != MZ_NONE;) {
        MZ_EACH_STEP (step, graph, cell) {
            if (state->from[step.to] == MZ_NONE) {
                state->from[step.to] = cell;
                push(&state->queue, step.to, !state->wanted[step.to]);
            }
        }
        shuffle_top(&state->queue, &state->random);
    }
    if (state->from[maze->goal.cell] == MZ_NONE)
        return mz_fail(state->context, "the grid has no way from the start to the goal");

    for (mz_cell cell = maze->goal.cell; cell != maze->start.cell; cell = state->from[cell]) {
        mz_set_bit(maze->open, mz_edge_between(graph, cell, state->from[cell]));
        state->on_route[cell] = 1;
    }
    state->on_route[maze->start.cell] = 1;
    return true;
}

static uint32_t count_marked(const mz_cycle *cycle, const uint8_t *marks)
{
    uint32_t count = 0;
    for (uint32_t index = 0; index < cycle->length; index++)
        count += marks[cycle->cells[index]];
    return count;
}

/* Wants a chain of cycles from the route to each piece of the ink: wide enough to go out along one
 * side and come back along the other. */
static void build_bridges(winder *state, const uint8_t *ink)
{
    const mz_cycles *cycles = &state->cycles;
    for (uint32_t at = 0; at < cycles->count; at++) {
        const mz_cycle *cycle = &cycles->items[at];
        bool by_route = false;
        for (uint32_t index = 0; index < cycle->length; index++)
            by_route |= mz_maze_is_open(state->maze, cycle->edges[index]);
        state->from[at] = by_route ? at : MZ_NONE;
        if (by_route)
            push(&state->queue, at, count_marked(cycle, ink) < cycle->length);
    }

    for (uint32_t at; (at = pop(&state->queue)) != MZ_NONE;) {
        const mz_cycle *cycle = &cycles->items[at];
        bool inked = count_marked(cycle, ink) == cycle->length;
        for (uint32_t link = at; inked && link != MZ_NONE;) {
            for (uint32_t index = 0; index < cycles->items[link].length; index++)
                state->wanted[cycles->items[link].cells[index]] = 1;
            uint32_t before = state->from[link];
            state->from[link] = link;
            link = before == link ? MZ_NONE : before;
        }
        for (uint32_t index = 0; index < cycle->length; index++) {
            uint32_t next = mz_cycle_across(cycles, at, cycle->edges[index]);
            if (next == MZ_NONE || state->from[next] != MZ_NONE)
                continue;
            state->from[next] = at;
            push(&state->queue, next,
                 count_marked(&cycles->items[next], ink) < cycles->items[next].length);
        }
    }
}

/* Whether the route can flip across a cycle, and what it would gain. */
static bool can_flip(const winder *state, const mz_cycle *cycle, int *gain)
{
    int stretch_ends = 0;
    bool before = mz_maze_is_open(state->maze, cycle->edges[cycle->length - 1]);
    *gain = 0;
    for (uint32_t index = 0; index < cycle->length; index++) {
        mz_cell cell = cycle->cells[index];
        bool after = mz_maze_is_open(state->maze, cycle->edges[index]);
        int worth = state->wanted[cell] ? INK : PAPER;
        if (before != after)
            stretch_ends++;
        else if (after)
            *gain -= worth;
        else if (state->on_route[cell])
            return false;
        else
            *gain += worth;
        before = after;
    }
    return stretch_ends == 2;
}

static void flip(winder *state, const mz_cycle *cycle)
{
    uint64_t *open = state->maze->open;
    for (uint32_t index = 0; index < cycle->length; index++) {
        mz_edge before = cycle->edges[index ? index - 1 : cycle->length - 1];
        state->on_route[cycle->cells[index]] =
            !mz_bit(open, before) || !mz_bit(open, cycle->edges[index]);
    }
    for (uint32_t index = 0; index < cycle->length; index++)
        open[cycle->edges[index] / 64] ^= UINT64_C(1) << (cycle->edges[index] % 64);
}

/* Pushes fingers of the route into the ink, depth first, as a backtracker carves. Every flip here
 * gains, so it ends. */
static void grow_from(winder *state, uint32_t first)
{
    const mz_cycles *cycles = &state->cycles;
    uint32_t *stack = state->queue.stacks[0];
    uint32_t count = 0;
    stack[count++] = first;
    while (count > 0) {
        uint32_t at = stack[count - 1];
        const mz_cycle *cycle = &cycles->items[at];
        uint32_t chosen = MZ_NONE;
        uint32_t seen = 0;
        for (uint32_t index = 0; index < cycle->length; index++) {
            uint32_t next = mz_cycle_across(cycles, at, cycle->edges[index]);
            int gain = 0;
            if (next != MZ_NONE && can_flip(state, &cycles->items[next], &gain) && gain > 0 &&
                mz_random_below(&state->random, ++seen) == 0)
                chosen = next;
        }
        if (chosen == MZ_NONE || count == cycles->count) {
            count--;
            continue;
        }
        flip(state, &cycles->items[chosen]);
        stack[count++] = chosen;
    }
}

/* Each unit of loss is taken with a chance of `temperature` in 1024. */
static bool accepts(winder *state, int gain, uint32_t temperature)
{
    for (; gain < 0; gain++) {
        if (mz_random_below(&state->random, 1024) >= temperature)
            return false;
    }
    return true;
}

static bool wind(winder *state)
{
    const mz_cycles *cycles = &state->cycles;
    uint32_t *live = state->queue.stacks[1];
    uint32_t count = 0;
    for (uint32_t cycle = 0; cycle < cycles->count; cycle++) {
        const mz_cycle *at = &cycles->items[cycle];
        if (count_marked(at, state->wanted) || count_marked(at, state->on_route))
            live[count++] = cycle;
    }

    for (uint32_t round = 0; round < ROUNDS; round++) {
        if (mz_interrupted(state->context))
            return false;
        uint32_t cooling = ROUNDS * 9 / 10;
        uint32_t temperature = round < cooling ? 400 * (cooling - round) / cooling : 0;
        for (uint32_t index = 0; index < count; index++) {
            const mz_cycle *cycle = &cycles->items[live[index]];
            int gain = 0;
            if (!can_flip(state, cycle, &gain) || mz_random_below(&state->random, 4) == 0 ||
                !accepts(state, gain, temperature))
                continue;
            flip(state, cycle);
            if (gain > 0)
                grow_from(state, live[index]);
        }
    }
    return true;
}

bool mz_pin_picture(mz_context *context, mz_maze *maze, const uint8_t *ink, uint64_t seed,
                    mz_likeness *likeness)
{
    const mz_graph *graph = &maze->grid->graph;
    if (mz_count_bits(maze->open, graph->edge_limit))
        return mz_fail(context, "a picture solution needs a maze with no passages yet");
    MZ_LOCAL_ARENA(arena, context);
    winder state = {.context = context, .maze = maze, .random = {seed}};
    if (!mz_find_cycles(&arena, maze->grid, &state.cycles))
        return false;
    size_t most = graph->cell_count > state.cycles.count ? graph->cell_count : state.cycles.count;
    state.wanted = mz_adopt(&arena, mz_duplicate(context, ink, graph->cell_count, 1));
    state.on_route = mz_take(&arena, graph->cell_count, 1);
    state.from = mz_take(&arena, most, sizeof(uint32_t));
    state.queue.stacks[0] = mz_take(&arena, most, sizeof(uint32_t));
    state.queue.stacks[1] = mz_take(&arena, most, sizeof(uint32_t));
    if (arena.failed || !join_ends(&state))
        return false;
    build_bridges(&state, ink);
    if (!wind(&state))
        return false;

    *likeness = (mz_likeness){0};
    for (mz_cell cell = 0; cell < graph->cell_count; cell++) {
        likeness->inked += ink[cell];
        likeness->length += state.on_route[cell];
        likeness->covered += ink[cell] && state.on_route[cell];
    }
    MZ_EACH_EDGE (edge, graph) {
        if (mz_maze_is_open(maze, edge) && !mz_maze_pin(context, maze, edge))
            return false;
    }
    return true;
}
