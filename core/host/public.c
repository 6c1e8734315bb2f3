/* The public API of <mazefolio/mazefolio.h>. It takes the steps that make/stages.lua takes, with
 * the same random streams, so that a seed gives the same maze. */
#include "core/base/print.h"
#include "core/base/seed.h"
#include "core/maze/ends.h"
#include "run.h"

#include <dlfcn.h>
#include <inttypes.h>
#include <limits.h>
#include <mazefolio/mazefolio.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

struct mz_algorithm {
    mz_plugin *plugin;
    mz_value values[MZ_MAX_OPTIONS];
    char *texts[MZ_MAX_OPTIONS]; /* those of the values that were set */
};

static bool report(const mz_context *context, bool succeeded, mz_error *error)
{
    if (!succeeded && error)
        snprintf(error->message, sizeof error->message, "%s", context->message);
    return succeeded;
}

static bool is_given(mz_context *context, const void *argument, const char *what)
{
    return argument || mz_fail(context, "%s is NULL", what);
}

mz_grid *mz_make_grid(const char *tiling, uint32_t columns, uint32_t rows, mz_error *error)
{
    mz_context context = {0};
    const mz_tiling *found =
        is_given(&context, tiling, "the tiling") ? mz_find_tiling(&context, tiling) : NULL;
    columns = found && found->radial ? rows : columns;
    mz_grid *grid = NULL;
    if (found && (columns == 0 || rows == 0))
        mz_fail(&context, "a grid needs at least one column and one row");
    else if (found)
        grid = mz_grid_tile(&context, tiling, columns, rows);
    report(&context, grid, error);
    return grid;
}

const mz_graph *mz_grid_graph(const mz_grid *grid)
{
    return &grid->graph;
}

/* Our plugins lie in a folder beside this library. */
static mz_plugin *load_by_name(mz_context *context, const char *name)
{
    Dl_info library;
    char folder[PATH_MAX], path[PATH_MAX + 64];
    if (!dladdr(&mz_square_tiling, &library) || !realpath(library.dli_fname, folder)) {
        mz_fail(context, "cannot tell where libmazefolio is installed");
        return NULL;
    }
    *strrchr(folder, '/') = '\0';
    snprintf(path, sizeof path, "%s/mazefolio/plugins/%.40s.so", folder, name);
    if (access(path, F_OK) == 0)
        return mz_plugin_load(context, path);
    snprintf(path, sizeof path, "%s/mazefolio/plugins/%.40s.lua", folder, name);
    if (access(path, F_OK) == 0)
        mz_fail(context, "%s is written in Lua, which libmazefolio does not run", name);
    else
        mz_fail(context, "there is no plugin called '%.40s'; give any but ours by a path with a /",
                name);
    return NULL;
}

mz_algorithm *mz_load_algorithm(const char *name, mz_error *error)
{
    mz_context context = {0};
    mz_algorithm *algorithm =
        is_given(&context, name, "the name") ? mz_allocate(&context, 1, sizeof *algorithm) : NULL;
    if (algorithm)
        algorithm->plugin = (strchr(name, '/') ? mz_plugin_load : load_by_name)(&context, name);
    if (!algorithm || !algorithm->plugin) {
        report(&context, false, error);
        free(algorithm);
        return NULL;
    }
    for (uint32_t index = 0; index < algorithm->plugin->option_count; index++) {
        const mz_option *option = &algorithm->plugin->options[index];
        algorithm->values[index] = (mz_value){option->initial, option->initial_text};
    }
    return algorithm;
}

static bool read_word(const char *const *words, const char *text, double *number)
{
    for (int index = 0; words[index]; index++) {
        *number = index;
        if (strcmp(words[index], text) == 0)
            return true;
    }
    return false;
}

static bool read_value(mz_context *context, const mz_option *option, const char *text,
                       double *number)
{
    static const char *const booleans[] = {"false", "true", NULL};
    if (option->type == MZ_OPTION_BOOLEAN)
        return read_word(booleans, text, number) ||
               mz_fail(context, "%s must be true or false, not '%.40s'", option->name, text);
    if (option->type == MZ_OPTION_CHOICE)
        return read_word(option->choices, text, number) ||
               mz_fail(context, "%s has no choice '%.40s'", option->name, text);
    char *end;
    locale_t before = mz_enter_c_locale();
    *number = strtod(text, &end);
    mz_leave_c_locale(before);
    bool whole = option->type == MZ_OPTION_INTEGER;
    return (end != text && !*end && *number >= option->least && *number <= option->most &&
            (!whole || *number == floor(*number))) ||
           mz_fail(context, "%s must be a %snumber from %g to %g, not '%.40s'", option->name,
                   whole ? "whole " : "", option->least, option->most, text);
}

