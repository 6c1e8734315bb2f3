/* Swaps, tuning and picture routes: what they keep true, and how they fail. */
#include "unit.h"

#include "core/ext/difficulty/metrics.h"
#include "core/ext/difficulty/picture.h"
#include "core/ext/difficulty/swap.h"
#include "core/ext/difficulty/tune.h"
#include "core/maze/search.h"

#include <string.h>

static const char *const tilings[] = {"square", "hex", "triangle", "polar", "octagon", "diagonal"};
#define TILINGS (sizeof tilings / sizeof *tilings)

static mz_maze *blank(const char *tiling, uint32_t size)
{
    mz_context context = {0};
    mz_grid *grid = mz_grid_tile(&context, tiling, size, size);
    mz_maze *maze = mz_maze_new(&context, grid);
    mz_grid_release(grid);
    assert_non_null(maze);
    return maze;
}

/* Joins cells at random to the piece that holds the start, until the maze is perfect. */
static mz_maze *complete(mz_maze *maze)
{
    mz_context context = {0};
    const mz_graph *graph = &maze->grid->graph;
    uint32_t *distances = mz_distances(&context, maze, maze->start.cell);
    mz_random random = {7};
    while (mz_count_bits(maze->open, graph->edge_limit) + 1 < graph->cell_count) {
        mz_edge edge = mz_random_below(&random, graph->edge_limit);
        if (!mz_edge_exists(graph, edge))
            continue;
        mz_pair pair = mz_edge_cells(graph, edge);
        if ((distances[pair.a] == MZ_NONE) != (distances[pair.b] == MZ_NONE)) {
            distances[pair.a] = distances[pair.b] = 0;
            mz_set_bit(maze->open, edge);
        }
    }
    free(distances);
    return maze;
}

static void assert_perfect(const mz_maze *maze)
{
    mz_context context = {0};
    mz_survey survey;
    assert_true(mz_maze_survey(&context, maze, &survey));
    assert_int_equal(survey.pieces, 1);
    assert_int_equal(survey.loops + survey.solid, 0);
}

static void assert_mended(mz_swapper *swapper)
{
    mz_tree *tree = &swapper->tree;
    mz_context context = {0};
    mz_metrics fresh;
    mz_route_metrics forward;
    mz_route_metrics backward;
    assert_true(mz_measure(&context, tree->maze, false, &fresh));
    assert_true(mz_measure_route(&context, tree, false, &forward));
    assert_true(mz_measure_route(&context, tree, true, &backward));
    assert_int_equal(tree->length, fresh.solution_length);
    assert_int_equal(swapper->decisions, fresh.forward.decisions);
    assert_int_equal(forward.effort, fresh.forward.effort);
    assert_int_equal(backward.effort, fresh.backward.effort);
}

static void a_mended_tree_measures_as_a_fresh_one(void **state)
{
    (void)state;
    for (size_t index = 0; index < TILINGS; index++) {
        mz_context context = {0};
        mz_maze *maze = complete(blank(tilings[index], 9));
        MZ_LOCAL_ARENA(arena, &context);
        mz_swapper swapper;
        assert_true(mz_swapper_open(&arena, &swapper, maze));
        mz_random random = {index};
        for (int round = 0; round < 3000; round++) {
            mz_swap swap;
            if (!mz_propose_swap(&swapper, &random, &swap))
                continue;
            for (int turn = 0; turn <= round % 2; turn++) {
                mz_set_bit(maze->open, swap.opened);
                mz_clear_bit(maze->open, swap.closed);
                uint32_t foretold = swap.length;
                swap = mz_make_swap(&swapper, swap);
                assert_int_equal(swapper.tree.length, foretold);
                assert_mended(&swapper);
            }
        }
        assert_perfect(maze);
        mz_maze_free(maze);
    }
}

static void a_large_swapper_makes_the_same_swaps(void **state)
{
    (void)state;
    for (size_t index = 0; index < 2 * TILINGS; index++) {
        mz_context context = {0};
        mz_maze *maze = complete(blank(tilings[index / 2], index % 2 ? 12 : 4));
        MZ_LOCAL_ARENA(arena, &context);
        mz_swapper small;
        mz_swapper large;
        assert_true(mz_swapper_open(&arena, &small, maze));
        assert_true(mz_swapper_open(&arena, &large, maze) &&
                    mz_large_open(&arena, &large.large, &large.tree));
        mz_random randoms[2] = {{index}, {index}};
        for (int round = 0; round < 3000; round++) {
            mz_swap swap = {0};
            mz_swap same = {0};
            bool proposed = mz_propose_swap(&small, &randoms[0], &swap);
            assert_int_equal(mz_propose_swap(&large, &randoms[1], &same), proposed);
            for (int turn = 0; proposed && turn <= round % 2; turn++) {
                assert_memory_equal(&swap, &same, sizeof swap);
                mz_set_bit(maze->open, swap.opened);
                mz_clear_bit(maze->open, swap.closed);
                swap = mz_make_swap(&small, swap);
                same = mz_make_swap(&large, same);
                assert_int_equal(large.tree.length, small.tree.length);
                assert_int_equal(large.decisions, small.decisions);
            }
        }
        assert_true(large.steps <= small.steps);
        mz_maze_free(maze);
    }
}

