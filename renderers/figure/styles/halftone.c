/* The halftone style: walls that are thick where the maze's picture is dark, and thin where it is
 * light. A tiling keeps its lines, and irregular walls are smoothed. */
#include "renderers/figure/cells.h"
#include "renderers/figure/relaxed/course.h"
#include "renderers/figure/relaxed/tones.h"

static mz_relaxation relaxation(const mz_grid *grid, bool toned, bool furnished)
{
    (void)toned;
    (void)furnished;
    if (grid->tiling)
        return (mz_relaxation){
            .rounds = grid->size[1] == 0 ? 20 : 6, .walls_stay = true, .corridor = 1};
    return (mz_relaxation){.rounds = 30, .tether = 0.03, .corridor = 1};
}

static void draw(mz_sketch *sketch)
{
    mz_draw_colored_cells(sketch, mz_paint_whole_cell);
    mz_draw_solid_cells(sketch);
    mz_draw_toned_walls(sketch);
}

const mz_style mz_halftone_style = {
    .name = "halftone",
    .remark = "for photographs",
    .relaxation = relaxation,
    .weigh = mz_weigh_toned_walls,
    .draw = draw,
    .course = &mz_relaxed_course,
};
