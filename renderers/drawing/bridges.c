/* Crossings in the styles that draw walls: a bridge has two rails, and casts a shadow on the
 * passage beneath it at either side. */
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

static mz_color shadow_color(const mz_look *look)
{
    mz_color color = 0;
    for (int shift = 0; shift < 24; shift += 8) {
        mz_color ink = look->wall_color >> shift & 255, paper = look->paper_color >> shift & 255;
        color |= (ink + 3 * paper) / 4 << shift;
    }
    return color;
}

bool mz_draw_shadows(const mz_sketch *sketch)
{
    const mz_look *look = sketch->look;
    mz_path *path = mz_sketch_layer(sketch, MZ_PART_CELLS,
                                    (mz_pen){.color = shadow_color(look), .filled = true});
    double depth = mz_rail_depth(look, 1);
    double margin = look->style == MZ_STYLE_CORRIDORS ? look->inset : 0;
    for (uint32_t index = 0; path && index < 2 * sketch->grid->crossing_count; index++) {
        mz_side side = tunnel_mouth(sketch, index, path);
        double far = mz_side_length(&side) - margin;
        mz_path_move(path, mz_side_point(&side, margin, 0));
        mz_path_follow(path, mz_side_point(&side, far, 0), side.arc);
        mz_path_line(path, mz_side_point(&side, far, depth));
        mz_path_follow(path, mz_side_point(&side, margin, depth), side.arc);
        mz_path_close(path);
    }
    return path != NULL;
}

/* A bridge's corners may have no wall, so in thick walls each gets a post. */
static bool draw_posts(const mz_sketch *sketch, mz_pen pen)
{
    mz_path *path = mz_sketch_layer(sketch, MZ_PART_WALLS, pen);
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
    mz_pen pen = sketch->figure->last->pen;
    pen.weight = look->weight;
    if (look->style == MZ_STYLE_BLOCKS) {
        if (!draw_posts(sketch, pen))
            return false;
        pen.weight = look->thin_weight;
    }
    mz_path *path = mz_sketch_layer(sketch, MZ_PART_WALLS, pen);
    double depth = mz_rail_depth(look, 1);
    for (uint32_t index = 0; path && index < 2 * sketch->grid->crossing_count; index++) {
        mz_side side = tunnel_mouth(sketch, index, path);
        mz_path_move(path, side.from);
        mz_path_line(path, mz_side_point(&side, 0, depth));
        mz_path_follow(path, mz_side_point(&side, mz_side_length(&side), depth), side.arc);
        mz_path_line(path, side.to);
    }
    return path && (!look->plotted || mz_path_order(path));
}
