/* What holds for every generator beyond its promise. */
#include "stock.h"

static void replay_on(const mz_plugin *plugin, mz_maze *blank)
{
    mz_context context = {0};
    mz_result plain, watched;
    mz_request request = {.plugin = plugin, .seed = 11};
    if (!mz_run(&context, &request, blank, &plain)) {
        assert_true(plain.refused);
        mz_maze_free(blank);
        return;
    }
    request.record = true;
    assert_true(mz_run(&context, &request, blank, &watched));
    assert_null(plain.recording);

    mz_recording *recording = watched.recording;
    const mz_graph *graph = &blank->grid->graph;
    assert_true(recording->count > 0);
    for (size_t index = 0; index < recording->count; index++) {
        mz_event event = recording->events[index];
        assert_true(event.id <
                    (event.type == MZ_EVENT_MARK ? graph->cell_count : graph->edge_limit));
    }
    mz_recording_restart(recording);
    size_t bytes = mz_bit_words(graph->edge_limit) * sizeof(uint64_t);
    assert_memory_equal(watched.maze->open, plain.maze->open, bytes);
    assert_memory_equal(recording->before->open, plain.maze->open, bytes);
    assert_memory_equal(recording->after->open, plain.maze->open, bytes);
    mz_result_clear(&plain);
    mz_result_clear(&watched);
    mz_maze_free(blank);
}

static void replay(const mz_plugin *plugin)
{
    const char *tilings[] = {"square", "hex", "triangle", "polar", "octagon", "diagonal"};
    for (size_t index = 0; index < sizeof tilings / sizeof *tilings; index++)
        replay_on(plugin, blank_maze(tilings[index], 11, 8, 0));
    replay_on(plugin, blank_maze("square", 11, 8, 0.7));
    replay_on(plugin, blank_maze("hex", 131, 3, 0));
}

static void events_add_up_to_the_maze(void **state)
{
    (void)state;
    for_each_plugin(MZ_GENERATOR, replay);
}

static void join_nothing(const mz_plugin *plugin)
{
    const char *tilings[] = {"square", "hex", "polar"};
    const uint32_t sizes[][2] = {{1, 1},  {1, 9},  {9, 1},  {2, 2},
                                 {63, 5}, {64, 5}, {65, 6}, {129, 17}};
    for (size_t index = 0; plugin->descriptor.traits & MZ_STREAMS && index < 3 * 8; index++) {
        mz_maze *blank =
            blank_maze(tilings[index / 8], sizes[index % 8][0], sizes[index % 8][1], 0);
        for (uint64_t seed = 0; seed < 20; seed++) {
            mz_context context = {0};
            mz_result result;
            mz_survey survey;
            assert_true(
                mz_run(&context, &(mz_request){.plugin = plugin, .seed = seed}, blank, &result));
            assert_true(mz_maze_survey(&context, result.maze, &survey));
            assert_int_equal(result.joined, 0);
            assert_true(survey.pieces == 1 && survey.loops == 0 && survey.solid == 0);
            mz_result_clear(&result);
        }
        mz_maze_free(blank);
    }
}

static void row_algorithms_need_no_join_on_plain_grids(void **state)
{
    (void)state;
    for_each_plugin(MZ_GENERATOR, join_nothing);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(events_add_up_to_the_maze),
        cmocka_unit_test(row_algorithms_need_no_join_on_plain_grids),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
