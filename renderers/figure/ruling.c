#include "ruling.h"

enum { TWENTIETHS_OF_INK = 11 };

void mz_draw_ruling(mz_sketch *sketch)
{
    if (!sketch->options->board)
        return;
    const mz_grid *grid = sketch->grid;
    mz_pen pen = {mz_tint(sketch, TWENTIETHS_OF_INK), sketch->weights->ruling, MZ_TIP_ROUND, false};
    mz_path *path = mz_sketch_layer(sketch, MZ_PART_WALLS, pen);
    for (mz_cell cell = 0; cell < mz_top_cell_count(grid) && mz_goes_on(sketch, cell); cell++) {
        mz_use_floor(path, sketch, cell);
        for (uint32_t index = 0; index < mz_side_count(grid, cell); index++) {
            mz_side side = mz_side_at(grid, cell, index);
            if (side.neighbor == MZ_NONE || side.neighbor < cell)
                continue;
            mz_path_move(path, side.from);
            mz_path_follow(path, side.to, side.arc);
        }
    }
    mz_sketch_order(sketch, path);
}
