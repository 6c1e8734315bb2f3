/* What the host accepts as a descriptor, and how it treats a plugin that breaks the rules. */
#include "stock.h"

#include <mazefolio/plugin.h>
#include <string.h>

static void do_nothing(mz_job *job)
{
    (void)job;
}

static mz_descriptor described(uint32_t kind, void (*run)(mz_job *))
{
    return (mz_descriptor){.abi = MZ_ABI,
                           .size = sizeof(mz_descriptor),
                           .option_size = sizeof(mz_option),
                           .kind = kind,
                           .revision = 1,
                           .name = "trial",
                           .summary = "A trial",
                           .run = run};
}

static void assert_says(const mz_context *context, const char *part)
{
    if (!strstr(context->message, part))
        fail_msg("no '%s' in '%s'", part, context->message);
}

static void assert_rejected(mz_descriptor descriptor, const char *part)
{
    mz_context context = {0};
    assert_null(mz_plugin_adopt(&context, &descriptor, "some/file.so"));
    assert_says(&context, "some/file.so: ");
    assert_says(&context, part);
}

#define REJECTED_WITH(member, value, part)                           \
    do {                                                             \
        mz_descriptor changed = described(MZ_GENERATOR, do_nothing); \
        changed.member = (value);                                    \
        assert_rejected(changed, part);                              \
    } while (0)

static void bad_descriptors_are_rejected(void **state)
{
    (void)state;
    REJECTED_WITH(abi, MZ_ABI + 1, "newer");
    REJECTED_WITH(size, 8, "MZ_PLUGIN");
    REJECTED_WITH(name, NULL, "name");
    REJECTED_WITH(name, "Two Words", "name");
    REJECTED_WITH(kind, 0, "kind");
    REJECTED_WITH(summary, NULL, "summary");
    REJECTED_WITH(run, NULL, "run");
    REJECTED_WITH(revision, 0, "revision");
    REJECTED_WITH(promise, MZ_PROMISE_SHORTEST, "promise");
    REJECTED_WITH(needs, 1U << 20, "need");
    REJECTED_WITH(needs, MZ_NEEDS_OWN_GRID, "names none");
}

static void bad_options_are_rejected(void **state)
{
    (void)state;
    static const char *const one[] = {"one", NULL};
    const struct {
        mz_option options[3];
        const char *part;
    } cases[] = {
        {{{.name = "a=b", .help = "", .type = MZ_OPTION_BOOLEAN}}, "name"},
        {{{.name = "a", .type = MZ_OPTION_BOOLEAN}}, "help"},
        {{{.name = "a", .help = ""}}, "type"},
        {{{.name = "a", .help = "", .type = MZ_OPTION_NUMBER}}, "range"},
        {{{.name = "a", .help = "", .type = MZ_OPTION_NUMBER, .most = 1, .initial = 2}}, "outside"},
        {{{.name = "a", .help = "", .type = MZ_OPTION_INTEGER, .most = 1.5}}, "fraction"},
        {{{.name = "a", .help = "", .type = MZ_OPTION_CHOICE}}, "no choices"},
        {{{.name = "a", .help = "", .type = MZ_OPTION_CHOICE, .choices = one, .initial = 1}},
         "index"},
        {{{.name = "a", .help = "", .type = MZ_OPTION_TEXT}}, "default text"},
        {{{.name = "a", .help = "", .type = MZ_OPTION_BOOLEAN},
          {.name = "a", .help = "", .type = MZ_OPTION_BOOLEAN}},
         "twice"},
    };
    for (size_t index = 0; index < sizeof cases / sizeof *cases; index++)
        REJECTED_WITH(options, cases[index].options, cases[index].part);
}

static void longer_structs_are_read_by_their_own_size(void **state)
{
    (void)state;
    const struct longer {
        mz_option option;
        double more[3];
    } options[3] = {
        {{.name = "a", .help = "", .type = MZ_OPTION_BOOLEAN}, {1, 2, 3}},
        {{.name = "b", .help = "", .type = MZ_OPTION_BOOLEAN, .initial = 1}, {1, 2, 3}}};
    mz_descriptor descriptor = described(MZ_GENERATOR, do_nothing);
    descriptor.options = &options[0].option;
    descriptor.option_size = sizeof options[0];
    mz_context context = {0};
    mz_plugin *plugin = mz_plugin_adopt(&context, &descriptor, "file.so");
    assert_non_null(plugin);
    assert_int_equal(plugin->option_count, 2);
    assert_string_equal(plugin->options[1].name, "b");
    mz_plugin_release(plugin);
}

