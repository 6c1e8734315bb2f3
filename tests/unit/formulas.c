/* A grid that has a formula is, to the last bit, the one that the builder derives from polygons. */
#include "core/grid/formula.h"
#include "core/grid/sheet.h"
#include "unit.h"

#include <mazefolio/bits.h>
#include <mazefolio/random.h>
#include <stdlib.h>

#define COUNT_OF(array) (sizeof(array) / sizeof *(array))

static void check_same_point(mz_point a, mz_point b)
{
    assert_true(a.x == b.x && a.y == b.y);
}

static void check_same_graph(const mz_graph *own, const mz_graph *built)
{
    assert_int_equal(own->cell_count, built->cell_count);
    assert_int_equal(own->edge_count, built->edge_count);
    assert_int_equal(own->edge_limit, built->edge_limit);
    assert_int_equal(own->max_degree, built->max_degree);
    assert_int_equal(own->rows, built->rows);
    assert_int_equal(own->columns, built->columns);
    assert_memory_equal(own->first_step, built->first_step,
                        sizeof(uint32_t) * (own->cell_count + 1));
    assert_memory_equal(own->steps, built->steps, 2 * sizeof(mz_step) * own->edge_count);

    /* A small graph stores what its formula gives, and both must be right. */
    for (mz_cell cell = 0; cell < own->cell_count; cell++) {
        mz_place places[] = {mz_place_of(own, cell), own->place_of(own, cell)};
        assert_memory_equal(&places[0], &built->places[cell], sizeof(mz_place));
        assert_memory_equal(&places[1], &built->places[cell], sizeof(mz_place));
    }
    MZ_EACH_EDGE (edge, own) {
        mz_pair pairs[] = {mz_edge_cells(own, edge), own->pair_of(own, edge)};
        assert_memory_equal(&pairs[0], &built->pairs[edge], sizeof(mz_pair));
        assert_memory_equal(&pairs[1], &built->pairs[edge], sizeof(mz_pair));
    }
}

static void check_same_side(mz_side own, mz_side built)
{
    check_same_point(own.from, built.from);
    check_same_point(own.to, built.to);
    assert_int_equal(own.from_corner, built.from_corner);
    assert_int_equal(own.to_corner, built.to_corner);
    assert_int_equal(own.neighbor, built.neighbor);
    assert_int_equal(own.edge, built.edge);
    assert_true(own.arc == built.arc && own.outer == built.outer);
    assert_false(own.under || own.inked || own.link);
}

static void check_same_cell(const mz_grid *own, const mz_grid *built, mz_cell cell)
{
    const mz_formula *formula = own->formula;
    check_same_point(mz_cell_center(own, cell), mz_cell_center(built, cell));
    check_same_point(formula->center(own, cell), mz_cell_center(built, cell));
    assert_int_equal(mz_side_count(own, cell), mz_side_count(built, cell));
    for (uint32_t index = 0; index < mz_side_count(own, cell); index++) {
        check_same_side(mz_side_at(own, cell, index), mz_side_at(built, cell, index));
        check_same_side(formula->side_at(own, cell, index), mz_side_at(built, cell, index));
    }
}

static void check_border_cells(const mz_grid *grid)
{
    mz_cell next = mz_next_border_cell(grid, 0);
    for (mz_cell cell = 1; cell < grid->floor_cells; cell++) {
        assert_int_equal(cell == next, mz_cell_on_border(grid, cell));
        if (cell == next)
            next = mz_next_border_cell(grid, cell);
    }
    assert_int_equal(next, grid->floor_cells);
}

/* Releases both. */
static void check_same_grid(mz_grid *own, mz_grid *built)
{
    assert_non_null(own->formula);
    assert_null(built->formula);
    check_same_graph(&own->graph, &built->graph);
    assert_memory_equal(&own->bounds, &built->bounds, sizeof own->bounds);
    assert_int_equal(own->corner_limit, built->corner_limit);
    assert_int_equal(own->floor_cells, built->floor_cells);
    assert_ptr_equal(own->tiling, built->tiling);
    for (mz_cell cell = 0; cell < own->floor_cells; cell++)
        check_same_cell(own, built, cell);
    check_border_cells(own);
    mz_grid_release(own);
    mz_grid_release(built);
}

