/* The queue of tasks, and the figures of a PDF that are written from it when memory fails. */
#include "core/base/workers.h"
#include "core/maze/ends.h"
#include "renderers/figure/drawing.h"
#include "renderers/figure/postponed.h"
#include "renderers/pdf/figure_content.h"
#include "renderers/pdf/packing.h"
#include "unit.h"

#include <stdlib.h>
#include <string.h>

enum { TASKS = 500 };

typedef struct counted {
    mz_task task;
    int runs;
    bool fails;
} counted;

static bool count(mz_context *context, mz_task *task)
{
    counted *own = (counted *)task;
    own->runs++;
    return !own->fails || mz_fail(context, "this one fails");
}

static void each_task_runs_once_on_any_number_of_threads(void **state)
{
    (void)state;
    for (int threads = 1; threads <= 4; threads++) {
        mz_context context = {0};
        counted tasks[TASKS];
        mz_workers *workers = mz_workers_new(&context, threads);
        for (int index = 0; index < TASKS; index++) {
            tasks[index] = (counted){.task.run = count};
            assert_true(mz_workers_add(&context, workers, &tasks[index].task));
            assert_true(threads > 1 || tasks[index].runs == 1);
        }
        assert_true(mz_workers_finish(&context, workers));
        for (int index = 0; index < TASKS; index++)
            assert_int_equal(tasks[index].runs, 1);
        mz_workers_free(workers);
    }
}

static void a_failure_is_told_to_the_giver(void **state)
{
    (void)state;
    for (int threads = 1; threads <= 4; threads++) {
        mz_context context = {0};
        counted tasks[TASKS];
        mz_workers *workers = mz_workers_new(&context, threads);
        bool ok = true;
        for (int index = 0; ok && index < TASKS; index++) {
            tasks[index] = (counted){.task.run = count, .fails = index == 7};
            ok = mz_workers_add(&context, workers, &tasks[index].task);
        }
        context.message[0] = '\0';
        assert_false(mz_workers_finish(&context, workers));
        assert_string_equal(context.message, "this one fails");
        mz_workers_free(workers);
    }
}

static void a_postponed_figure_reports_each_failed_allocation(void **state)
{
    (void)state;
    mz_context context = {0};
    mz_grid *grid = mz_grid_tile(&context, "polar", 4, 4);
    mz_maze *maze = mz_maze_new(&context, grid);
    MZ_EACH_EDGE (edge, &grid->graph) {
        if (edge % 5)
            mz_set_bit(maze->open, edge);
    }
    assert_true(mz_place_ends(&context, maze, (mz_requested_end){0}, (mz_requested_end){0}, true));
    mz_color *colors = mz_allocate(&context, grid->graph.cell_count, sizeof *colors);
    mz_drawing_options options = {.cell_colors = colors};
    assert_true(
        mz_shortest_route(&context, maze, maze->start.cell, maze->goal.cell, &options.route));
    mz_weights weights = {.wall = 0.1, .border = 0.2};
    mz_pdf_placing placing = {{10, 0, 0, 10, 99, 99}, MZ_PDF_EVERYWHERE};

    for (size_t failing = 1, failed = true; failed; failing++) {
        mz_context trial = {.failing_allocation = failing};
        mz_buffer content = {0}, abridged = {0}, packed = {0};
        mz_figure *figure = mz_postpone_figure(&trial, maze, mz_styles[0], &weights, &options);
        bool done =
            figure && mz_figure_complete(&trial, figure) &&
            mz_pdf_write_figure(&trial, figure, placing, (mz_pdf_inking){0}, &content, &abridged) &&
            mz_pdf_pack(&trial, &content, &packed);
        failed = trial.allocations >= failing;
        assert_int_equal(done, !failed);
        assert_int_equal(strstr(trial.message, "memory") != NULL, failed);
        mz_figure_free(figure);
        free(content.bytes);
        free(abridged.bytes);
        free(packed.bytes);
    }
    free(colors);
    free(options.route.cells);
    mz_maze_free(maze);
    mz_grid_release(grid);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_task_runs_once_on_any_number_of_threads),
        cmocka_unit_test(a_failure_is_told_to_the_giver),
        cmocka_unit_test(a_postponed_figure_reports_each_failed_allocation),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
