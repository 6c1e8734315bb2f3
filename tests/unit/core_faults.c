/* The core fails cleanly wherever memory runs out, and when it is told to stop. */
#include "core/base/seed.h"
#include "core/grid/surfaces.h"
#include "core/grid/symmetry.h"
#include "core/maze/ends.h"
#include "core/maze/search.h"
#include "unit.h"

#include <mazefolio/random.h>

#include <stdlib.h>
#include <string.h>

static bool use_maze(mz_context *context, mz_grid *grid)
{
    mz_maze *maze = mz_maze_new(context, grid);
    if (!maze)
        return false;
    MZ_EACH_EDGE (edge, &grid->graph)
        mz_set_bit(maze->open, edge);
    mz_maze *copy = mz_maze_pin(context, maze, 0) ? mz_maze_copy(context, maze) : NULL;
    mz_requested_end farthest = {.kind = MZ_END_FARTHEST};
    mz_route route = {0};
    mz_survey survey;
    bool good = copy && mz_place_ends(context, copy, farthest, farthest, true) &&
                mz_shortest_route(context, copy, copy->start.cell, copy->goal.cell, &route) &&
                mz_maze_survey(context, copy, &survey);
    free(route.cells);
    mz_maze_free(copy);
    mz_maze_free(maze);
    return good;
}

static mz_grid *from_triangles(mz_context *context)
{
    mz_faces faces = {.corner_count = 4,
                      .corners = (mz_point[]){{0, 0}, {1, 0}, {0, 1}, {1, 1}},
                      .count = 2,
                      .first = (uint32_t[]){0, 3, 6},
                      .loops = (uint32_t[]){0, 1, 2, 1, 2, 3}};
    return mz_grid_from_faces(context, &faces);
}

/* Builds each kind of grid from the one before, and uses it. */
static bool use_everything(mz_context *context, const char *tiling)
{
    mz_grid *grid = mz_grid_tile(context, tiling, 12, 6);
    for (int step = 0; grid; step++) {
        bool used = use_maze(context, grid);
        mz_grid *next = NULL;
        if (used && step == 0)
            next = mz_grid_select(context, grid, (uint64_t[]){UINT64_MAX, 0xff});
        else if (used && step == 1)
            next = mz_grid_stack(context, grid, 2, 2);
        else if (used && step == 2)
            next = mz_grid_weave(context, grid, 0.5, 1);
        else if (used && step == 3)
            next = mz_grid_from_graph(context, 3, (mz_pair[]){{0, 1}, {2, 1}}, 2, NULL);
        else if (used && step == 4)
            next = from_triangles(context);
        mz_grid_release(grid);
        if (used && step == 5)
            return true;
        grid = next;
    }
    return false;
}

static void any_allocation_may_fail(void **state)
{
    (void)state;
    for (int polar = 0; polar < 2; polar++) {
        mz_context plenty = {0};
        assert_true(use_everything(&plenty, polar ? "polar" : "square"));
        assert_true(plenty.allocations > 100);
        for (size_t failing = 1; failing <= plenty.allocations; failing++) {
            mz_context context = {.failing_allocation = failing};
            assert_false(use_everything(&context, polar ? "polar" : "square"));
            assert_non_null(strstr(context.message, "out of memory"));
        }
    }
}

static void any_allocation_of_a_whole_tiling_may_fail(void **state)
{
    (void)state;
    for (const mz_tiling *const *tiling = mz_tilings; *tiling; tiling++) {
        mz_context plenty = {0};
        mz_grid *grid = mz_grid_tile(&plenty, (*tiling)->name, 6, 15);
        assert_non_null(grid->formula);
        mz_grid_release(grid);
        for (size_t failing = 1; failing <= plenty.allocations; failing++) {
            mz_context context = {.failing_allocation = failing};
            assert_null(mz_grid_tile(&context, (*tiling)->name, 6, 15));
            assert_non_null(strstr(context.message, "out of memory"));
        }
    }
}

