/* Saving, loading and animating say so when any one of their allocations fails. */
#include "renderers/animation/animation.h"
#include "renderers/export/json/document.h"
#include "unit.h"

#include <stdlib.h>
#include <string.h>

/* Two floors of polygons with a crossing, and all passages open. */
static mz_maze *make_maze(void)
{
    mz_context context = {0};
    mz_grid *whole = mz_grid_tile(&context, "square", 4, 3);
    mz_grid *part = mz_grid_select(&context, whole, (uint64_t[]){0x7ff});
    mz_grid *stack = mz_grid_stack(&context, part, 2, 1);
    mz_grid *woven = mz_grid_cross(&context, stack, &(mz_crossing){.over = 5, .deck = 1}, 1);
    mz_maze *maze = mz_maze_new(&context, woven);
    MZ_EACH_EDGE (edge, &woven->graph)
        mz_set_bit(maze->open, edge);
    mz_grid_release(whole);
    mz_grid_release(part);
    mz_grid_release(stack);
    mz_grid_release(woven);
    return maze;
}

static bool save_and_load(mz_context *context, const mz_maze *maze)
{
    char *text = NULL;
    size_t length = 0;
    FILE *stream = open_memstream(&text, &length);
    mz_json_writer out = {.context = context, .stream = stream};
    mz_json_begin(&out, NULL, "{}", 1, MZ_JSON_SPACED);
    mz_json_string(&out, "format", "mazefolio");
    mz_json_literal(&out, "version", "1");
    bool written = mz_document_write(&out, maze, NULL);
    mz_json_end(&out);
    assert_false(ferror(stream));
    assert_int_equal(fclose(stream), 0);

    MZ_LOCAL_ARENA(arena, context);
    arena.failed = !written;
    mz_json document = mz_json_open(&arena, text, length);
    mz_json_object members = {0};
    mz_maze *again = mz_document_read(&document, &members);
    bool good = again != NULL;
    if (good)
        assert_int_equal(mz_maze_fingerprint(again), mz_maze_fingerprint(maze));
    mz_maze_free(again);
    free(text);
    return good;
}

static bool animate(mz_context *context, const mz_maze *maze)
{
    char *bytes = NULL;
    size_t length = 0;
    FILE *stream = open_memstream(&bytes, &length);
    mz_point floors[] = {{2, 2}, {42, 2}};
    mz_animation animation = {.maze = maze, .view = {80, 30, 8, 1, floors}, .seconds = 0.2};
    bool good = mz_animate(context, &animation, stream);
    assert_int_equal(fclose(stream), 0);
    if (good)
        assert_memory_equal(bytes, "GIF89a", 6);
    free(bytes);
    return good;
}

static void fail_each_allocation(bool (*work)(mz_context *, const mz_maze *))
{
    mz_maze *maze = make_maze();
    mz_context counted = {0};
    assert_true(work(&counted, maze));
    assert_true(counted.allocations > 10);
    for (size_t failing = 1; failing <= counted.allocations; failing++) {
        mz_context context = {.failing_allocation = failing};
        assert_false(work(&context, maze));
        assert_non_null(strstr(context.message, "memory"));
    }

    atomic_int stop = 1;
    mz_context stopped = {.interrupt = &stop};
    assert_false(work(&stopped, maze));
    mz_maze_free(maze);
}

static void documents_survive_faults(void **state)
{
    (void)state;
    fail_each_allocation(save_and_load);
}

static void animations_survive_faults(void **state)
{
    (void)state;
    fail_each_allocation(animate);
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(documents_survive_faults),
                                       cmocka_unit_test(animations_survive_faults)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
