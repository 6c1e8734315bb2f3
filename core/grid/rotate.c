/* Turning a grid on the page. */
#include "draft.h"

static void turn_cells(mz_grid *grid, uint32_t cells, mz_point turn)
{
    mz_mesh *mesh = &grid->mesh;
    for (uint32_t corner = 0; corner < grid->corner_limit; corner++)
        mesh->corners[corner] = mz_turned(mesh->corners[corner], turn);
    for (int end = 0; end < 2; end++)
        grid->words.ends[end] = mz_turned(grid->words.ends[end], turn);
    grid->bounds = MZ_EMPTY_BOX;
    for (mz_cell cell = 0; cell < cells; cell++) {
        grid->centers[cell] = mz_turned(grid->centers[cell], turn);
        for (uint32_t index = 0; index < mz_side_count(grid, cell); index++) {
            mz_side side = mz_side_at(grid, cell, index);
            mz_include(&grid->bounds, side.from);
            if (side.arc)
                mz_include_arc(&grid->bounds, side.from, side.to);
        }
    }
    if (!grid->artwork)
        return;
    for (size_t at = 0; at < grid->artwork->points.count; at++)
        grid->artwork->points.items[at] = mz_turned(grid->artwork->points.items[at], turn);
    mz_include_artwork(&grid->bounds, grid->artwork);
}

/* Quarter turns are exact, so that level and upright walls stay so. */
static mz_point unit_at(double degrees)
{
    mz_point turn = {cos(degrees * MZ_PI / 180), sin(degrees * MZ_PI / 180)};
    return fmod(degrees, 90) == 0 ? (mz_point){round(turn.x), round(turn.y)} : turn;
}

mz_grid *mz_grid_rotate(mz_context *context, const mz_grid *grid, double degrees)
{
    mz_draft copy = {0};
    bool good = grid->corner_limit > 0 || mz_fail(context, "a bare graph has no shape to turn");
    good = good && mz_draft_begin(context, &copy, grid, 1, 0, 0);
    if (good) {
        mz_draft_copy(&copy, grid, 0);
        turn_cells(copy.grid, copy.cells, unit_at(fmod(degrees, 360)));
    }
    if (good && grid->crossing_count > 0) {
        copy.grid->crossing_count = grid->crossing_count;
        copy.grid->crossings =
            mz_adopt(&copy.grid->memory, mz_duplicate(context, grid->crossings,
                                                      grid->crossing_count, sizeof(mz_crossing)));
    }
    return mz_draft_end(&copy, good);
}
