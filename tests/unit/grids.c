/* What must hold for every grid, checked through its sides and steps alone. */
#include "core/maze/search.h"
#include "unit.h"

#include <mazefolio/random.h>
#include <stdlib.h>
#include <string.h>

static const char *const tilings[] = {"square", "hex", "triangle", "polar", "octagon", "diagonal"};
static const uint32_t sizes[][2] = {{1, 1}, {1, 7}, {7, 1}, {2, 2}, {2, 5}, {9, 8}};

static mz_grid *tile(const char *name, uint32_t columns, uint32_t rows)
{
    mz_context context = {0};
    mz_grid *grid = mz_grid_tile(&context, name, columns, rows);
    assert_string_equal(context.message, "");
    return grid;
}

static uint32_t count_pieces(const mz_grid *grid)
{
    uint32_t count;
    free(mz_label_pieces(&(mz_context){0}, &grid->graph, NULL, &count));
    return count;
}

static void check_twin(const mz_grid *grid, mz_cell cell, mz_side side)
{
    int twins = 0;
    for (uint32_t index = 0; index < mz_side_count(grid, side.neighbor); index++) {
        mz_side other = mz_side_at(grid, side.neighbor, index);
        if (other.from_corner != side.to_corner || other.to_corner != side.from_corner)
            continue;
        twins++;
        assert_true(other.neighbor == cell && other.edge == side.edge && other.arc == side.arc);
        assert_true(other.under == side.under && mz_distance(other.from, side.to) == 0);
    }
    assert_int_equal(twins, 1);
}

static void check_cell(const mz_grid *grid, mz_cell cell)
{
    mz_point center = mz_cell_center(grid, cell);
    uint32_t count = mz_side_count(grid, cell);
    for (uint32_t index = 0; index < count; index++) {
        mz_side side = mz_side_at(grid, cell, index);
        assert_int_equal(side.to_corner, mz_side_at(grid, cell, (index + 1) % count).from_corner);
        assert_true(side.from_corner < grid->corner_limit);
        assert_true(mz_cross(mz_minus(side.from, center), mz_minus(side.to, center)) > 0);
        mz_point middle = mz_side_middle(&side);
        assert_true(middle.x > grid->bounds.left - 1e-9 && middle.x < grid->bounds.right + 1e-9);
        assert_true(middle.y > grid->bounds.top - 1e-9 && middle.y < grid->bounds.bottom + 1e-9);
        if (side.neighbor != MZ_NONE)
            check_twin(grid, cell, side);
        if (side.neighbor != MZ_NONE && !side.under)
            assert_int_equal(mz_edge_between(&grid->graph, cell, side.neighbor), side.edge);
    }
}

static void check_grid(const mz_grid *grid)
{
    const mz_graph *graph = &grid->graph;
    uint32_t steps = 0, edges = 0, most = 0;
    for (mz_cell cell = 0; cell < graph->cell_count; cell++) {
        check_cell(grid, cell);
        most = mz_degree(graph, cell) > most ? mz_degree(graph, cell) : most;
        MZ_EACH_STEP (step, graph, cell) {
            mz_pair pair = mz_edge_cells(graph, step.edge);
            assert_true(pair.a < pair.b && (pair.a ^ pair.b) == (cell ^ step.to));
            steps++;
        }
    }
    MZ_EACH_EDGE (edge, graph)
        edges++;
    assert_int_equal(edges, graph->edge_count);
    assert_int_equal(steps, 2 * edges);
    assert_int_equal(most, graph->max_degree);
    assert_int_equal(count_pieces(grid), 1);
}

static void every_tiling_is_sound_at_every_size(void **state)
{
    (void)state;
    for (size_t at = 0; mz_tilings[at / 6]; at++) {
        mz_grid *grid = tile(mz_tilings[at / 6]->name, sizes[at % 6][0], sizes[at % 6][1]);
        check_grid(grid);
        mz_grid *tower = mz_grid_stack(&(mz_context){0}, grid, 3, 2);
        check_grid(tower);
        assert_int_equal(tower->graph.edge_count,
                         6 * grid->graph.edge_count + 7 * grid->graph.cell_count);
        mz_grid_release(tower);
        mz_grid_release(grid);
    }
}

static void check_open_steps(const mz_maze *maze, mz_cell cell)
{
    uint32_t count = 0;
    MZ_EACH_OPEN_STEP (step, &maze->grid->graph, maze->open, cell) {
        assert_true(mz_maze_is_open(maze, step.edge));
        assert_int_equal(mz_edge_between(&maze->grid->graph, cell, step.to), step.edge);
        count++;
    }
    assert_int_equal(count, mz_maze_links(maze, cell));
}

static void open_steps_are_the_steps_that_are_open(void **state)
{
    (void)state;
    mz_random random = {1};
    for (size_t at = 0; mz_tilings[at / 6]; at++) {
        mz_grid *grid = tile(mz_tilings[at / 6]->name, sizes[at % 6][0], sizes[at % 6][1]);
        mz_maze *maze = mz_maze_new(&(mz_context){0}, grid);
        MZ_EACH_EDGE (edge, &grid->graph) {
            if (edge == 0 || mz_random_below(&random, 2))
                mz_set_bit(maze->open, edge);
        }
        for (mz_cell cell = 0; cell < grid->graph.cell_count; cell++)
            check_open_steps(maze, cell);
        mz_maze_free(maze);
        mz_grid_release(grid);
    }
}

