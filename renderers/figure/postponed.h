/* A figure whose maze is drawn only when its layers are needed, perhaps by another thread. */
#ifndef MZ_POSTPONED_H
#define MZ_POSTPONED_H

#include "sketch.h"

/* As mz_figure_of_maze with no chains. The figure keeps a copy of all that it is given, and has no
 * layers of the maze until mz_figure_complete. */
mz_figure *mz_postpone_figure(mz_context *context, const mz_maze *maze, const mz_style *style,
                              const mz_weights *weights, const mz_drawing_options *options);

#endif
