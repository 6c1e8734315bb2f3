/* The centerline style: no walls, but one line along the middle of each passage, for a router's bit
 * or a needle to follow. Solid cells have no passage, so nothing is drawn in them. */
#include "renderers/figure/cells.h"
#include "renderers/figure/skeleton.h"

/* The paper that shows between a bridge and the ends of the line beneath it, at the least. */
static const double AIR = 0.07;

static mz_weights weigh(const mz_weight_request *request)
{
    const mz_clearances *room = request->room;
    double line = mz_line_weight(request, 0.1);
    mz_weights weights = mz_weigh_walls(request, line, line);
    mz_weigh_passages(&weights, room);
    weights.reach = weights.lead = 0.25 + weights.wall / 2;
    for (int end = 0; end < 2; end++)
        weights.end_marks[end] = fmax(0.1, mz_station_width(room->gates[end].width) - weights.wall);

    /* No wall is in the answer's way, so it keeps one width. */
    weights.solution = weights.solution_least = 2.4 * fmax(line, weights.wall);
    weights = mz_limit_solution(weights, request);
    weights.deck = fmax(weights.solution, weights.wall) + 2 * AIR;
    weights.rail = 0;
    weights.rail_depth = 0.2;
    weights.skew_rail_depth = 0.06;
    return weights;
}

static void draw(mz_sketch *sketch)
{
    mz_draw_colored_cells(sketch, mz_paint_seen_cell);
    mz_pen pen = {sketch->options->wall_color, sketch->weights->wall, MZ_TIP_ROUND, false};
    mz_path *path = mz_sketch_layer(sketch, MZ_PART_WALLS, pen);
    mz_trace_skeleton(sketch, path);
    path->any_order = true;
}

static mz_spot spot(const mz_sketch *sketch, mz_cell cell)
{
    mz_spot disc = mz_station_in(sketch->grid, cell);
    disc.radius -= sketch->weights->wall / 2;
    return disc;
}

const mz_style mz_centerline_style = {
    .name = "centerline",
    .weigh = weigh,
    .draw = draw,
    .spot = spot,
    .course = &mz_skeleton_course,
};
