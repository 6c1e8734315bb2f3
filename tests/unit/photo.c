/* Each step from a photograph to a maze survives a failure of any one allocation, and Ctrl-C. */
#include "unit.h"

#include "core/ext/photo/photo.h"

#include <string.h>

enum { SIDE = 24, ACROSS = 6, CELLS = ACROSS * ACROSS };

static bool take_every_step(mz_context *context, double *tones)
{
    uint8_t pixels[SIDE * SIDE], grain[3 * CELLS];
    for (int at = 0; at < SIDE * SIDE; at++)
        pixels[at] = (uint8_t)(255 - 10 * (at / SIDE));
    uint64_t steps;
    mz_photo *photo = mz_photo_new(context, (mz_greys){SIDE, SIDE, pixels}, ACROSS, ACROSS,
                                   (mz_exposure){.contrast = 1});
    mz_grid *cells = photo ? mz_photo_cells(context, photo, ACROSS, ACROSS, 0.7, 1) : NULL;
    mz_grid *grid = cells ? mz_close_narrow_doors(context, cells) : NULL;
    mz_maze *maze = grid ? mz_maze_new(context, grid) : NULL;
    bool done = maze && mz_photo_tones(context, photo, grid, tones) &&
                mz_photo_grain(context, photo, grid, grain) &&
                mz_tour(context, maze, grain, CELLS, &steps);
    mz_maze_free(maze);
    mz_grid_release(grid);
    mz_grid_release(cells);
    mz_photo_free(photo);
    return done;
}

static void any_failed_allocation_is_reported(void **state)
{
    (void)state;
    double tones[CELLS] = {0};
    mz_context counting = {0};
    assert_true(take_every_step(&counting, tones));
    assert_true(tones[0] < 0.3 && tones[CELLS - 1] > 0.7);
    for (size_t failing = 1; failing <= counting.allocations; failing++) {
        mz_context context = {.failing_allocation = failing};
        assert_false(take_every_step(&context, tones));
        assert_non_null(strstr(context.message, "memory"));
    }
}

static void an_interrupt_stops_it(void **state)
{
    (void)state;
    double tones[CELLS];
    atomic_int stop = 1;
    assert_false(take_every_step(&(mz_context){.interrupt = &stop}, tones));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(any_failed_allocation_is_reported),
        cmocka_unit_test(an_interrupt_stops_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
