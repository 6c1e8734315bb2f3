#include "ruling.h"

#include "trails.h"

#include <stdlib.h>

enum { TWENTIETHS_OF_INK = 11 };

static void rule_sides(mz_sketch *sketch, mz_pen pen, bool doorless)
{
    const mz_grid *grid = sketch->grid;
    mz_path *path = mz_sketch_layer(sketch, MZ_PART_WALLS, pen);
    mz_node *corners = mz_take(&sketch->arena, grid->corner_limit, sizeof *corners);
    mz_link_list links = {0};
    for (mz_cell cell = 0; cell < mz_top_cell_count(grid) && mz_goes_on(sketch, cell); cell++) {
        for (uint32_t index = 0; index < mz_side_count(grid, cell); index++) {
            mz_side side = mz_side_at(grid, cell, index);
            if (side.neighbor == MZ_NONE || side.neighbor < cell)
                continue;
            bool barred = mz_side_is_doorless(&side) &&
                          mz_edge_between(&grid->graph, cell, side.neighbor) == MZ_NONE;
            if (barred == doorless)
                mz_link_side(sketch, corners, &links, cell, &side);
        }
    }
    mz_draw_trails(sketch, corners, &links, path);
    free(links.items);
    path->any_order = true;
}

/* A side that is too short for a door would look like any other, and so give answers that the
 * puzzle does not have. It is drawn as a wall. */
void mz_draw_ruling(mz_sketch *sketch)
{
    if (!sketch->options->board)
        return;
    mz_pen pen = {mz_tint(sketch, TWENTIETHS_OF_INK), sketch->weights->ruling, MZ_TIP_ROUND, false};
    rule_sides(sketch, pen, false);
    pen.color = sketch->options->wall_color;
    pen.weight = fmax(sketch->weights->wall, 2.5 * pen.weight);
    rule_sides(sketch, pen, true);
}
