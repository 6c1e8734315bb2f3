/* A seed gives the same maze for ever. The table in seeds.txt has lines for each generator and
 * transform and for its options, with a hash of the passages on every grid. A line never changes
 * unless its plugin's revision rises. For a new plugin this test prints the lines to add. */
#include "stock.h"

#include <stdio.h>
#include <string.h>

#define GRID_COUNT 10

static mz_maze *maze_on(mz_grid *grid, mz_maze *flat)
{
    mz_context context = {0};
    assert_non_null(grid);
    mz_maze *maze = mz_maze_new(&context, grid);
    mz_grid_release(grid);
    mz_maze_free(flat);
    return maze;
}

/* The six tilings, then rows longer than a word, a weave, a mask with a hole, and three levels. */
static mz_maze *numbered_grid(size_t number)
{
    const char *tilings[] = {"square", "hex", "triangle", "polar", "octagon", "diagonal"};
    if (number < 6)
        return blank_maze(tilings[number], 13, 9, 0);
    if (number < 8)
        return number == 6 ? blank_maze("square", 70, 4, 0) : blank_maze("square", 13, 9, 0.5);
    mz_context context = {0};
    mz_maze *flat = blank_maze("square", 8, 7, 0);
    const uint64_t keep = ~UINT64_C(0x0000001c1c000080);
    return maze_on(number == 8 ? mz_grid_select(&context, flat->grid, &keep)
                               : mz_grid_stack(&context, flat->grid, 3, 1),
                   flat);
}

/* The maze that a run gives, or NULL if the plugin refuses the grid. */
static mz_maze *outcome(const mz_request *request, const mz_maze *maze)
{
    mz_context context = {0};
    mz_result result;
    assert_true(mz_run(&context, request, maze, &result) || result.refused);
    return result.maze;
}

/* A transform is tried on a perfect maze, on one with solid cells, and on one in pieces. */
static mz_maze *maze_to_transform(const mz_maze *blank, uint64_t seed)
{
    const char *paths[] = {MZ_BUILD "/lib/mazefolio/plugins/backtracker.so",
                           MZ_BUILD "/lib/mazefolio/plugins/city.so",
                           MZ_BUILD "/lib/mazefolio/plugins/automaton.so"};
    mz_context context = {0};
    mz_plugin *generator = mz_plugin_load(&context, paths[seed % 3]);
    assert_non_null(generator);
    mz_maze *maze = outcome(&(mz_request){.plugin = generator, .seed = seed}, blank);
    mz_plugin_release(generator);
    return maze;
}

/* Of three seeds together; 0 where the plugin refuses the grid. */
static uint32_t hash_on(const mz_plugin *plugin, const mz_value *values, size_t grid)
{
    mz_maze *blank = numbered_grid(grid);
    bool generator = plugin->descriptor.kind == MZ_GENERATOR;
    uint64_t hash = 0;
    for (uint64_t seed = 1; seed <= 3; seed++) {
        mz_request request = {.plugin = plugin, .values = values, .seed = seed};
        mz_maze *carved = generator ? NULL : maze_to_transform(blank, seed);
        mz_maze *maze = generator || carved ? outcome(&request, carved ? carved : blank) : NULL;
        if (maze)
            hash = mz_mix(hash + mz_maze_fingerprint(maze));
        mz_maze_free(maze);
        mz_maze_free(carved);
    }
    mz_maze_free(blank);
    return (uint32_t)hash;
}

static bool table_has(const char *wanted)
{
    FILE *table = fopen(MZ_SOURCE "/tests/unit/seeds.txt", "r");
    assert_non_null(table);
    char line[256];
    bool found = false;
    while (!found && fgets(line, sizeof line, table))
        found = strcmp(line, wanted) == 0;
    assert_int_equal(fclose(table), 0);
    return found;
}

/* With one option changed, or none if `changed` is NULL. */
static bool is_pinned(const mz_plugin *plugin, const mz_option *changed, double value)
{
    mz_value values[MZ_MAX_OPTIONS];
    for (uint32_t index = 0; index < plugin->option_count; index++) {
        const mz_option *option = &plugin->options[index];
        values[index] =
            (mz_value){option == changed ? value : option->initial, option->initial_text};
    }
    char line[256];
    int length = sprintf(line, "%s r%u", plugin->descriptor.name, plugin->descriptor.revision);
    if (changed)
        length += sprintf(line + length, " %s=%g", changed->name, value);
    for (size_t grid = 0; grid < GRID_COUNT; grid++)
        length += sprintf(line + length, " %08x", hash_on(plugin, values, grid));
    memcpy(line + length, "\n", 2);
    if (table_has(line))
        return true;
    printf("not in the table: %s", line);
    return false;
}

static bool option_is_pinned(const mz_plugin *plugin, const mz_option *option)
{
    bool pinned = true;
    if (option->type == MZ_OPTION_NUMBER) {
        double quarter = (option->most - option->least) / 4;
        pinned &= is_pinned(plugin, option, option->least + quarter);
        pinned &= is_pinned(plugin, option, option->most - quarter);
    }
    if (option->type == MZ_OPTION_INTEGER && option->initial < option->most)
        pinned &= is_pinned(plugin, option, option->initial + 1);
    for (int index = 0; option->choices && option->choices[index]; index++) {
        if (index != option->initial)
            pinned &= is_pinned(plugin, option, index);
    }
    return pinned;
}

static void compare(const mz_plugin *plugin)
{
    size_t strays = !is_pinned(plugin, NULL, 0);
    for (uint32_t index = 0; index < plugin->option_count; index++)
        strays += !option_is_pinned(plugin, &plugin->options[index]);
    assert_int_equal(strays, 0);
}

static void every_plugin_matches_the_table(void **state)
{
    (void)state;
    for_each_plugin(MZ_GENERATOR, compare);
    for_each_plugin(MZ_TRANSFORM, compare);
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(every_plugin_matches_the_table)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
