/* The plugins of this build, and mazes to run them on. */
#ifndef MZ_STOCK_H
#define MZ_STOCK_H

#include "core/host/run.h"
#include "unit.h"

#include <glob.h>

/* Calls `check` with each plugin of a kind, or of every kind if that is 0. */
static inline void for_each_plugin(uint32_t kind, void (*check)(const mz_plugin *))
{
    glob_t files;
    size_t checked = 0;
    assert_int_equal(glob(MZ_BUILD "/lib/mazefolio/plugins/*.so", 0, NULL, &files), 0);
    for (size_t index = 0; index < files.gl_pathc; index++) {
        mz_context context = {0};
        mz_plugin *plugin = mz_plugin_load(&context, files.gl_pathv[index]);
        assert_string_equal(context.message, "");
        if (!kind || plugin->descriptor.kind == kind) {
            check(plugin);
            checked++;
        }
        mz_plugin_release(plugin);
    }
    globfree(&files);
    assert_true(checked > 0);
}

/* All walls, but for the crossings of a weave. */
static inline mz_maze *blank_maze(const char *tiling, uint32_t columns, uint32_t rows, double weave)
{
    mz_context context = {0};
    mz_grid *flat = mz_grid_tile(&context, tiling, columns, rows);
    assert_non_null(flat);
    mz_grid *grid = weave > 0 ? mz_grid_weave(&context, flat, weave, 1) : mz_grid_retain(flat);
    assert_non_null(grid);
    mz_maze *maze = mz_maze_new(&context, grid);
    assert_non_null(maze);
    mz_grid_release(grid);
    mz_grid_release(flat);
    return maze;
}

#endif
