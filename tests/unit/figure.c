/* Paths, their order, tracing walls, and figures when memory fails. */

#include "core/maze/ends.h"
#include "renderers/figure/drawing.h"
#include "renderers/figure/order.h"
#include "renderers/figure/walls.h"
#include "unit.h"

#include <mazefolio/random.h>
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

static bool append_pieces(void *whole, const mz_path *pieces)
{
    const mz_point *points = pieces->points;
    for (size_t index = 0; index < pieces->verb_count; index++) {
        mz_path_add(whole, pieces->verbs[index], points);
        points += mz_verb_points(pieces->verbs[index]);
    }
    return true;
}

/* Takes over the path. */
static mz_path in_order(mz_path *path)
{
    mz_path ordered = {.context = path->context};
    assert_true(mz_order_pieces(path->context, path, append_pieces, &ordered));
    assert_int_equal(ordered.verb_count, path->verb_count);
    mz_path_clear(path);
    return ordered;
}

static void ordering_turns_pieces_toward_the_pen(void **state)
{
    (void)state;
    mz_context context = {0};
    mz_path path = {.context = &context};
    const double given[] = {8, 9, 0, 1, 5, 4, 7, 6, 2, 3};
    for (size_t index = 0; index < 10; index++)
        (index % 2 ? mz_path_line : mz_path_move)(&path, (mz_point){given[index], 0});
    path = in_order(&path);
    for (size_t index = 0; index < 10; index++)
        assert_true(path.points[index].x == (double)index);
    mz_path_clear(&path);
}

/* The travel of a pen that goes always to the nearest end, found by trying every one. */
static double plain_travel(const mz_path *path)
{
    bool *taken = calloc(path->point_count, sizeof *taken);
    mz_point pen = {0, 0};
    double travel = 0;
    for (size_t done = 0; done < path->point_count; done += 2) {
        size_t best = 0;
        double least = INFINITY;
        for (size_t tip = 0; tip < path->point_count; tip++) {
            if (!taken[tip] && mz_distance(pen, path->points[tip]) < least) {
                least = mz_distance(pen, path->points[tip]);
                best = tip;
            }
        }
        travel += done > 0 ? least : 0;
        taken[best] = taken[best ^ 1] = true;
        pen = path->points[best ^ 1];
    }
    free(taken);
    return travel;
}

/* A sum that depends on which pieces a path has, but not on their order or their direction. */
static uint64_t sum_of_pieces(const mz_path *path)
{
    uint64_t sum = 0;
    for (const mz_point *end = path->points; end < path->points + path->point_count; end += 2)
        sum += mz_mix((uint64_t)(end[0].x * 1e6 + end[0].y)) *
               mz_mix((uint64_t)(end[1].x * 1e6 + end[1].y));
    return sum;
}

/* Two crowds of pieces lie far apart, so the search must look both near and far. */
static void ordering_keeps_every_piece_and_beats_going_to_the_nearest(void **state)
{
    (void)state;
    mz_context context = {0};
    for (uint64_t count = 600; count <= 4800; count *= 8) {
        mz_path path = {.context = &context};
        mz_path_segment(&path, (mz_point){0, 0}, (mz_point){9, 9});
        for (uint64_t index = 0; index < count; index++) {
            uint64_t bits = mz_mix(index);
            mz_point from = {(double)(bits % 9973 + index % 2 * 30000), (double)(bits >> 51)};
            mz_path_segment(&path, from, mz_plus(from, (mz_point){(double)(bits % 199), 50}));
        }
        double plain = plain_travel(&path), travel = 0;
        uint64_t sum = sum_of_pieces(&path);
        path = in_order(&path);
        for (size_t next = 2; next < path.point_count; next += 2)
            travel += mz_distance(path.points[next - 1], path.points[next]);
        assert_true(sum_of_pieces(&path) == sum);
        assert_true(travel < 0.99 * plain);
        mz_path_clear(&path);
    }
}

