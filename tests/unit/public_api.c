/* <mazefolio/mazefolio.h>, and nothing else of ours. */
#include "unit.h"

#include <mazefolio/mazefolio.h>
#include <stdlib.h>
#include <string.h>

static uint32_t count_passages(const mz_graph *graph, const mz_maze *maze)
{
    uint32_t count = 0;
    MZ_EACH_EDGE (edge, graph)
        count += mz_is_passage(maze, edge);
    return count;
}

static void a_maze_is_made_changed_and_solved(void **state)
{
    (void)state;
    static const char *const tilings[] = {"square", "hex", "triangle", "polar", "octagon"};
    for (size_t index = 0; index < sizeof tilings / sizeof *tilings; index++) {
        mz_grid *grid = mz_make_grid(tilings[index], 9, 8, NULL);
        mz_algorithm *prim = mz_load_algorithm("prim", NULL);
        mz_algorithm *loops = mz_load_algorithm(MZ_BUILD "/lib/mazefolio/plugins/loops.so", NULL);
        mz_algorithm *dfs = mz_load_algorithm("dfs", NULL);
        assert_true(mz_set_option(prim, "variant", "cells", NULL));
        assert_true(mz_set_option(loops, "count", "3", NULL));
        const mz_graph *graph = mz_grid_graph(grid);
        mz_maze *tree = mz_generate(grid, prim, 1, NULL);
        mz_free_grid(grid);
        mz_free_algorithm(prim);
        mz_maze *maze = mz_transform(tree, loops, 1, NULL);
        assert_int_equal(count_passages(graph, tree), graph->cell_count - 1);
        assert_int_equal(count_passages(graph, maze), graph->cell_count + 2);
        assert_false(mz_is_passage(maze, MZ_NONE));

        uint32_t shortest, length;
        free(mz_solve(maze, NULL, &shortest, NULL));
        mz_cell *route = mz_solve(maze, dfs, &length, NULL);
        assert_true(shortest > 1 && shortest <= length);
        assert_int_equal(route[0], mz_start_of(maze));
        assert_int_equal(route[length - 1], mz_goal_of(maze));
        for (uint32_t at = 1; at < length; at++)
            assert_true(mz_is_passage(maze, mz_edge_between(graph, route[at - 1], route[at])));
        free(route);
        mz_free_algorithm(loops);
        mz_free_algorithm(dfs);
        mz_free_maze(tree);
        mz_free_maze(maze);
    }
}

#define REFUSED(call, part)                                   \
    do {                                                      \
        mz_error error = {{0}};                               \
        assert_false(call);                                   \
        if (!strstr(error.message, part))                     \
            fail_msg("no '%s' in '%s'", part, error.message); \
    } while (0)

static void each_failure_says_why(void **state)
{
    (void)state;
    REFUSED(mz_make_grid("brick", 3, 3, &error), "no tiling called 'brick'");
    REFUSED(mz_make_grid("hex", 0, 3, &error), "at least one column");
    REFUSED(mz_make_grid("hex", UINT32_MAX, UINT32_MAX, &error), "limit");
    REFUSED(mz_make_grid(NULL, 3, 3, &error), "NULL");
    REFUSED(mz_load_algorithm("none", &error), "no plugin called 'none'");
    REFUSED(mz_load_algorithm("tremaux", &error), "written in Lua");
    REFUSED(mz_load_algorithm("./none.so", &error), "./none.so");
    assert_null(mz_load_algorithm("none", NULL));

    mz_grid *grid = mz_make_grid("hex", 3, 3, NULL);
    mz_algorithm *vortex = mz_load_algorithm("vortex", NULL);
    mz_algorithm *slash = mz_load_algorithm("slash", NULL);
    mz_algorithm *prim = mz_load_algorithm("prim", NULL);
    REFUSED(mz_set_option(vortex, "legs", "2", &error), "vortex has no option 'legs'");
    REFUSED(mz_set_option(vortex, "arms", "7", &error), "whole number from 1 to 6, not '7'");
    REFUSED(mz_set_option(vortex, "arms", "1.5", &error), "whole number");
    REFUSED(mz_set_option(slash, "share", "nan", &error), "from 0 to 1");
    REFUSED(mz_set_option(slash, "share", "", &error), "from 0 to 1");
    REFUSED(mz_set_option(prim, "variant", "cell", &error), "no choice 'cell'");
    REFUSED(mz_generate(grid, slash, 1, &error), "slash needs the diagonal grid");
    REFUSED(mz_generate(NULL, prim, 1, &error), "the grid is NULL");
    REFUSED(mz_generate(grid, NULL, 1, &error), "the algorithm is NULL");

    uint32_t length = 1;
    mz_maze *maze = mz_generate(grid, vortex, 1, NULL);
    REFUSED(mz_transform(maze, prim, 1, &error), "prim is a generator, not a transform");
    REFUSED(mz_solve(maze, prim, &length, &error), "not a solver");
    assert_int_equal(length, 0);
    mz_free_maze(maze);
    mz_free_algorithm(prim);
    mz_free_algorithm(slash);
    mz_free_algorithm(vortex);
    mz_free_grid(grid);
}

static void no_route_is_no_failure(void **state)
{
    (void)state;
    mz_grid *grid = mz_make_grid("square", 9, 9, NULL);
    mz_algorithm *rock = mz_load_algorithm("automaton", NULL);
    assert_true(mz_set_option(rock, "density", "1", NULL));
    assert_true(mz_set_option(rock, "generations", "0", NULL));
    mz_maze *maze = mz_generate(grid, rock, 1, NULL);
    uint32_t length = 1;
    mz_cell *route = mz_solve(maze, NULL, &length, NULL);
    assert_non_null(route);
    assert_int_equal(length, 0);
    free(route);
    mz_free_maze(maze);
    mz_free_algorithm(rock);
    mz_free_grid(grid);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_maze_is_made_changed_and_solved),
        cmocka_unit_test(each_failure_says_why),
        cmocka_unit_test(no_route_is_no_failure),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
