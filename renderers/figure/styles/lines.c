/* The lines style: each wall is a thin line, and the border a heavier one. */
#include "renderers/figure/bridges.h"
#include "renderers/figure/cells.h"
#include "renderers/figure/ruling.h"
#include "renderers/figure/walls.h"

static mz_weights weigh(const mz_weight_request *request)
{
    double line = mz_line_weight(request, 0.1);
    mz_weights weights = mz_weigh_walls(request, line, line);
    if (request->thickness == 0 && !request->room->illustrated)
        weights.border *= 1.6;
    mz_weigh_letters(&weights, request);
    /* Thin rails splay out to the corners, like a bridge on a map, and so resemble no wall. */
    weights.rail_depth = 0.2;
    weights.skew_rail_depth = 0.065;
    weights.rail_splay = 0.1;
    mz_weigh_passages(&weights, request->room);
    weights.solution = fmax(weights.solution, 2.1 * line);
    /* A hexagon's bridge is narrower than its doors, and the answer must not hide its planks. */
    if (request->room->skew)
        weights.solution = fmin(weights.solution, 0.21);
    return mz_limit_solution(weights, request);
}

/* Between thin walls a bridge is laid with planks. */
static void draw_planks(mz_sketch *sketch)
{
    mz_pen pen = {mz_tint(sketch, MZ_PALE), .filled = true};
    mz_path *path = mz_sketch_layer(sketch, MZ_PART_CELLS, pen);
    for (uint32_t index = 0; index < sketch->grid->crossing_count; index++) {
        const mz_crossing *crossing = &sketch->grid->crossings[index];
        const mz_side rails[] = {mz_rail_at_mouth(path, sketch, 2 * index),
                                 mz_rail_at_mouth(path, sketch, 2 * index + 1)};
        int planks = (int)fmax(4, 3 * mz_side_length(&rails[0]));
        for (int plank = 0; plank < planks; plank++) {
            double from = 0.1 + 0.8 * (plank + 0.14) / planks;
            mz_path_deck(path, sketch->grid, crossing, rails, from, from + 0.8 * 0.72 / planks);
        }
    }
}

static void draw(mz_sketch *sketch)
{
    mz_draw_colored_cells(sketch, mz_paint_whole_cell);
    mz_draw_solid_cells(sketch);
    mz_draw_shadows(sketch);
    draw_planks(sketch);
    mz_draw_ruling(sketch);
    mz_draw_walls(sketch);
    mz_draw_rails(sketch, MZ_TIP_ROUND);
}

const mz_style mz_lines_style = {
    .name = "lines", .remark = "default", .cuttable = true, .weigh = weigh, .draw = draw};