static void ordering_keeps_every_piece_of_a_path_of_several_bands(void **state)
{
    (void)state;
    mz_context context = {0};
    mz_path path = {.context = &context};
    for (uint32_t index = 0; index < 100003; index++) {
        uint32_t row = index / 300;
        mz_point from = {2 * (index % 300), 2 * row};
        mz_path_segment(&path, from, mz_plus(from, (mz_point){1, (double)(mz_mix(index) % 2)}));
    }
    uint64_t sum = sum_of_pieces(&path);
    path = in_order(&path);
    assert_true(sum_of_pieces(&path) == sum);
    mz_path_clear(&path);
}

static void ordering_reports_each_failed_allocation(void **state)
{
    (void)state;
    mz_context context = {0};
    mz_path path = {.context = &context};
    mz_path_circle(&path, (mz_point){0, 0}, 1);
    for (size_t failing = 1, failed = true; failed; failing++) {
        mz_context trial = {.failing_allocation = failing};
        mz_path ordered = {.context = &context};
        bool done = mz_order_pieces(&trial, &path, append_pieces, &ordered);
        failed = trial.allocations >= failing;
        assert_int_equal(done, !failed);
        mz_path_clear(&ordered);
    }
    mz_path_clear(&path);
}

/* Takes over the grid. A passage depends only on its two cells, and not on how they are stored. */
static mz_maze *scattered_maze(mz_grid *grid, uint64_t tenths_open, bool openings)
{
    mz_context context = {0};
    mz_maze *maze = mz_maze_new(&context, grid);
    MZ_EACH_EDGE (edge, &grid->graph) {
        mz_pair cells = mz_edge_cells(&grid->graph, edge);
        if (mz_mix((uint64_t)cells.a << 32 | cells.b) % 10 < tenths_open)
            mz_set_bit(maze->open, edge);
    }
    maze->start.side = openings ? 0 : MZ_NONE;
    maze->goal.side = openings ? 3 : MZ_NONE;
    mz_grid_release(grid);
    return maze;
}

static void assert_same_paths(const mz_path *one, const mz_path *other)
{
    assert_int_equal(one->verb_count, other->verb_count);
    assert_int_equal(one->point_count, other->point_count);
    assert_memory_equal(one->verbs, other->verbs, one->verb_count);
    assert_memory_equal(one->points, other->points, one->point_count * sizeof(mz_point));
}

/* The walls apart from the border, the border, both together, and every way through a cell. */
enum { LINE_KINDS = 4 };

static void draw_lines(mz_context *context, const mz_maze *maze, mz_path paths[LINE_KINDS])
{
    for (int kind = 0; kind < LINE_KINDS; kind++)
        paths[kind] = (mz_path){.context = context};
    mz_sketch sketch = {
        {.context = context}, maze, maze->grid, .options = &(mz_drawing_options){0}};
    mz_trace_walls(&sketch, &paths[0], &paths[1]);
    mz_trace_walls(&sketch, &paths[2], &paths[2]);
    mz_arena_free(&sketch.arena);
    uint32_t sides = mz_side_count(maze->grid, 0);
    for (mz_cell cell = 0; cell < maze->grid->graph.cell_count; cell++) {
        for (uint32_t pair = 0; pair < sides * sides; pair++) {
            uint32_t from = pair / sides, to = pair % sides;
            if (from == to || !mz_side_is_door(maze, cell, from) ||
                !mz_side_is_door(maze, cell, to))
                continue;
            mz_path_move(&paths[3], mz_door_at(maze, cell, from).point);
            mz_centerline_through(&paths[3], mz_door_at(maze, cell, from),
                                  mz_door_at(maze, cell, to));
        }
    }
}

