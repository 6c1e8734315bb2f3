/* Hiding a picture solution. Its route is one corridor with hardly a dead end beside it, so a
 * filler that is full of dead ends, or straighter or more crooked, would frame the picture.
 *
 * The one move joins a dead end to a neighbour and cuts its corridor off at the junction. That
 * moves the dead end, and removes one when the neighbour was a dead end too. */
#include "picture.h"

#include "texture.h"

#include <mazefolio/random.h>

#define ROUNDS 200

/* The filler keeps this many dead ends in a thousand cells, too few to catch the eye. */
#define DEAD_ENDS 40

typedef struct disguiser {
    mz_maze *maze;
    mz_directions directions;
    mz_random random;
    mz_texture route, filler;
    int64_t filler_cells;
} disguiser;

static bool is_pinned(const mz_maze *maze, mz_cell cell)
{
    MZ_EACH_STEP (step, &maze->grid->graph, cell) {
        if (mz_maze_is_pinned(maze, step.edge))
            return true;
    }
    return false;
}

/* The passage to close when the dead end `cell` is joined to `neighbor`: the last before a
 * junction, or before the neighbour if that lies on the same corridor. MZ_NONE if there is none. */
static mz_edge corridor_end(const mz_maze *maze, mz_cell cell, mz_cell neighbor)
{
    for (mz_edge in = MZ_NONE;;) {
        mz_step onward = {MZ_NONE, MZ_NONE};
        uint32_t ways = 0;
        MZ_EACH_OPEN_STEP (step, &maze->grid->graph, maze->open, cell) {
            onward = step.edge != in ? step : onward;
            ways += step.edge != in;
        }
        if (ways == 0)
            return MZ_NONE;
        if (ways > 1 || cell == neighbor || mz_maze_is_pinned(maze, onward.edge))
            return in;
        cell = onward.to;
        in = onward.edge;
    }
}

/* How many cells the filler is from the texture that it should have. */
static int64_t mismatch(const disguiser *state)
{
    const mz_texture *filler = &state->filler;
    int64_t corridors = state->route.straights + state->route.bends;
    int64_t straights =
        corridors ? (filler->straights + filler->bends) * state->route.straights / corridors : 0;
    int64_t extra = filler->dead_ends - state->filler_cells * DEAD_ENDS / 1000;
    int64_t crooked = llabs(filler->straights - straights) - state->filler_cells / 100;
    return (extra > 0 ? 4 * extra : 0) + (crooked > 0 ? crooked : 0);
}

static void move_dead_end(disguiser *state, mz_cell cell)
{
    mz_maze *maze = state->maze;
    mz_step wall = {MZ_NONE, MZ_NONE};
    uint32_t seen = 0;
    MZ_EACH_STEP (step, &maze->grid->graph, cell) {
        if (!mz_maze_is_open(maze, step.edge) && mz_maze_links(maze, step.to) > 0 &&
            mz_random_below(&state->random, ++seen) == 0)
            wall = step;
    }
    mz_edge closed = wall.to == MZ_NONE ? MZ_NONE : corridor_end(maze, cell, wall.to);
    if (closed == MZ_NONE)
        return;

    /* A step back now and then keeps the dead ends wandering until they meet. */
    int64_t limit = mismatch(state) + (mz_random_below(&state->random, 8) == 0 ? 2 : 0);
    mz_toggle_edges(&state->filler, maze, &state->directions, wall.edge, closed);
    if (mismatch(state) > limit)
        mz_toggle_edges(&state->filler, maze, &state->directions, wall.edge, closed);
}

bool mz_disguise_route(mz_context *context, mz_maze *maze, uint64_t seed)
{
    MZ_LOCAL_ARENA(arena, context);
    disguiser state = {.maze = maze, .random = {seed}};
    if (!mz_read_directions(&arena, &state.directions, maze->grid))
        return false;
    uint32_t cells = maze->grid->graph.cell_count;
    for (mz_cell cell = 0; cell < cells; cell++) {
        bool pinned = is_pinned(maze, cell);
        mz_tally(pinned ? &state.route : &state.filler, maze, &state.directions, cell, 1);
        state.filler_cells += !pinned;
    }

    for (uint32_t round = 0; round < ROUNDS && mismatch(&state) > 0; round++) {
        for (mz_cell cell = 0; cell < cells; cell++) {
            if (mz_maze_links(maze, cell) == 1 && !is_pinned(maze, cell))
                move_dead_end(&state, cell);
        }
        if (mz_interrupted(context))
            return false;
    }
    return true;
}
