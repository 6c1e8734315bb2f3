/* The blocks style: walls are as thick as passages are wide. */
#include "renderers/figure/bridges.h"
#include "renderers/figure/cells.h"
#include "renderers/figure/walls.h"

static mz_weights weigh(const mz_weight_request *request)
{
    const mz_clearances *room = request->room;
    double block = fmin(0.5, fmin(0.5 * room->door, 0.55 * room->tightest));
    mz_weights weights = mz_weigh_walls(request, block, mz_line_weight(request, 0.075));
    weights.rail = weights.thin;
    weights.rail_depth = weights.skew_rail_depth = (weights.wall - weights.thin) / 2;
    mz_weigh_passages(&weights, room);
    return mz_limit_solution(weights, request);
}

static void draw(mz_sketch *sketch)
{
    mz_draw_colored_cells(sketch, mz_paint_whole_cell);
    mz_draw_solid_cells(sketch);
    mz_draw_shadows(sketch);
    mz_draw_walls(sketch);
    mz_pen pen = {sketch->options->wall_color, sketch->weights->wall, mz_wall_tip(sketch), false};
    mz_draw_posts(sketch, MZ_PART_WALLS, pen);
    mz_draw_rails(sketch, pen.tip);
}

const mz_style mz_blocks_style = {
    .name = "blocks", .cuttable = true, .block_text = true, .weigh = weigh, .draw = draw};
