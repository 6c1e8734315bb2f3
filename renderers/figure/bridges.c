/* Crossings in the styles that draw walls. A bridge has two rails, and casts a shadow on the
 * passage beneath it at either side. Between thin walls it is also laid with planks. */
#include "parts.h"

double mz_rail_depth(const mz_look *look, double span)
{
    if (look->style == MZ_STYLE_CORRIDORS)
        return look->inset;
    if (look->style == MZ_STYLE_ROUNDED)
        return (span - look->pipe) / 2;
    if (look->style == MZ_STYLE_BLOCKS)
        return (look->weight - look->thin_weight) / 2;
    return 0.2;
}

static mz_side tunnel_mouth(const mz_sketch *sketch, uint32_t index, mz_path *path)
{
    const mz_crossing *crossing = &sketch->grid->crossings[index / 2];
    path->offset = mz_floor_origin(sketch->look, sketch->grid, crossing->over);
    return mz_side_at(sketch->grid, crossing->over, crossing->side + index % 2 * 2);
}

/* Thin rails splay out to the corners, like a bridge on a map, and so look like no wall. */
static void add_rail(mz_path *path, const mz_look *look, const mz_side *side)
{
    double depth = mz_rail_depth(look, 1), length = mz_side_length(side);
    double splay = look->style == MZ_STYLE_LINES ? 0.1 * length : 0;
    mz_path_move(path, side->from);
    mz_path_line(path, mz_side_point(side, splay, depth));
    mz_path_follow(path, mz_side_point(side, length - splay, depth), side->arc);
    mz_path_line(path, side->to);
}

/* What is seen of the passage beneath, between a side and its rail. */
static void add_mouth(mz_path *path, const mz_look *look, const mz_side *side)
{
    add_rail(path, look, side);
    mz_path_follow(path, side->from, side->arc);
    mz_path_close(path);
}

static bool draw_planks(const mz_sketch *sketch)
{
    enum { PLANKS = 4 };
    const mz_grid *grid = sketch->grid;
    mz_pen pen = {.color = mz_tint(sketch->look), .filled = true};
    mz_path *path = mz_sketch_layer(sketch, MZ_PART_CELLS, pen);
    double depth = mz_rail_depth(sketch->look, 1);
    for (uint32_t index = 0; path && index < grid->crossing_count; index++) {
        mz_side near = tunnel_mouth(sketch, 2 * index, path);
        mz_side far = tunnel_mouth(sketch, 2 * index + 1, path);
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
    return path != NULL;
}

static bool draw_shadows(const mz_sketch *sketch)
{
    mz_pen pen = {.color = mz_tint(sketch->look), .filled = true};
    mz_path *path = mz_sketch_layer(sketch, MZ_PART_CELLS, pen);
    for (uint32_t index = 0; path && index < 2 * sketch->grid->crossing_count; index++) {
        mz_side side = tunnel_mouth(sketch, index, path);
        add_mouth(path, sketch->look, &side);
    }
    return path != NULL;
}

void mz_path_crossing(mz_path *path, const mz_sketch *sketch, mz_cell cell)
{
    const mz_crossing *crossing = mz_crossing_at(sketch->grid, cell);
    uint32_t first = 2 * (uint32_t)(crossing - sketch->grid->crossings);
    double depth = mz_rail_depth(sketch->look, 1);
    for (uint32_t index = first; index < first + 2; index++) {
        mz_side side = tunnel_mouth(sketch, index, path);
        if (cell == crossing->under) {
            add_mouth(path, sketch->look, &side);
            continue;
        }
        (index == first ? mz_path_move : mz_path_line)(path, mz_side_point(&side, 0, depth));
        mz_path_follow(path, mz_side_point(&side, mz_side_length(&side), depth), side.arc);
    }
    if (cell == crossing->over)
        mz_path_close(path);
}

bool mz_shade_bridges(const mz_sketch *sketch)
{
    return draw_shadows(sketch) && (sketch->look->style != MZ_STYLE_LINES || draw_planks(sketch));
}

bool mz_draw_posts(const mz_sketch *sketch, mz_part part, mz_pen pen)
{
    mz_path *path = mz_sketch_layer(sketch, part, pen);
    for (uint32_t index = 0; path && index < 2 * sketch->grid->crossing_count; index++) {
        mz_side side = tunnel_mouth(sketch, index, path);
        mz_path_move(path, side.from);
        mz_path_line(path, mz_side_point(&side, 0.004, 0));
        mz_path_move(path, side.to);
        mz_path_line(path, mz_side_point(&side, mz_side_length(&side) - 0.004, 0));
    }
    return path != NULL;
}

bool mz_draw_rails(const mz_sketch *sketch)
{
    const mz_look *look = sketch->look;
    mz_pen pen = {look->wall_color, look->weight, MZ_TIP_ROUND, false};
    if (look->style == MZ_STYLE_BLOCKS) {
        pen.tip = mz_wall_tip(look);
        if (!mz_draw_posts(sketch, MZ_PART_WALLS, pen))
            return false;
        pen.weight = look->thin_weight;
    }
    mz_path *path = mz_sketch_layer(sketch, MZ_PART_WALLS, pen);
    for (uint32_t index = 0; path && index < 2 * sketch->grid->crossing_count; index++) {
        mz_side side = tunnel_mouth(sketch, index, path);
        add_rail(path, look, &side);
    }
    return path && (!look->plotted || mz_path_order(path));
}
