/* Metrics against cases worked by hand. */
#include "unit.h"

#include "core/ext/difficulty/metrics.h"

static mz_maze *blank(const char *tiling, uint32_t columns, uint32_t rows)
{
    mz_context context = {0};
    mz_grid *grid = mz_grid_tile(&context, tiling, columns, rows);
    assert_non_null(grid);
    mz_maze *maze = mz_maze_new(&context, grid);
    mz_grid_release(grid);
    assert_non_null(maze);
    return maze;
}

static void carve(mz_maze *maze, const mz_cell *cells, size_t count)
{
    for (size_t index = 1; index < count; index++) {
        mz_edge edge = mz_edge_between(&maze->grid->graph, cells[index - 1], cells[index]);
        assert_int_not_equal(edge, MZ_NONE);
        mz_set_bit(maze->open, edge);
    }
}

#define CARVE(maze, ...) \
    carve(maze, (mz_cell[]){__VA_ARGS__}, sizeof((mz_cell[]){__VA_ARGS__}) / sizeof(mz_cell))

/* Measures the maze between two cells, and frees it. */
static mz_metrics finish(mz_maze *maze, mz_cell start, mz_cell goal)
{
    mz_context context = {0};
    mz_metrics metrics;
    maze->start = (mz_end){start, MZ_NONE};
    maze->goal = (mz_end){goal, MZ_NONE};
    assert_true(mz_measure(&context, maze, false, &metrics));
    mz_maze_free(maze);
    return metrics;
}

#define ASSERT_STEPS(effort, steps) assert_float_equal((float)(effort) / MZ_STEP_COST, steps, 0.005)

static void a_right_angle_costs_three_point_seven(void **state)
{
    (void)state;
    mz_maze *maze = blank("square", 4, 3);
    CARVE(maze, 0, 1, 2, 3, 7, 11);
    mz_metrics metrics = finish(maze, 0, 11);
    assert_int_equal(metrics.solution_length, 6);
    assert_int_equal(metrics.forward.turns, 1);
    assert_int_equal(metrics.forward.longest_straight, 3);
    assert_int_equal(metrics.texture.solid, 6);
    assert_int_equal(metrics.texture.dead_ends, 2);
    assert_int_equal(metrics.texture.straights, 3);
    assert_int_equal(metrics.texture.bends, 1);
    ASSERT_STEPS(metrics.effort, 8.7);
}

static void three_cells_are_seen_at_a_glance(void **state)
{
    (void)state;
    mz_maze *maze = blank("square", 3, 5);
    CARVE(maze, 0, 1, 2);
    CARVE(maze, 1, 4, 7, 10);
    mz_metrics metrics = finish(maze, 0, 2);
    assert_int_equal(metrics.forward.decisions, 0);
    assert_int_equal(metrics.texture.junctions, 1);
    ASSERT_STEPS(metrics.effort, 2);
}

/* The branch leaves at a right angle, and two of its five cells count: 4.7 + 1. It is entered with
 * the chance 1 / (1 + e). */
static void a_deep_branch_is_priced_by_its_chance(void **state)
{
    (void)state;
    mz_maze *maze = blank("square", 3, 6);
    CARVE(maze, 0, 1, 2);
    CARVE(maze, 1, 4, 7, 10, 13, 16);
    mz_metrics metrics = finish(maze, 0, 2);
    assert_int_equal(metrics.forward.decisions, 1);
    ASSERT_STEPS(metrics.effort, 2 + 2 * 5.7 / (1 + exp(1)));
}

/* Beyond the goal nothing is wrong, but a solver who starts there may go straight off the wrong
 * way, with the chance 1 / (1 + e^2). */
static void the_easier_direction_counts(void **state)
{
    (void)state;
    mz_maze *maze = blank("square", 8, 1);
    CARVE(maze, 0, 1, 2, 3, 4, 5, 6, 7);
    mz_metrics metrics = finish(maze, 0, 2);
    assert_int_equal(metrics.forward.decisions, 0);
    ASSERT_STEPS(metrics.forward.effort, 2);
    ASSERT_STEPS(metrics.backward.effort, 2 + 2 * 2 / (1 + exp(2)));
    assert_int_equal(metrics.effort, metrics.forward.effort);
}

/* The loop's ten cells part evenly for a solver who sets out from cell 0: five lie beyond the
 * route's next cell, and four, of which the first counts, down the wrong way. */
