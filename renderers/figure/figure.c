#include "core/base/limits.h"
#include "parts.h"

#include <stdlib.h>

mz_path *mz_figure_add(mz_context *context, mz_figure *figure, mz_part part, mz_pen pen)
{
    mz_layer *layer = mz_allocate(context, 1, sizeof *layer);
    if (!layer)
        return NULL;
    *layer = (mz_layer){.part = part, .pen = pen, .path.context = context};
    *(figure->last ? &figure->last->next : &figure->first) = layer;
    figure->last = layer;
    return &layer->path;
}

size_t mz_figure_bytes(const mz_figure *figure)
{
    size_t bytes = 0;
    for (const mz_layer *layer = figure->first; layer; layer = layer->next)
        bytes += layer->path.verb_capacity + layer->path.point_capacity * sizeof(mz_point);
    return bytes;
}

void mz_figure_free(mz_figure *figure)
{
    for (mz_layer *layer = figure ? figure->first : NULL, *next; layer; layer = next) {
        next = layer->next;
        mz_path_clear(&layer->path);
        free(layer);
    }
    free(figure);
}

static bool draw_walls(const mz_sketch *sketch)
{
    const mz_look *look = sketch->look;
    mz_pen pen = {look->wall_color, look->weight, mz_wall_tip(look), false};
    mz_path *inner = mz_sketch_layer(sketch, MZ_PART_WALLS, pen), *border = inner;
    if (inner && look->border_weight != look->weight) {
        pen.weight = look->border_weight;
        border = mz_sketch_layer(sketch, MZ_PART_WALLS, pen);
    }
    return border && mz_trace_walls(sketch->context, sketch->maze, look, inner, border) &&
           mz_draw_rails(sketch);
}

static bool draw_passages(const mz_sketch *sketch)
{
    if (sketch->look->style == MZ_STYLE_ROUNDED)
        return mz_draw_pipe_ground(sketch) && mz_draw_solid_cells(sketch) &&
               mz_draw_pipes(sketch) && mz_draw_colored_cells(sketch);
    if (sketch->look->style == MZ_STYLE_CORRIDORS)
        return mz_draw_colored_cells(sketch) && mz_draw_corridor_ground(sketch) &&
               mz_draw_solid_cells(sketch) && mz_draw_corridors(sketch);
    return mz_draw_colored_cells(sketch) && mz_draw_solid_cells(sketch) &&
           mz_shade_bridges(sketch) && draw_walls(sketch);
}

mz_figure *mz_figure_of_maze(mz_context *context, const mz_maze *maze, const mz_look *look)
{
    if (!mz_check_drawable(context, maze->grid))
        return NULL;
    mz_sketch sketch = {context, maze, maze->grid, look,
                        mz_allocate(context, 1, sizeof(mz_figure))};
    bool done = sketch.figure && mz_draw_floor(&sketch) && draw_passages(&sketch) &&
                mz_draw_solution(&sketch) && mz_draw_stairs(&sketch);
    for (const mz_layer *layer = done ? sketch.figure->first : NULL; layer; layer = layer->next)
        done = done && !layer->path.failed;
    if (done)
        return sketch.figure;
    mz_figure_free(sketch.figure);
    return NULL;
}

bool mz_check_drawable(mz_context *context, const mz_grid *grid)
{
    if (grid->corner_limit == 0)
        return mz_fail(context, "a bare graph has no cell shapes, so it cannot be drawn; "
                                "save it as .json, or build its grid from polygons");
    return mz_check_cells(context, grid->graph.cell_count, "that is drawn or exported");
}