static void counts_match_those_worked_by_hand(void **state)
{
    (void)state;
    /* At 4 x 3, which for polar is three rings. */
    static const uint32_t counts[][2] = {{12, 17}, {12, 23}, {12, 13},
                                         {19, 36}, {12, 23}, {31, 48}};
    for (size_t at = 0; at < 6; at++) {
        mz_grid *grid = tile(tilings[at], 4, 3);
        assert_int_equal(grid->graph.cell_count, counts[at][0]);
        assert_int_equal(grid->graph.edge_count, counts[at][1]);
        mz_grid_release(grid);
    }
}

static void polar_cells_stay_near_square(void **state)
{
    (void)state;
    mz_grid *grid = tile("polar", 1, 120);
    uint32_t in_ring[120] = {0};
    for (mz_cell cell = 0; cell < grid->graph.cell_count; cell++)
        in_ring[mz_place_of(&grid->graph, cell).row]++;
    for (uint32_t ring = 2; ring < 120; ring++) {
        double width = 2 * MZ_PI * (ring + 0.5) / in_ring[ring];
        assert_true(width >= 0.75 && width <= 1.5);
    }
    mz_grid_release(grid);
}

/* A square grid of the cells marked '#'. */
static mz_grid *masked(const char *picture, uint32_t columns)
{
    uint64_t keep[2] = {0};
    for (uint32_t cell = 0; picture[cell]; cell++) {
        if (picture[cell] == '#')
            mz_set_bit(keep, cell);
    }
    mz_grid *whole = tile("square", columns, (uint32_t)strlen(picture) / columns);
    mz_grid *grid = mz_grid_select(&(mz_context){0}, whole, keep);
    mz_grid_release(whole);
    check_grid(grid);
    return grid;
}

static void check_outer_sides(const char *picture, uint32_t columns, uint32_t wanted)
{
    mz_grid *grid = masked(picture, columns);
    uint32_t outer = 0;
    for (uint32_t at = 0; at < 4 * grid->graph.cell_count; at++)
        outer += mz_side_at(grid, at / 4, at % 4).outer;
    assert_int_equal(outer, wanted);
    mz_grid_release(grid);
}

static void holes_are_not_the_outside(void **state)
{
    (void)state;
    check_outer_sides("####.####", 3, 12);
    check_outer_sides("####.###.", 3, 12); /* sealed by no more than a corner */
    check_outer_sides("####.##.#", 3, 16);
}

static void a_weave_has_no_pinned_loop_and_cuts_nothing_off(void **state)
{
    (void)state;
    mz_grid *grids[] = {tile("square", 9, 8), tile("polar", 1, 7), tile("octagon", 7, 7),
                        masked(".#.###.#.", 3)};
    for (uint64_t seed = 0; seed < 60; seed++) {
        mz_context context = {0};
        mz_grid *woven = mz_grid_weave(&context, grids[seed % 3], 1, seed);
        check_grid(woven);
        mz_maze *maze = mz_maze_new(&context, woven);
        mz_survey survey = {0};
        assert_true(woven->crossing_count > 3 && mz_maze_survey(&context, maze, &survey));
        assert_int_equal(survey.passages, 4 * woven->crossing_count);
        assert_int_equal(survey.loops, 0);
        mz_maze_free(maze);
        mz_grid_release(woven);
    }
    mz_context context = {0};
    assert_null(mz_grid_weave(&context, grids[3], 1, 1));
    assert_non_null(strstr(context.message, "no place for a weave crossing"));
    for (int at = 0; at < 4; at++)
        mz_grid_release(grids[at]);
}

static void check_refused(const uint32_t *loops, double x, const char *cause)
{
    mz_point corners[] = {{0, 0}, {x, 0}, {0, 1}, {1, 1}};
    mz_faces faces = {.corner_count = 4,
                      .corners = corners,
                      .count = 2,
                      .first = (uint32_t[]){0, 3, 6},
                      .loops = loops};
    mz_context context = {0};
    assert_null(mz_grid_from_faces(&context, &faces));
    assert_non_null(strstr(context.message, cause));
}

static void bad_faces_are_refused(void **state)
{
    (void)state;
    check_refused((uint32_t[]){0, 1, 2, 0, 1, 3}, 1, "overlap");
    check_refused((uint32_t[]){0, 1, 2, 1, 2, 4}, 1, "does not exist");
    check_refused((uint32_t[]){0, 1, 2, 1, 1, 3}, 1, "twice");
    check_refused((uint32_t[]){0, 1, 2, 1, 2, 3}, NAN, "not within");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_tiling_is_sound_at_every_size),
        cmocka_unit_test(open_steps_are_the_steps_that_are_open),
        cmocka_unit_test(counts_match_those_worked_by_hand),
        cmocka_unit_test(polar_cells_stay_near_square),
        cmocka_unit_test(holes_are_not_the_outside),
        cmocka_unit_test(a_weave_has_no_pinned_loop_and_cuts_nothing_off),
        cmocka_unit_test(bad_faces_are_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
