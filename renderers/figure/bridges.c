#include "bridges.h"

mz_side mz_tunnel_mouth(mz_path *path, const mz_sketch *sketch, uint32_t mouth)
{
    const mz_crossing *crossing = &sketch->grid->crossings[mouth / 2];
    mz_use_floor(path, sketch, crossing->over);
    return mz_side_at(sketch->grid, crossing->over, crossing->side + mouth % 2 * 2);
}

/* With `closed` it goes on round all that is seen of the passage beneath. */
static void add_rail(mz_path *path, const mz_sketch *sketch, uint32_t mouth, bool closed)
{
    mz_side side = mz_tunnel_mouth(path, sketch, mouth);
    double length = mz_side_length(&side), splay = sketch->weights->rail_splay * length;
    double depth = sketch->weights->rail_depth;
    mz_path_segment(path, side.from, mz_side_point(&side, splay, depth));
    mz_path_follow(path, mz_side_point(&side, length - splay, depth), side.arc);
    mz_path_line(path, side.to);
    if (closed) {
        mz_path_follow(path, side.from, side.arc);
        mz_path_close(path);
    }
}

void mz_draw_shadows(mz_sketch *sketch)
{
    mz_pen pen = {mz_tint(sketch, MZ_PALE), .filled = true};
    mz_path *path = mz_sketch_layer(sketch, MZ_PART_CELLS, pen);
    for (uint32_t mouth = 0; mouth < 2 * sketch->grid->crossing_count; mouth++)
        add_rail(path, sketch, mouth, true);
}

void mz_draw_rails(mz_sketch *sketch, mz_tip tip)
{
    mz_pen pen = {sketch->options->wall_color, sketch->weights->rail, tip, false};
    mz_path *path = mz_sketch_layer(sketch, MZ_PART_WALLS, pen);
    for (uint32_t mouth = 0; mouth < 2 * sketch->grid->crossing_count; mouth++)
        add_rail(path, sketch, mouth, false);
    mz_sketch_order(sketch, path);
}

void mz_draw_posts(mz_sketch *sketch, mz_part part, mz_pen pen)
{
    mz_path *path = mz_sketch_layer(sketch, part, pen);
    for (uint32_t mouth = 0; mouth < 2 * sketch->grid->crossing_count; mouth++) {
        mz_side side = mz_tunnel_mouth(path, sketch, mouth);
        mz_path_segment(path, side.from, mz_side_point(&side, 0.004, 0));
        mz_path_segment(path, side.to, mz_side_point(&side, mz_side_length(&side) - 0.004, 0));
    }
}

void mz_path_crossing(mz_path *path, const mz_sketch *sketch, mz_cell cell)
{
    const mz_crossing *crossing = mz_crossing_at(sketch->grid, cell);
    uint32_t first = 2 * (uint32_t)(crossing - sketch->grid->crossings);
    if (cell == crossing->under) {
        add_rail(path, sketch, first, true);
        add_rail(path, sketch, first + 1, true);
        return;
    }
    double depth = sketch->weights->rail_depth;
    for (uint32_t mouth = first; mouth < first + 2; mouth++) {
        mz_side side = mz_tunnel_mouth(path, sketch, mouth);
        (mouth == first ? mz_path_move : mz_path_line)(path, mz_side_point(&side, 0, depth));
        mz_path_follow(path, mz_side_point(&side, mz_side_length(&side), depth), side.arc);
    }
    mz_path_close(path);
}

void mz_centerline_under(mz_path *path, const mz_weights *weights, mz_door from, mz_door to)
{
    double span = mz_distance(from.point, to.point);
    double to_rail = weights->pipe > 0 ? (span - weights->pipe) / 2 : weights->rail_depth;
    double depth = fmax(to_rail - weights->rail / 2, 0.01);
    mz_path_line(path, mz_inside(from, depth));
    mz_path_segment(path, mz_inside(to, depth), to.point);
}
