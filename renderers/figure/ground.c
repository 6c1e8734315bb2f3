/* The ground between passages, in the styles that outline them.
 *
 * Bridges cut a weave's ground into scraps, which on bare paper look like stubs of passage. So
 * there it is tinted, and all that is left white can be walked on. */
#include "parts.h"

static mz_color mix(const mz_look *look, mz_color twentieths_of_ink)
{
    mz_color color = 0;
    for (int shift = 0; shift < 24; shift += 8) {
        mz_color ink = look->wall_color >> shift & 255, paper = look->paper_color >> shift & 255;
        color |= (twentieths_of_ink * ink + (20 - twentieths_of_ink) * paper) / 20 << shift;
    }
    return color;
}

mz_color mz_tint(const mz_look *look)
{
    return mix(look, 5);
}

/* Each cell is also stroked, so that no seam shows between two. */
static bool fill_cells(const mz_sketch *sketch, mz_color color, double seam)
{
    const mz_grid *grid = sketch->grid;
    mz_pen pen = {color, seam, MZ_TIP_ROUND, true};
    mz_path *path = mz_sketch_layer(sketch, MZ_PART_CELLS, pen);
    for (mz_cell cell = 0; path && cell < grid->graph.cell_count - grid->crossing_count; cell++) {
        if (mz_time_to_stop(sketch->context, cell))
            return false;
        path->offset = mz_floor_origin(sketch->look, grid, cell);
        mz_path_cell(path, grid, cell);
    }
    return path != NULL;
}

bool mz_draw_floor(const mz_sketch *sketch)
{
    const mz_look *look = sketch->look;
    return !look->floored || fill_cells(sketch, look->paper_color, look->thin_weight);
}

/* A band that reaches this far to each side of the whole border, openings and all. */
static bool stroke_border(const mz_sketch *sketch, mz_color color, double reach)
{
    const mz_grid *grid = sketch->grid;
    mz_pen pen = {color, 2 * reach, MZ_TIP_ROUND, false};
    mz_path *path = mz_sketch_layer(sketch, MZ_PART_CELLS, pen);
    for (mz_cell cell = 0; path && cell < grid->graph.cell_count; cell++) {
        if (mz_time_to_stop(sketch->context, cell))
            return false;
        path->offset = mz_floor_origin(sketch->look, grid, cell);
        bool drawing = false;
        for (uint32_t index = 0; index < mz_side_count(grid, cell); index++) {
            mz_side side = mz_side_at(grid, cell, index);
            if (side.neighbor == MZ_NONE && !drawing)
                mz_path_move(path, side.from);
            if ((drawing = side.neighbor == MZ_NONE))
                mz_path_follow(path, side.to, side.arc);
        }
    }
    return path != NULL;
}

/* Pipes alone do not show a shape, so its outline runs just outside them, round tinted ground.
 * It is paler than any wall. */
bool mz_draw_pipe_ground(const mz_sketch *sketch)
{
    const mz_look *look = sketch->look;
    if (!look->outlined)
        return sketch->grid->crossing_count == 0 || fill_cells(sketch, mz_tint(look), look->weight);
    double clear = fmin(0.12, (look->pipe - look->weight) / 2);
    return stroke_border(sketch, mix(look, 8), clear + look->weight) &&
           stroke_border(sketch, mz_tint(look), clear) &&
           fill_cells(sketch, mz_tint(look), look->weight);
}

/* Where corridors run close to the border, its band lies mostly outside, and so takes in the ends
 * of the wider bands that meet it. */
static bool draw_rim(const mz_sketch *sketch, mz_color color)
{
    const mz_look *look = sketch->look;
    const mz_grid *grid = sketch->grid;
    double shift = (look->border_inset - look->inset) / 2;
    mz_pen pen = {color, look->inset + look->border_inset, MZ_TIP_ROUND, false};
    mz_path *path = mz_sketch_layer(sketch, MZ_PART_CELLS, pen);
    for (mz_cell cell = 0; path && cell < grid->graph.cell_count; cell++) {
        if (mz_time_to_stop(sketch->context, cell))
            return false;
        path->offset = mz_floor_origin(look, grid, cell);
        for (uint32_t index = 0; index < mz_side_count(grid, cell); index++) {
            mz_side side = mz_side_at(grid, cell, index);
            if (side.neighbor != MZ_NONE || mz_maze_side_is_open(sketch->maze, cell, index, &side))
                continue;
            mz_path_move(path, mz_side_point(&side, 0, shift));
            mz_path_follow(path, mz_side_point(&side, mz_side_length(&side), shift), side.arc);
        }
    }
    return path != NULL;
}

/* Cells are coloured whole, so with no weave their edges are painted back to paper. */
bool mz_draw_corridor_ground(const mz_sketch *sketch)
{
    const mz_look *look = sketch->look;
    bool woven = sketch->grid->crossing_count > 0;
    if (!woven && !look->cell_colors && !look->shaded)
        return true;
    mz_pen pen = {woven ? mz_tint(look) : look->paper_color, 2 * look->inset, mz_wall_tip(look),
                  false};
    if (woven && !(mz_draw_posts(sketch, MZ_PART_CELLS, pen) &&
                   (look->border_inset == look->inset || draw_rim(sketch, pen.color))))
        return false;
    mz_path *inner = mz_sketch_layer(sketch, MZ_PART_CELLS, pen);
    pen.weight = fmax(2 * look->border_inset, look->weight);
    mz_path *border = inner ? mz_sketch_layer(sketch, MZ_PART_CELLS, pen) : NULL;
    return border && mz_trace_walls(sketch->context, sketch->maze, look, inner, border);
}