static void check_tiling(const mz_tiling *tiling, uint32_t columns, uint32_t rows)
{
    mz_context context = {0};
    mz_grid *own = mz_grid_tile(&context, tiling->name, columns, rows);
    check_same_grid(own, mz_listed_grid(&context, tiling, columns, rows));
}

static void repeated_bands_are_what_the_tiling_lists(void **state)
{
    (void)state;
    int tried = 0;
    for (const mz_tiling *const *tiling = mz_tilings; *tiling; tiling++) {
        if (!(*tiling)->repeats)
            continue;
        for (uint32_t columns = 4; columns <= 13; columns++) {
            for (uint32_t rows = 12; rows <= 21; rows++)
                check_tiling(*tiling, columns, rows);
        }
        check_tiling(*tiling, 5, 2001);
        check_tiling(*tiling, 510, 493);
        tried++;
    }
    assert_true(tried >= 4);
}

/* Selecting every cell hands the builder only the polygons, which it must match up itself. */
static void check_rings(mz_grid *own)
{
    size_t words = mz_bit_words(own->floor_cells);
    uint64_t *all = calloc(words, sizeof *all);
    for (mz_cell cell = 0; cell < own->floor_cells; cell++)
        mz_set_bit(all, cell);
    mz_context context = {0};
    mz_grid *built = mz_grid_select(&context, own, all);
    free(all);
    assert_string_equal(context.message, "");
    check_same_grid(own, built);
}

static void rings_are_what_their_polygons_give(void **state)
{
    (void)state;
    static const uint32_t arcs[] = {360, 360, 360, 359, 270, 240, 180, 120, 90, 60, 1};
    static const uint32_t sides[] = {0, 0, 0, 3, 4, 5, 6, 8, 12};
    mz_random random = {1};
    for (int made = 0; made < 1500;) {
        mz_ring_form form = {.center = 1};
        form.center += made % 2 ? mz_random_below(&random, 12) : 0;
        form.sectors = 1 + mz_random_below(&random, 24);
        form.arc = arcs[mz_random_below(&random, COUNT_OF(arcs))];
        form.sides = sides[mz_random_below(&random, COUNT_OF(sides))];
        form.spokes = mz_random_below(&random, 4) == 0;
        form.mirrored = mz_random_below(&random, 2);
        uint32_t rings = form.center + mz_random_below(&random, 12);
        mz_grid *grid = mz_grid_rings(&(mz_context){0}, &form, rings);
        if (grid) {
            check_rings(grid);
            made++;
        }
    }
    for (uint32_t rings = 1; rings <= 30; rings++)
        check_rings(mz_grid_tile(&(mz_context){0}, "polar", 1, rings));
    check_rings(mz_grid_tile(&(mz_context){0}, "polar", 1, 320));
}

static void a_lattice_passes_over_only_inner_cells(void **state)
{
    (void)state;
    for (uint32_t size = 0; size < 2 * 25; size++) {
        const char *name = size < 25 ? "square" : "hex";
        mz_grid *grid = mz_grid_tile(&(mz_context){0}, name, 1 + size % 5, 1 + size / 5 % 5);
        check_border_cells(grid);
        mz_grid_release(grid);
    }
}

static void a_large_grid_takes_little_more_memory_than_its_steps(void **state)
{
    (void)state;
    for (const mz_tiling *const *tiling = mz_tilings; *tiling; tiling++) {
        mz_grid *grid = mz_grid_tile(&(mz_context){0}, (*tiling)->name, 600, 600);
        size_t steps = 2 * sizeof(mz_step) * grid->graph.edge_count;
        assert_true(grid->memory.bytes < steps + 8 * (size_t)grid->graph.cell_count);
        mz_grid_release(grid);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(repeated_bands_are_what_the_tiling_lists),
        cmocka_unit_test(rings_are_what_their_polygons_give),
        cmocka_unit_test(a_lattice_passes_over_only_inner_cells),
        cmocka_unit_test(a_large_grid_takes_little_more_memory_than_its_steps),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
