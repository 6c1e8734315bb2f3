/* Walls as few, long strokes: each is followed from corner to corner, as straight as it can go. */
#ifndef MZ_WALLS_H
#define MZ_WALLS_H

#include "sketch.h"

/* Adds each wall once: those between cells to `inner` and the rest to `border`, which may be the
 * same path. */
void mz_trace_walls(mz_sketch *sketch, mz_path *inner, mz_path *border);

/* Each wall as one line. */
void mz_draw_walls(mz_sketch *sketch);

/* The outlines of a grid's letters, less its links, for a style that draws no wall as a line. */
void mz_outline_letters(mz_sketch *sketch);

/* The border alone, for a style that draws the other walls itself. */
void mz_draw_border(mz_sketch *sketch);

typedef struct mz_wall_line {
    mz_point from, to;
    uint32_t floor;
    bool arc; /* it curves about the origin */
} mz_wall_line;

/* The walls that are drawn, a side at a time, in an array that the caller frees. */
mz_wall_line *mz_list_walls(mz_context *context, const mz_maze *maze, size_t *count);

#endif
