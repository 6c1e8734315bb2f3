/* Walls as few, long strokes: each is followed from corner to corner, as straight as it can go. */
#ifndef MZ_WALLS_H
#define MZ_WALLS_H

#include "sketch.h"

/* Adds each wall once: those between cells to `inner` and the rest to `border`, which may be the
 * same path. */
void mz_trace_walls(mz_sketch *sketch, mz_path *inner, mz_path *border);

/* Each wall as one line. */
void mz_draw_walls(mz_sketch *sketch);

#endif
