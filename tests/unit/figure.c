/* Paths, and figures when memory fails. */
#include "core/maze/ends.h"
#include "renderers/figure/drawing.h"
#include "unit.h"

#include <stdlib.h>
#include <string.h>

static void lines_and_arcs_merge_only_when_they_continue(void **state)
{
    (void)state;
    mz_context context = {0};
    mz_path path = {.context = &context};
    mz_path_move(&path, (mz_point){0, 0});
    const mz_point points[] = {{1, 0}, {3, 0}, {2, 0}};
    for (size_t index = 0; index < 3; index++)
        mz_path_line(&path, points[index]);
    for (int step = 1; step <= 6; step++)
        mz_path_follow(&path, (mz_point){2 * cos(step * 0.6), 2 * sin(step * 0.6)}, true);
    const uint8_t verbs[] = {MZ_MOVE, MZ_LINE, MZ_LINE, MZ_ARC, MZ_ARC};
    assert_int_equal(path.verb_count, sizeof verbs);
    assert_memory_equal(path.verbs, verbs, sizeof verbs);
    assert_true(path.points[1].x == 3);
    mz_path_clear(&path);
}

static void ordering_turns_pieces_toward_the_pen(void **state)
{
    (void)state;
    mz_context context = {0};
    mz_path path = {.context = &context};
    const double given[] = {8, 9, 0, 1, 5, 4, 7, 6, 2, 3};
    for (size_t index = 0; index < 10; index++)
        (index % 2 ? mz_path_line : mz_path_move)(&path, (mz_point){given[index], 0});
    assert_true(mz_path_order(&path));
    for (size_t index = 0; index < 10; index++)
        assert_true(path.points[index].x == (double)index);
    mz_path_clear(&path);
}

/* Takes over the grid. */
static void fail_each_allocation(mz_grid *grid)
{
    mz_context context = {0};
    mz_maze *maze = mz_maze_new(&context, grid);
    MZ_EACH_EDGE (edge, &grid->graph) {
        if (edge % 5)
            mz_set_bit(maze->open, edge);
    }
    assert_true(mz_place_ends(&context, maze, (mz_requested_end){0}, (mz_requested_end){0}, true));
    mz_color *colors = mz_allocate(&context, grid->graph.cell_count, sizeof *colors);
    mz_weights weights = {.wall = 0.1, .border = 0.2, .inset = 0.1, .pipe = 0.6};
    mz_drawing_options options = {.cell_colors = colors, .plotted = true};
    assert_true(
        mz_shortest_route(&context, maze, maze->start.cell, maze->goal.cell, &options.route));

    for (const mz_style *const *style = mz_styles; *style; style++) {
        bool relaxed = (*style)->relaxation != NULL, failed = true;
        if (relaxed != mz_grid_is_flat(grid))
            continue;
        mz_relaxation how = {.rounds = 2, .swirl = 0.3, .corridor = 1};
        for (size_t failing = 1; failed; failing++) {
            mz_context trial = {.failing_allocation = failing};
            mz_clearances *room = mz_measure_clearances(&trial, maze, relaxed ? &how : NULL);
            mz_figure *figure =
                room ? mz_figure_of_maze(&trial, maze, room->chains, *style, &weights, &options)
                     : NULL;
            failed = trial.allocations >= failing;
            assert_int_equal(figure == NULL, failed);
            assert_int_equal(strstr(trial.message, "memory") != NULL, failed);
            mz_clearances_free(room);
            mz_figure_free(figure);
        }
    }
    free(colors);
    free(options.route.cells);
    mz_maze_free(maze);
    mz_grid_release(grid);
}

/* Takes over the grid. The styles that relax walls get it as it is, and the rest a woven tower. */
static void fail_in_each_style(mz_grid *flat)
{
    mz_context context = {0};
    mz_grid *tower = mz_grid_stack(&context, flat, 2, 1);
    fail_each_allocation(mz_grid_weave(&context, tower, 1, 1));
    mz_grid_release(tower);
    fail_each_allocation(flat);
}

static void every_failed_allocation_is_reported(void **state)
{
    (void)state;
    mz_context context = {0};
    const mz_ring_form spokes = {.center = 2, .sectors = 6, .arc = 360, .spokes = true};
    fail_in_each_style(mz_grid_tile(&context, "square", 5, 5));
    fail_in_each_style(mz_grid_tile(&context, "hex", 5, 5));
    fail_in_each_style(mz_grid_rings(&context, &spokes, 5));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(lines_and_arcs_merge_only_when_they_continue),
        cmocka_unit_test(ordering_turns_pieces_toward_the_pen),
        cmocka_unit_test(every_failed_allocation_is_reported),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
