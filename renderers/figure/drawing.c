#include "drawing.h"

#include "artwork.h"
#include "cells.h"
#include "solution.h"
#include "stairs.h"

/* The build lists the files of styles/, and NAME.c defines mz_NAME_style. */
#define DECLARE(name) extern const mz_style mz_##name##_style;
#define LIST(name) &mz_##name##_style,
MZ_EACH_FILE(DECLARE)
const mz_style *const mz_styles[] = {MZ_EACH_FILE(LIST) NULL};

mz_figure *mz_figure_of_maze(mz_context *context, const mz_maze *maze, const mz_chains *chains,
                             const mz_style *style, const mz_weights *weights,
                             const mz_drawing_options *options)
{
    mz_figure *figure =
        mz_check_drawable(context, maze->grid) ? mz_allocate(context, 1, sizeof *figure) : NULL;
    if (!figure)
        return NULL;
    mz_sketch sketch = {{.context = context},  maze, maze->grid, options, weights, chains, figure,
                        .nowhere.failed = true};
    if (options->floored)
        mz_draw_ground(&sketch, options->paper_color, weights->thin);
    if (style) {
        mz_draw_tints(&sketch);
        style->draw(&sketch);
        mz_draw_artwork(&sketch);
        mz_draw_solution(&sketch, style->course);
        mz_draw_stairs(&sketch);
    }
    mz_arena_free(&sketch.arena);

    for (const mz_layer *layer = figure->first; layer; layer = layer->next)
        sketch.arena.failed |= layer->path.failed;
    if (!sketch.arena.failed)
        return figure;
    mz_figure_free(figure);
    return NULL;
}