static bool set_option(mz_context *context, mz_algorithm *algorithm, const char *name,
                       const char *text)
{
    const mz_plugin *plugin = algorithm->plugin;
    uint32_t index = 0;
    while (index < plugin->option_count && strcmp(plugin->options[index].name, name) != 0)
        index++;
    if (index == plugin->option_count)
        return mz_fail(context, "%s has no option '%.40s'", plugin->descriptor.name, name);

    double number = 0;
    if (plugin->options[index].type != MZ_OPTION_TEXT &&
        !read_value(context, &plugin->options[index], text, &number))
        return mz_fail(context, "%s: %s", plugin->descriptor.name, context->message);
    char *copy = mz_duplicate(context, text, strlen(text) + 1, 1);
    if (!copy)
        return false;
    free(algorithm->texts[index]);
    algorithm->texts[index] = copy;
    algorithm->values[index] = (mz_value){number, copy};
    return true;
}

bool mz_set_option(mz_algorithm *algorithm, const char *option, const char *value, mz_error *error)
{
    mz_context context = {0};
    return report(&context,
                  is_given(&context, algorithm, "the algorithm") &&
                      is_given(&context, option, "the option") &&
                      is_given(&context, value, "the value") &&
                      set_option(&context, algorithm, option, value),
                  error);
}

static uint64_t fold_number(uint64_t state, uint64_t number)
{
    char text[MZ_NUMBER_SIZE];
    return mz_seed_fold(state, text, (size_t)snprintf(text, sizeof text, "%" PRIu64, number));
}

static uint64_t stream_of(uint64_t seed, const char *stage)
{
    return mz_seed_fold(fold_number(0, seed), stage, strlen(stage));
}

static bool run(mz_context *context, const mz_algorithm *algorithm, uint32_t kind, uint64_t stream,
                const mz_maze *maze, mz_result *result)
{
    static const char *const kinds[] = {NULL, "generator", "transform", "solver", "rule"};
    if (!is_given(context, algorithm, "the algorithm"))
        return false;
    const mz_descriptor *plugin = &algorithm->plugin->descriptor;
    if (plugin->kind != kind)
        return mz_fail(context, "%s is a %s, not a %s", plugin->name, kinds[plugin->kind],
                       kinds[kind]);
    mz_request request = {.plugin = algorithm->plugin, .values = algorithm->values, .seed = stream};
    return mz_run(context, &request, maze, result);
}

static mz_maze *take_maze(mz_result *result, bool good)
{
    mz_maze *maze = good ? result->maze : NULL;
    result->maze = good ? NULL : result->maze;
    mz_result_clear(result);
    return maze;
}

mz_maze *mz_generate(const mz_grid *grid, const mz_algorithm *generator, uint64_t seed,
                     mz_error *error)
{
    const mz_requested_end usual = {.kind = MZ_END_DEFAULT};
    mz_context context = {0};
    mz_result result = {0};
    uint64_t stream = fold_number(stream_of(seed, "generate"), 0);
    /* Only the grid's count of references changes. */
    mz_maze *blank =
        is_given(&context, grid, "the grid") ? mz_maze_new(&context, (mz_grid *)grid) : NULL;
    bool good = blank && mz_place_ends(&context, blank, usual, usual, false) &&
                run(&context, generator, MZ_GENERATOR, stream, blank, &result);
    if (good && !result.own_ends && generator->plugin->descriptor.promise == MZ_PROMISE_TREE)
        good = mz_place_ends(&context, result.maze, usual, usual, true);
    mz_maze_free(blank);
    return take_maze(&result, report(&context, good, error));
}

mz_maze *mz_transform(const mz_maze *maze, const mz_algorithm *transform, uint64_t seed,
                      mz_error *error)
{
    mz_context context = {0};
    mz_result result = {0};
    uint64_t stream = fold_number(stream_of(seed, "apply"), 1);
    bool good = is_given(&context, maze, "the maze") &&
                run(&context, transform, MZ_TRANSFORM, stream, maze, &result);
    return take_maze(&result, report(&context, good, error));
}

bool mz_is_passage(const mz_maze *maze, mz_edge edge)
{
    return edge < maze->grid->graph.edge_limit && mz_maze_is_open(maze, edge);
}

mz_cell mz_start_of(const mz_maze *maze)
{
    return maze->start.cell;
}

mz_cell mz_goal_of(const mz_maze *maze)
{
    return maze->goal.cell;
}

mz_cell *mz_solve(const mz_maze *maze, const mz_algorithm *solver, uint32_t *length,
                  mz_error *error)
{
    mz_context context = {0};
    mz_result result = {0};
    bool good = is_given(&context, maze, "the maze") &&
                (solver ? run(&context, solver, MZ_SOLVER, stream_of(0, "solve"), maze, &result)
                        : mz_shortest_route(&context, maze, maze->start.cell, maze->goal.cell,
                                            &result.route));
    *length = good ? result.route.length : 0;
    mz_cell *cells =
        good ? mz_duplicate(&context, result.route.cells, *length, sizeof *cells) : NULL;
    *length = report(&context, cells, error) ? *length : 0;
    mz_result_clear(&result);
    return cells;
}

void mz_free_grid(mz_grid *grid)
{
    mz_grid_release(grid);
}

void mz_free_algorithm(mz_algorithm *algorithm)
{
    if (!algorithm)
        return;
    for (uint32_t index = 0; index < MZ_MAX_OPTIONS; index++)
        free(algorithm->texts[index]);
    mz_plugin_release(algorithm->plugin);
    free(algorithm);
}

void mz_free_maze(mz_maze *maze)
{
    mz_maze_free(maze);
}
