/* Every plugin survives a failed allocation at any point, and stops when it is cancelled. */
#include "core/ext/rules/rules.h"
#include "core/host/stream.h"
#include "stock.h"

#include <string.h>

/* What a plugin starts from: a blank maze, or for all but a generator a carved one. */
static mz_maze *input_for(const mz_plugin *plugin, mz_maze *blank)
{
    if (plugin->descriptor.kind == MZ_GENERATOR)
        return blank;
    mz_context context = {0};
    mz_plugin *wilson = mz_plugin_load(&context, MZ_BUILD "/lib/mazefolio/plugins/wilson.so");
    mz_result result;
    assert_true(mz_run(&context, &(mz_request){.plugin = wilson}, blank, &result));
    mz_plugin_release(wilson);
    mz_maze_free(blank);
    return result.maze;
}

static bool run_any(mz_context *context, const mz_request *request, const mz_maze *maze,
                    mz_result *result)
{
    mz_proof proof;
    return request->plugin->descriptor.kind == MZ_RULE
               ? mz_run_rule(context, request, (mz_rule_aim){0}, maze, result, &proof)
               : mz_run(context, request, maze, result);
}

static void starve_on(const mz_plugin *plugin, mz_maze *blank)
{
    mz_maze *maze = input_for(plugin, blank);
    uint64_t before = mz_maze_fingerprint(maze);
    mz_request request = {.plugin = plugin, .seed = 5, .record = true};
    mz_context plenty = {0};
    mz_result result;
    assert_true(run_any(&plenty, &request, maze, &result) || result.refused);
    mz_result_clear(&result);

    for (size_t failing = 1; failing <= plenty.allocations; failing++) {
        mz_context context = {.failing_allocation = failing};
        assert_false(run_any(&context, &request, maze, &result));
        assert_non_null(strstr(context.message, "out of memory"));
        assert_true(!result.maze && !result.recording && !result.route.cells);
    }
    assert_int_equal(mz_maze_fingerprint(maze), before);
    mz_maze_free(maze);
}

static void starve(const mz_plugin *plugin)
{
    starve_on(plugin, blank_maze("square", 9, 8, 0));
    starve_on(plugin, blank_maze("square", 9, 8, 1));
    starve_on(plugin, blank_maze("triangle", 9, 8, 0));
    starve_on(plugin, blank_maze("diagonal", 5, 4, 0));
}

static void any_allocation_may_fail(void **state)
{
    (void)state;
    for_each_plugin(0, starve);
}

static bool count_line(void *count, const char *line, size_t length)
{
    assert_int_equal(line[length - 1], '\n');
    ++*(size_t *)count;
    return true;
}

static void starve_stream(const mz_plugin *plugin)
{
    size_t lines = 0;
    mz_stream stream = {7, 5, count_line, &lines};
    mz_request request = {.plugin = plugin};
    mz_context plenty = {0};
    bool streams = plugin->descriptor.traits & MZ_STREAMS;
    assert_int_equal(mz_run_stream(&plenty, &request, &stream), streams);
    assert_int_equal(lines, streams ? 11 : 0);
    for (size_t failing = 1; failing <= plenty.allocations; failing++) {
        mz_context context = {.failing_allocation = failing};
        assert_false(mz_run_stream(&context, &request, &stream));
        assert_non_null(strstr(context.message, "out of memory"));
    }
}

static void any_allocation_of_a_stream_may_fail(void **state)
{
    (void)state;
    for_each_plugin(MZ_GENERATOR, starve_stream);
}

static void cancel(const mz_plugin *plugin)
{
    const char *grid = plugin->descriptor.grid;
    mz_maze *maze = input_for(plugin, blank_maze(grid ? grid : "square", 30, 30, 0));
    atomic_int interrupt = 1;
    mz_context context = {.interrupt = &interrupt};
    mz_result result;
    assert_false(run_any(&context, &(mz_request){.plugin = plugin}, maze, &result));
    assert_string_equal(context.message, "interrupted");
    assert_null(result.maze);
    mz_maze_free(maze);
}

static void a_cancelled_generator_or_rule_stops(void **state)
{
    (void)state;
    for_each_plugin(MZ_GENERATOR, cancel);
    for_each_plugin(MZ_RULE, cancel);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(any_allocation_may_fail),
        cmocka_unit_test(any_allocation_of_a_stream_may_fail),
        cmocka_unit_test(a_cancelled_generator_or_rule_stops),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
