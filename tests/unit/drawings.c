/* Tracing a drawing and filling it, and that each survives a failure of an allocation. */
#include "unit.h"

#include "core/ext/shapes/shapes.h"
#include "renderers/cairo/line_art/line_art.h"

#include <string.h>

/* Two boxes that need a tunnel. One has a line across it, and the other an eye. */
static mz_grid *fill_boxes(mz_context *context)
{
    mz_context sound = {0};
    mz_artwork *artwork = mz_artwork_new(&sound);
    const mz_point left[] = {{1, 1}, {5, 1}, {5, 5}, {1, 5}, {1, 1}};
    const mz_point right[] = {{7, 1}, {11, 1}, {11, 5}, {7, 5}, {7, 1}};
    const mz_point across[] = {{1, 2.9}, {5, 3.1}}, eye[] = {{10.4, 1.4}, {10.6, 1.4}, {10.5, 1.6}};
    mz_artwork_add(&sound, artwork, (mz_contour){MZ_PEN_LINE, .count = 5}, left);
    mz_artwork_add(&sound, artwork, (mz_contour){MZ_PEN_LINE, .count = 5}, right);
    mz_artwork_add(&sound, artwork, (mz_contour){MZ_PEN_LINE, .count = 2}, across);
    mz_artwork_add(&sound, artwork, (mz_contour){MZ_BLOB, .count = 3}, eye);
    mz_grid *tiling = mz_grid_tile(&sound, "square", 12, 6);
    mz_fit_report report;
    mz_grid *grid = mz_fit_drawing(context, tiling, artwork, &(mz_fitting){.scale = 1}, &report);
    assert_false(report.refused);
    mz_grid_release(tiling);
    mz_artwork_free(artwork);
    return grid;
}

static void filling_reports_any_failed_allocation(void **state)
{
    (void)state;
    mz_context counting = {0};
    mz_grid *grid = fill_boxes(&counting);
    assert_in_range(grid->graph.cell_count, 31, 34);
    mz_grid_release(grid);
    for (size_t failing = 1; failing <= counting.allocations; failing++) {
        mz_context context = {.failing_allocation = failing};
        assert_null(fill_boxes(&context));
        assert_non_null(strstr(context.message, "memory"));
    }
    atomic_int stop = 1;
    assert_null(fill_boxes(&(mz_context){.interrupt = &stop}));
}

/* A long loop with a gap in it, and a dot. Gives its count of lines, or -1. */
static int trace_loop(mz_context *context)
{
    cairo_t *cairo = mz_cairo_on(cairo_image_surface_create(CAIRO_FORMAT_ARGB32, 500, 60));
    cairo_arc(cairo, 30, 30, 24, MZ_PI / 2, 3 * MZ_PI / 2);
    cairo_arc(cairo, 470, 30, 24, 3 * MZ_PI / 2, MZ_PI / 2);
    cairo_line_to(cairo, 40, 54);
    cairo_stroke(cairo);
    cairo_arc(cairo, 250, 30, 6, 0, 2 * MZ_PI);
    cairo_fill(cairo);
    mz_art art = {500, 60, cairo_get_target(cairo), .path = "loop", .translucent = true};
    mz_artwork *artwork = mz_artwork_new(&(mz_context){0});
    mz_outline *enclosed = mz_outline_new(&(mz_context){0});
    bool on_dark;
    bool traced = mz_trace_line_art(context, (mz_line_art_request){.drawing = &art}, artwork,
                                    enclosed, &on_dark);
    int lines = 0;
    for (size_t at = 0; at < artwork->contours.count; at++)
        lines += artwork->contours.items[at].kind == MZ_PEN_LINE;
    assert_true(!traced || (enclosed->ring_count == 2 && artwork->contours.count == 2));
    mz_outline_free(enclosed);
    mz_artwork_free(artwork);
    cairo_destroy(cairo);
    return traced ? lines : -1;
}

static void tracing_reports_any_failed_allocation(void **state)
{
    (void)state;
    mz_context counting = {0};
    assert_int_equal(trace_loop(&counting), 1);
    for (size_t failing = 1; failing <= counting.allocations; failing++)
        assert_int_equal(trace_loop(&(mz_context){.failing_allocation = failing}), -1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(filling_reports_any_failed_allocation),
        cmocka_unit_test(tracing_reports_any_failed_allocation),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
