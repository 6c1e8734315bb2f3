#include "sketch.h"

mz_path *mz_sketch_layer(mz_sketch *sketch, mz_part part, mz_pen pen)
{
    mz_path *path = mz_figure_add(sketch->arena.context, sketch->figure, part, pen);
    sketch->arena.failed |= !path;
    return path ? path : &sketch->nowhere;
}

mz_color mz_tint(const mz_sketch *sketch, unsigned twentieths_of_ink)
{
    mz_color color = 0;
    for (int shift = 0; shift < 24; shift += 8) {
        mz_color ink = sketch->options->wall_color >> shift & 255;
        mz_color paper = sketch->options->paper_color >> shift & 255;
        color |= (twentieths_of_ink * ink + (20 - twentieths_of_ink) * paper) / 20 << shift;
    }
    return color;
}