static const mz_aim longer = {.length = {40, 42},
                              .decisions = {0, INT64_MAX},
                              .effort = {1, INT64_C(1) << 40},
                              .slack = 6,
                              .steps = 10000000};

static void tuning_keeps_pins_and_texture(void **state)
{
    (void)state;
    mz_context context = {0};
    mz_maze *maze = complete(blank("square", 12));
    MZ_EACH_EDGE (edge, &maze->grid->graph) {
        if (edge % 5 == 0 && mz_maze_is_open(maze, edge))
            assert_true(mz_maze_pin(&context, maze, edge));
    }
    mz_metrics before;
    mz_metrics after;
    uint64_t steps = 0;
    assert_true(mz_measure(&context, maze, false, &before));
    assert_true(mz_tune(&context, maze, &longer, &steps));
    assert_true(mz_measure(&context, maze, false, &after));
    assert_true(before.solution_length < 40);
    assert_true(after.solution_length >= 40 && after.solution_length <= 42);
    assert_true(llabs(after.texture.dead_ends - before.texture.dead_ends) <= 6);
    assert_true(llabs(after.texture.straights - before.texture.straights) <= 6);
    MZ_EACH_EDGE (edge, &maze->grid->graph)
        assert_true(!mz_maze_is_pinned(maze, edge) || mz_maze_is_open(maze, edge));
    assert_perfect(maze);
    mz_maze_free(maze);
}

/* Two bars that do not touch. */
static const uint8_t squares[] = {255, 255, 0, 255, 255};
static const mz_bitmap bars = {5, 1, squares};

static bool draw_bars(mz_context *context, mz_maze *maze, mz_likeness *likeness)
{
    mz_cell ends[2];
    uint8_t *ink = mz_ink_cells(context, maze->grid, &bars, ends);
    bool done = ink != NULL;
    if (done) {
        maze->start.cell = ends[0];
        maze->goal.cell = ends[1];
        done = mz_pin_picture(context, maze, ink, 3, likeness);
    }
    free(ink);
    return done;
}

static void a_picture_is_one_route_on_every_tiling(void **state)
{
    (void)state;
    for (size_t index = 0; index < TILINGS; index++) {
        mz_context context = {0};
        mz_maze *maze = blank(tilings[index], 50);
        mz_likeness likeness = {0};
        assert_true(draw_bars(&context, maze, &likeness));
        assert_true(likeness.covered * 100 >= likeness.inked * 80);
        assert_int_equal(mz_count_bits(maze->pinned, maze->grid->graph.edge_limit) + 1,
                         likeness.length);

        assert_true(mz_disguise_route(&context, complete(maze), 5));
        assert_perfect(maze);
        mz_metrics metrics;
        assert_true(mz_measure(&context, maze, false, &metrics));
        assert_int_equal(metrics.solution_length, likeness.length);
        mz_maze_free(maze);
    }
}

static mz_maze *without_walls(mz_maze *maze)
{
    MZ_EACH_EDGE (edge, &maze->grid->graph)
        mz_set_bit(maze->open, edge);
    return maze;
}

enum { MEASURE, MEASURE_ROOM, TUNE, DISGUISE, DRAW, JOBS };

static bool run_job(mz_context *context, int job)
{
    mz_maze *maze = blank("triangle", 16);
    mz_metrics metrics;
    uint64_t steps = 0;
    mz_likeness likeness;
    bool done = false;
    if (job == MEASURE)
        done = mz_measure(context, complete(maze), false, &metrics);
    else if (job == MEASURE_ROOM)
        done = mz_measure(context, without_walls(maze), false, &metrics);
    else if (job == TUNE)
        done = mz_tune(context, complete(maze), &longer, &steps);
    else if (job == DISGUISE)
        done = mz_disguise_route(context, complete(maze), 1);
    else
        done = draw_bars(context, maze, &likeness);
    mz_maze_free(maze);
    return done;
}

static void every_allocation_may_fail(void **state)
{
    (void)state;
    for (int job = 0; job < JOBS; job++) {
        mz_context whole = {0};
        assert_true(run_job(&whole, job));
        assert_true(whole.allocations > 0);
        for (size_t failing = 1; failing <= whole.allocations; failing++) {
            mz_context context = {.failing_allocation = failing};
            assert_false(run_job(&context, job));
            assert_non_null(strstr(context.message, "memory"));
        }
    }
}

static void every_job_hears_an_interrupt(void **state)
{
    (void)state;
    atomic_int stop = 1;
    for (int job = 0; job < JOBS; job++) {
        mz_context context = {.interrupt = &stop};
        assert_false(run_job(&context, job));
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_mended_tree_measures_as_a_fresh_one),
        cmocka_unit_test(a_large_swapper_makes_the_same_swaps),
        cmocka_unit_test(tuning_keeps_pins_and_texture),
        cmocka_unit_test(a_picture_is_one_route_on_every_tiling),
        cmocka_unit_test(every_allocation_may_fail),
        cmocka_unit_test(every_job_hears_an_interrupt),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
