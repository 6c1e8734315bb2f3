/* Drawing a maze: measure its clearances, choose weights from those, then make its figure. */
#ifndef MZ_DRAWING_H
#define MZ_DRAWING_H

#include "sketch.h"

/* In the order of the help. NULL follows the last. */
extern const mz_style *const mz_styles[];

/* The chains are those of the clearances, if the style has a relaxation. With no style, the figure
 * has only the ground that `floored` asks for. */
mz_figure *mz_figure_of_maze(mz_context *context, const mz_maze *maze, const mz_chains *chains,
                             const mz_style *style, const mz_weights *weights,
                             const mz_drawing_options *options);

#endif