static void compare_storages(const char *name, uint32_t columns, uint32_t rows, uint64_t tenths)
{
    mz_context context = {0};
    mz_grid *lattice = mz_grid_tile(&context, name, columns, rows);
    size_t words = mz_bit_words(lattice->graph.cell_count);
    uint64_t *all = mz_allocate(&context, words, sizeof *all);
    memset(all, 0xff, words * sizeof *all);
    mz_grid *table = mz_grid_select(&context, lattice, all);
    free(all);
    assert_true(lattice->graph.directions && !table->graph.directions);
    mz_maze *mazes[] = {scattered_maze(lattice, tenths, tenths % 2),
                        scattered_maze(table, tenths, tenths % 2)};
    mz_path paths[2][LINE_KINDS];
    for (int index = 0; index < 2; index++) {
        draw_lines(&context, mazes[index], paths[index]);
        mz_maze_free(mazes[index]);
    }
    assert_true(paths[0][2].verb_count > 0);
    for (int kind = 0; kind < LINE_KINDS; kind++) {
        assert_same_paths(&paths[0][kind], &paths[1][kind]);
        mz_path_clear(&paths[0][kind]);
        mz_path_clear(&paths[1][kind]);
    }
}

static void a_lattice_has_the_strokes_of_the_same_cells_in_a_table(void **state)
{
    (void)state;
    const uint32_t sizes[] = {1, 2, 3, 4, 13, 16};
    for (size_t pair = 1; pair < 36; pair++) {
        for (uint64_t tenths = 0; tenths <= 10; tenths++) {
            compare_storages("square", sizes[pair / 6], sizes[pair % 6], tenths);
            compare_storages("hex", sizes[pair / 6], sizes[pair % 6], tenths);
        }
    }
}

/* Whether a style's walls have a point well inside the box of 2 x 1, about its middle. */
static bool inks_middle(const mz_maze *maze, const mz_style *style)
{
    mz_context context = {0};
    mz_weights weights = {.wall = 0.02, .border = 0.02, .inset = 0.03, .border_inset = 0.03};
    mz_relaxation how = {.rounds = 2, .corridor = 1};
    mz_clearances *room = mz_measure_clearances(&context, maze, style->relaxation ? &how : NULL);
    mz_figure *figure =
        mz_figure_of_maze(&context, maze, room->chains, style, &weights, &(mz_drawing_options){0});
    bool found = false;
    for (const mz_layer *layer = figure->first; layer; layer = layer->next) {
        for (size_t at = 0; layer->part == MZ_PART_WALLS && at < layer->path.point_count; at++)
            found |= mz_distance(layer->path.points[at], (mz_point){1, 0.5}) < 0.42;
    }
    mz_figure_free(figure);
    mz_clearances_free(room);
    return found;
}

/* Two cells share a door, and two short sides that lead from it to the border. */
static void each_style_of_wall_leaves_out_a_chain_of_ticks(void **state)
{
    (void)state;
    extern const mz_style mz_lines_style, mz_corridors_style, mz_organic_style;
    const mz_style *const styles[] = {&mz_lines_style, &mz_corridors_style, &mz_organic_style};
    const mz_point corners[] = {{0, 0}, {1, 0}, {1.05, 0.15}, {1, 0.3},
                                {1, 1}, {0, 1}, {2, 0},       {2, 1}};
    const uint32_t first[] = {0, 6, 12}, loops[] = {0, 1, 2, 3, 4, 5, 1, 6, 7, 4, 3, 2};
    mz_context context = {0};
    mz_faces faces = {8, corners, 2, first, loops, .shortest_door = 0.5};
    mz_grid *grid = mz_grid_from_faces(&context, &faces);
    mz_maze *maze = mz_maze_new(&context, grid);
    for (size_t index = 0; index < 3; index++)
        assert_true(inks_middle(maze, styles[index]));
    mz_set_bit(maze->open, 0);
    for (size_t index = 0; index < 3; index++)
        assert_false(inks_middle(maze, styles[index]));
    mz_maze_free(maze);
    mz_grid_release(grid);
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
    mz_drawing_options options = {.cell_colors = colors};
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
        cmocka_unit_test(ordering_keeps_every_piece_and_beats_going_to_the_nearest),
        cmocka_unit_test(ordering_keeps_every_piece_of_a_path_of_several_bands),
        cmocka_unit_test(ordering_reports_each_failed_allocation),
        cmocka_unit_test(a_lattice_has_the_strokes_of_the_same_cells_in_a_table),
        cmocka_unit_test(each_style_of_wall_leaves_out_a_chain_of_ticks),
        cmocka_unit_test(every_failed_allocation_is_reported),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
