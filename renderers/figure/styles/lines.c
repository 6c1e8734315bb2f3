/* The lines style: each wall is a thin line, and the border a heavier one. */
#include "renderers/figure/bridges.h"
#include "renderers/figure/cells.h"
#include "renderers/figure/walls.h"

static mz_weights weigh(const mz_weight_request *request)
{
    double line = mz_line_weight(request, 0.1);
    mz_weights weights = mz_weigh_walls(request, line, line);
    if (request->thickness == 0)
        weights.border *= 1.6;
    /* Thin rails splay out to the corners, like a bridge on a map, and so resemble no wall. */
    weights.rail_depth = 0.2;
    weights.rail_splay = 0.1;
    mz_weigh_passages(&weights, request->room);
    weights.solution = fmax(weights.solution, 2.1 * line);
    return mz_limit_solution(weights, request);
}

/* Between thin walls a bridge is laid with planks. */
static void draw_planks(mz_sketch *sketch)
{
    enum { PLANKS = 4 };
    mz_pen pen = {mz_tint(sketch, MZ_PALE), .filled = true};
    mz_path *path = mz_sketch_layer(sketch, MZ_PART_CELLS, pen);
    double depth = sketch->weights->rail_depth;
    for (uint32_t index = 0; index < sketch->grid->crossing_count; index++) {
        mz_side near = mz_tunnel_mouth(path, sketch, 2 * index);
        mz_side far = mz_tunnel_mouth(path, sketch, 2 * index + 1);
        double near_length = mz_side_length(&near), far_length = mz_side_length(&far);
        for (int plank = 0; plank < PLANKS; plank++) {
            double from = 0.1 + 0.8 * (plank + 0.14) / PLANKS, to = from + 0.8 * 0.72 / PLANKS;
            mz_point corners[] = {mz_side_point(&near, from * near_length, depth),
                                  mz_side_point(&near, to * near_length, depth),
                                  mz_side_point(&far, (1 - to) * far_length, depth),
                                  mz_side_point(&far, (1 - from) * far_length, depth)};
            mz_path_polygon(path, corners, 4);
        }
    }
}

static void draw(mz_sketch *sketch)
{
    mz_draw_colored_cells(sketch, mz_paint_whole_cell);
    mz_draw_solid_cells(sketch);
    mz_draw_shadows(sketch);
    draw_planks(sketch);
    mz_draw_walls(sketch);
    mz_draw_rails(sketch, MZ_TIP_ROUND);
}

const mz_style mz_lines_style = {
    .name = "lines", .remark = "default", .cuttable = true, .weigh = weigh, .draw = draw};