/* Runs a plugin on a 4 x 4 maze whose first edge, from cell 0 to cell 1, is pinned. */
static bool try_on_pinned(mz_context *context, mz_descriptor descriptor, mz_result *result)
{
    mz_maze *maze = blank_maze("square", 4, 4, 0);
    assert_true(mz_maze_pin(context, maze, 0));
    mz_plugin *plugin = mz_plugin_adopt(context, &descriptor, "file.so");
    assert_non_null(plugin);
    bool done = mz_run(context, &(mz_request){.plugin = plugin}, maze, result);
    mz_plugin_release(plugin);
    mz_maze_free(maze);
    return done;
}

static void assert_fails(mz_descriptor descriptor, const char *part)
{
    mz_context context = {0};
    mz_result result;
    assert_false(try_on_pinned(&context, descriptor, &result));
    assert_says(&context, "trial");
    assert_says(&context, part);
    assert_null(result.maze);
}

static void open_all(mz_job *job)
{
    MZ_EACH_EDGE (edge, job->graph)
        mz_open(job, edge);
}

static void close_first(mz_job *job)
{
    mz_close(job, 0);
}

static void open_border(mz_job *job)
{
    mz_open(job, 4 * 15 + MZ_EAST);
}

static void leap(mz_job *job)
{
    mz_found_route(job, (mz_cell[]){job->start, job->goal}, 2);
}

static void read_unlisted(mz_job *job)
{
    mz_number(job, "unlisted");
}

static void leave_grid(mz_job *job)
{
    mz_move_ends(job, 0, 99);
}

static void broken_rules_fail_the_run(void **state)
{
    (void)state;
    mz_descriptor boastful = described(MZ_GENERATOR, do_nothing);
    boastful.promise = MZ_PROMISE_PERFECT;
    assert_fails(boastful, "0 passages and not 14");
    boastful.promise = MZ_PROMISE_TREE;
    boastful.run = open_all;
    assert_fails(boastful, "promise of a tree");
    assert_fails(described(MZ_TRANSFORM, close_first), "pinned");
    assert_fails(described(MZ_TRANSFORM, open_border), "does not exist");
    assert_fails(described(MZ_SOLVER, open_all), "changed the maze");
    assert_fails(described(MZ_SOLVER, leap), "through a wall");
    assert_fails(described(MZ_GENERATOR, read_unlisted), "unlisted");
    assert_fails(described(MZ_GENERATOR, leave_grid), "cell 99");
    mz_descriptor fussy = described(MZ_GENERATOR, do_nothing);
    fussy.needs = MZ_NEEDS_NO_PINS;
    assert_fails(fussy, "needs a grid with no weave");
}

static void look_at_contraction(mz_job *job)
{
    assert_int_equal(job->graph->cell_count, 15);
    assert_int_equal(job->graph->edge_count, 23);
    assert_int_equal(mz_degree(job->graph, 0), 3);
    assert_int_equal(mz_links(job, 0), 0);
    assert_int_equal(job->goal, 14);
    mz_join(job);
}

static void a_generator_sees_pinned_cells_as_one(void **state)
{
    (void)state;
    mz_context context = {0};
    mz_result result;
    mz_survey survey;
    assert_true(try_on_pinned(&context, described(MZ_GENERATOR, look_at_contraction), &result));
    assert_int_equal(result.joined, 14);
    assert_true(mz_maze_is_open(result.maze, 0));
    assert_true(mz_maze_survey(&context, result.maze, &survey));
    assert_true(survey.passages == 15 && survey.pieces == 1 && survey.solid == 0);
    mz_result_clear(&result);
}

static void look_at_geometry(mz_job *job)
{
    mz_step steps[4];
    assert_int_equal(mz_clockwise_steps(job, 5, steps), 4);
    const mz_cell clockwise[] = {1, 6, 9, 4};
    size_t first = 0;
    while (first < 3 && clockwise[first] != steps[0].to)
        first++;
    for (size_t index = 0; index < 4; index++)
        assert_int_equal(steps[index].to, clockwise[(first + index) % 4]);
    assert_int_equal(mz_position_of(job, 6).x - mz_position_of(job, 5).x, 1024);
    assert_int_equal(mz_position_of(job, 9).y - mz_position_of(job, 5).y, 1024);
    assert_true(mz_on_border(job, 4) && !mz_on_border(job, 5));
}

static void geometry_is_served(void **state)
{
    (void)state;
    mz_context context = {0};
    mz_result result;
    assert_true(try_on_pinned(&context, described(MZ_SOLVER, look_at_geometry), &result));
    assert_int_equal(result.route.length, 0);
    mz_result_clear(&result);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(bad_descriptors_are_rejected),
        cmocka_unit_test(bad_options_are_rejected),
        cmocka_unit_test(longer_structs_are_read_by_their_own_size),
        cmocka_unit_test(broken_rules_fail_the_run),
        cmocka_unit_test(a_generator_sees_pinned_cells_as_one),
        cmocka_unit_test(geometry_is_served),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
