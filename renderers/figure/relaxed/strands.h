/* Strands: the walls of chains as smooth strokes, each from one fork or loose end to the next. */
#ifndef MZ_STRANDS_H
#define MZ_STRANDS_H

#include "renderers/figure/sketch.h"

/* Adds each tie of the walls, or of the border, to the path of its grade. With no grades, all
 * go to the first. */
void mz_trace_strands(mz_sketch *sketch, mz_role role, const uint8_t *grades,
                      mz_path *const *paths);

/* Draws the walls with one pen, and then the border. */
void mz_draw_strands(mz_sketch *sketch);

#endif
