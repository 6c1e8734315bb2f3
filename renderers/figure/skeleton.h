/* The skeleton of a maze: its passages' middle lines, made of straight lines and arcs alone.
 *
 * Each door is joined to its cell's centre. In a ring it is joined to the lane instead. */
#ifndef MZ_SKELETON_H
#define MZ_SKELETON_H

#include "centerline.h"
#include "sketch.h"

/* For a line that lies over the skeleton. */
extern const mz_course mz_skeleton_course;

/* Where an item, a word or a picture stands in a cell, the lines go round it in a ring, as those of
 * a railway map go round a station. This is the ring's width, in a cell of a given one. */
static inline double mz_station_width(double cell_width)
{
    return fmax(0.8 * cell_width, cell_width - 1);
}

/* The ring of a top cell. */
mz_spot mz_station_in(const mz_grid *grid, mz_cell cell);

/* Adds each stretch once, in as few strokes as can be. */
void mz_trace_skeleton(mz_sketch *sketch, mz_path *path);

#endif