/* A turned copy, with one end drawn by lot and the other in the hole if there is one. */
static bool turn_and_place(mz_context *context, mz_grid *grid, bool holed)
{
    mz_maze *maze = grid ? mz_maze_new(context, grid) : NULL;
    mz_maze *turned = maze ? mz_maze_rotate(context, maze, 30) : NULL;
    mz_requested_end goal = {.kind = holed ? MZ_END_INSIDE : MZ_END_DEFAULT};
    bool good = turned && mz_place_ends(context, turned, (mz_requested_end){.kind = MZ_END_RANDOM},
                                        goal, false);
    mz_maze_free(turned);
    mz_maze_free(maze);
    mz_grid_release(grid);
    return good;
}

static bool use_forms(mz_context *context)
{
    mz_symmetry_fault fault;
    mz_ring_form form = {.center = 2, .sectors = 6, .arc = 180, .sides = 6};
    mz_grid *flat = mz_grid_tile(context, "square", 8, 8), *mandala = NULL, *torus = NULL;
    const uint32_t size[2] = {8, 8}, floors[2] = {2, 2};
    bool good =
        flat && (mandala = mz_grid_symmetric(context, flat, 4, false, &fault)) &&
        (torus = mz_grid_wrap(context, flat, mz_find_surface(context, "torus"), (mz_point){1, 1},
                              size)) &&
        turn_and_place(context, mz_grid_weave(context, mandala, 1, 1), false) &&
        turn_and_place(context, mz_grid_stack_sparsely(context, torus, floors, 2, 1), false) &&
        turn_and_place(context, mz_grid_select(context, flat, (uint64_t[2]){~UINT64_C(0x200)}),
                       true) &&
        turn_and_place(context, mz_grid_rings(context, &form, 4), false) &&
        turn_and_place(context, mz_grid_cube(context, 2), false);
    mz_grid_release(flat);
    mz_grid_release(mandala);
    mz_grid_release(torus);
    return good;
}

static void any_allocation_of_a_form_may_fail(void **state)
{
    (void)state;
    mz_context plenty = {0};
    assert_true(use_forms(&plenty));
    assert_true(plenty.allocations > 100);
    for (size_t failing = 1; failing <= plenty.allocations; failing++) {
        mz_context context = {.failing_allocation = failing};
        assert_false(use_forms(&context));
        assert_non_null(strstr(context.message, "out of memory"));
    }
}

static void long_work_hears_an_interrupt(void **state)
{
    (void)state;
    atomic_int flag = 1;
    mz_context context = {.interrupt = &flag};
    assert_null(mz_grid_tile(&context, "triangle", 100, 100));
    assert_string_equal(context.message, "interrupted");

    mz_grid *grid = mz_grid_tile(&context, "square", 400, 400);
    uint32_t count;
    assert_null(mz_label_pieces(&context, &grid->graph, NULL, &count));
    mz_maze *maze = mz_maze_new(&context, grid);
    assert_false(mz_place_ends(&context, maze, (mz_requested_end){0},
                               (mz_requested_end){.kind = MZ_END_CENTER}, false));
    mz_maze_free(maze);
    assert_null(mz_grid_stack(&context, grid, 2, 1));
    assert_null(mz_grid_weave(&context, grid, 1, 1));
    mz_grid_release(grid);
}

static void random_numbers_are_splitmix64(void **state)
{
    (void)state;
    mz_random random = {0};
    assert_int_equal(mz_random_bits(&random), UINT64_C(0xe220a8397b1dcdaf));
    assert_int_equal(mz_random_bits(&random), UINT64_C(0x6e789e6aa1b965f4));
    assert_int_not_equal(mz_seed_fold(mz_seed_fold(0, "1", 1), "23", 2),
                         mz_seed_fold(mz_seed_fold(0, "12", 2), "3", 1));

    /* A remainder, or a product with no rejection, would give multiples of 3 half the time. */
    int multiples = 0;
    for (int draw = 0; draw < 30000; draw++)
        multiples += mz_random_below(&random, UINT32_C(3) << 30) % 3 == 0;
    assert_true(multiples >= 9700 && multiples <= 10300);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(any_allocation_may_fail),
        cmocka_unit_test(any_allocation_of_a_whole_tiling_may_fail),
        cmocka_unit_test(any_allocation_of_a_form_may_fail),
        cmocka_unit_test(long_work_hears_an_interrupt),
        cmocka_unit_test(random_numbers_are_splitmix64),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
