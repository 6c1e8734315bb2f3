/* Outlines, tracing and fitting, and that each survives a failure of any one allocation. */
#include "unit.h"

#include "core/ext/shapes/shapes.h"
#include "core/maze/search.h"
#include "renderers/cairo/tracing/trace.h"

#include <stdlib.h>
#include <string.h>

#define SIDE 120

static void add_box(mz_outline *outline, mz_box box)
{
    mz_context context = {0};
    mz_point corners[] = {
        {box.left, box.top}, {box.right, box.top}, {box.right, box.bottom}, {box.left, box.bottom}};
    for (int i = 0; i < 4; i++)
        assert_true(mz_outline_add(&context, outline, corners[i]));
    assert_true(mz_outline_close(&context, outline));
}

static mz_outline *traced(mz_context *context, bool (*inside)(double x, double y))
{
    uint8_t bytes[SIDE * SIDE];
    for (int y = 0; y < SIDE; y++) {
        for (int x = 0; x < SIDE; x++)
            bytes[y * SIDE + x] = inside(x + 0.5, y + 0.5) ? 255 : 0;
    }
    mz_outline *outline = mz_outline_new(context);
    if (outline && mz_trace(context, &(mz_levels){bytes, SIDE, SIDE, .threshold = 127.5}, outline))
        return outline;
    mz_outline_free(outline);
    return NULL;
}

static bool in_washer(double x, double y)
{
    return hypot(x - 60, y - 60) < 50 && !(fabs(x - 60) < 20 && fabs(y - 60) < 15);
}

static void tracing_smooths_curves_and_keeps_corners(void **state)
{
    (void)state;
    mz_context context = {0};
    mz_outline *outline = traced(&context, in_washer);
    assert_int_equal(outline->ring_count, 2);
    mz_ring rim = mz_outline_ring(outline, 0), hole = mz_outline_ring(outline, 1);
    /* The steps of the pixels stray by half of one. */
    for (uint32_t i = 0; i < rim.count; i++)
        assert_true(fabs(mz_distance(rim.points[i], (mz_point){60, 60}) - 50) < 0.2);
    assert_true(mz_ring_area(rim) > 0);
    assert_true(fabs(mz_ring_area(hole) + 40 * 30) < 0.01);
    mz_outline_free(outline);
}

static mz_grid *fit_islands(mz_context *context, const char *name, bool whole_cells)
{
    mz_context sound = {0};
    bool polar = strcmp(name, "polar") == 0;
    mz_grid *tiling = mz_grid_tile(&sound, name, 9, 5);
    mz_outline *outline = mz_outline_new(&sound);
    add_box(outline, (mz_box){-3.4, -1.2, -1.1, 1.1});
    add_box(outline, (mz_box){1.2, -0.9, 3.3, 1.3});
    mz_fitting fitting = {
        .scale = 1, .offset = {polar ? 0 : 4.5, polar ? 0 : 2.3}, .whole_cells = whole_cells};
    mz_fit_report report;
    mz_grid *grid = mz_fit(context, tiling, outline, &fitting, &report);
    assert_false(report.refused);
    assert_true(!grid || report.pieces == 2);
    mz_outline_free(outline);
    mz_grid_release(tiling);
    return grid;
}

static mz_grid *make(mz_context *context, int kind)
{
    if (kind < 3)
        return fit_islands(context, kind == 0 ? "polar" : "square", kind == 2);
    if (kind == 3)
        return mz_voronoi(context, 4, 3, 1);
    mz_outline *bricks = mz_outline_new(&(mz_context){0});
    add_box(bricks, (mz_box){0, 0, 2, 1});
    add_box(bricks, (mz_box){0, 1, 1, 2});
    add_box(bricks, (mz_box){1, 1, 2, 2});
    mz_grid *grid = mz_grid_from_polygons(context, bricks, 0.001, 0.2);
    mz_outline_free(bricks);
    return grid;
}

static void any_failed_allocation_is_reported(void **state)
{
    (void)state;
    for (int kind = 0; kind < 5; kind++) {
        mz_context counting = {0};
        mz_grid *grid = make(&counting, kind);
        assert_non_null(grid);
        uint32_t pieces;
        free(mz_label_pieces(&(mz_context){0}, &grid->graph, NULL, &pieces));
        assert_int_equal(pieces, 1);
        mz_grid_release(grid);
        for (size_t failing = 1; failing <= counting.allocations; failing++) {
            mz_context context = {.failing_allocation = failing};
            assert_null(make(&context, kind));
            assert_non_null(strstr(context.message, "memory"));
        }
    }
    mz_context counting = {0};
    mz_outline_free(traced(&counting, in_washer));
    for (size_t failing = 1; failing <= counting.allocations; failing++)
        assert_null(traced(&(mz_context){.failing_allocation = failing}, in_washer));
}

static void an_interrupt_stops_each_kind(void **state)
{
    (void)state;
    atomic_int stop = 1;
    for (int kind = 0; kind < 5; kind++)
        assert_null(make(&(mz_context){.interrupt = &stop}, kind));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(tracing_smooths_curves_and_keeps_corners),
        cmocka_unit_test(any_failed_allocation_is_reported),
        cmocka_unit_test(an_interrupt_stops_each_kind),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