static void a_loop_is_measured_on_shortest_routes(void **state)
{
    (void)state;
    mz_maze *maze = blank("square", 2, 5);
    CARVE(maze, 0, 1, 3, 5, 7, 9, 8, 6, 4, 2, 0);
    mz_metrics metrics = finish(maze, 0, 1);
    assert_int_equal(metrics.solution_length, 2);
    assert_int_equal(metrics.forward.decisions, 1);
    assert_int_equal(metrics.texture.dead_ends, 0);
    ASSERT_STEPS(metrics.forward.effort, 1 + 2 / (1 + exp(1)));
}

static void no_route_and_one_cell_take_no_effort(void **state)
{
    (void)state;
    mz_maze *maze = blank("square", 3, 1);
    CARVE(maze, 0, 1);
    mz_metrics metrics = finish(maze, 0, 2);
    assert_int_equal(metrics.solution_length, 0);
    assert_int_equal(metrics.effort, 0);
    metrics = finish(blank("square", 1, 1), 0, 0);
    assert_int_equal(metrics.solution_length, 1);
    assert_int_equal(metrics.effort, 0);
}

/* Straight down a column, hexagons turn by 60 degrees at each cell. */
static void hexagons_turn_by_sixty_degrees(void **state)
{
    (void)state;
    mz_maze *maze = blank("hex", 3, 4);
    CARVE(maze, 1, 4, 7, 10);
    mz_metrics metrics = finish(maze, 1, 10);
    assert_int_equal(metrics.forward.turns, 2);
    ASSERT_STEPS(metrics.effort, 3 + 2 * 3.7 * 60 / 90);
}

static void a_row_of_triangles_is_straight(void **state)
{
    (void)state;
    mz_maze *maze = blank("triangle", 6, 2);
    CARVE(maze, 0, 1, 2, 3, 4, 5);
    mz_metrics metrics = finish(maze, 0, 5);
    assert_int_equal(metrics.forward.turns, 0);
    ASSERT_STEPS(metrics.effort, 5);

    /* Round one corner: five steps make four lines from door to door, and three bends. */
    maze = blank("triangle", 6, 2);
    CARVE(maze, 0, 1, 2, 8, 7, 6);
    metrics = finish(maze, 0, 6);
    assert_int_equal(metrics.forward.turns, 3);
    ASSERT_STEPS(metrics.effort, 5 + 3 * 3.7 * 60 / 90);
}

static void a_ring_is_straight_and_so_is_crossing_the_hub(void **state)
{
    (void)state;
    mz_maze *maze = blank("polar", 3, 3);
    CARVE(maze, 1, 2, 3, 4, 0);
    mz_metrics metrics = finish(maze, 1, 0);
    assert_int_equal(metrics.forward.turns, 1);
    ASSERT_STEPS(metrics.effort, 4 + 3.7);

    maze = blank("polar", 3, 3);
    CARVE(maze, 7, 1, 0, 4);
    ASSERT_STEPS(finish(maze, 7, 4).effort, 3);
}

static void stairs_are_at_right_angles_to_floors(void **state)
{
    (void)state;
    mz_context context = {0};
    mz_grid *flat = mz_grid_tile(&context, "square", 2, 1);
    mz_grid *tower = mz_grid_stack(&context, flat, 3, 1);
    mz_maze *maze = mz_maze_new(&context, tower);
    mz_grid_release(flat);
    mz_grid_release(tower);
    CARVE(maze, 0, 1, 3, 5, 4);
    ASSERT_STEPS(finish(maze, 0, 4).effort, 4 + 2 * 3.7);
}

static void effort_doubles_with_each_level(void **state)
{
    (void)state;
    for (uint32_t level = 1000; level <= 10000; level += 37)
        assert_float_equal(mz_level_of_effort(mz_effort_of_level(level)), level / 1000.0, 1e-4);
    assert_int_equal(mz_effort_of_level(1000), 40 * MZ_STEP_COST);
    assert_int_equal(mz_effort_of_level(10000), 20480 * MZ_STEP_COST);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_right_angle_costs_three_point_seven),
        cmocka_unit_test(three_cells_are_seen_at_a_glance),
        cmocka_unit_test(a_deep_branch_is_priced_by_its_chance),
        cmocka_unit_test(the_easier_direction_counts),
        cmocka_unit_test(a_loop_is_measured_on_shortest_routes),
        cmocka_unit_test(no_route_and_one_cell_take_no_effort),
        cmocka_unit_test(hexagons_turn_by_sixty_degrees),
        cmocka_unit_test(a_row_of_triangles_is_straight),
        cmocka_unit_test(a_ring_is_straight_and_so_is_crossing_the_hub),
        cmocka_unit_test(stairs_are_at_right_angles_to_floors),
        cmocka_unit_test(effort_doubles_with_each_level),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
