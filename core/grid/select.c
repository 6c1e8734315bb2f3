/* Masking: a grid of some of another's cells. */
#include "core/base/limits.h"
#include "sheet.h"

#include <mazefolio/bits.h>

mz_grid *mz_grid_select(mz_context *context, const mz_grid *grid, const uint64_t *keep)
{
    if (grid->corner_limit == 0 || !mz_grid_is_flat(grid)) {
        mz_fail(context, "cells can be selected only from a drawn grid with no floors or weave");
        return NULL;
    }
    size_t count = mz_count_bits(keep, grid->graph.cell_count);
    if (!mz_check_cells(context, (double)count, "with a mask"))
        return NULL;

    mz_sheet sheet = mz_sheet_begin(context, count, grid->corner_limit);
    for (mz_cell cell = 0; cell < grid->graph.cell_count && !sheet.failed; cell++) {
        if (!mz_bit(keep, cell))
            continue;
        for (uint32_t index = 0; index < mz_side_count(grid, cell); index++) {
            mz_side side = mz_side_at(grid, cell, index);
            mz_sheet_corner(&sheet, side.from_corner, side.from, side.arc);
        }
        mz_place place = mz_place_of(&grid->graph, cell);
        mz_sheet_end_face(&sheet, mz_cell_center(grid, cell), (uint32_t)place.row,
                          (uint32_t)place.column);
    }
    return mz_sheet_build(&sheet, grid->tiling, grid->shortest_door);
}
