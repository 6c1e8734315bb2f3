/* The measures of a maze that line weights and markers are chosen from, in the grid's units. */
#ifndef MZ_GAUGE_H
#define MZ_GAUGE_H

#include "core/maze/maze.h"

typedef struct mz_gauge {
    double door;      /* the mean width of the sides that a passage can cross */
    double narrowest; /* the least of those */
    double tightest;  /* the least room, across, that a passage has anywhere along its thread */
    bool square;      /* every side is level or upright */
    mz_point *border; /* one floor's border as straight pieces, two points for each */
    size_t border_count, border_capacity;
} mz_gauge;

/* Where a marker belongs: in an opening, or else at the cell's centre. */
typedef struct mz_gate {
    mz_point point;
    mz_point outward; /* a unit vector, or (0, 0) with no opening */
    double width;     /* of the opening, or of the circle that fits in the cell */
} mz_gate;

mz_gauge *mz_gauge_maze(mz_context *context, const mz_maze *maze);
void mz_gauge_free(mz_gauge *gauge); /* accepts NULL */

/* How near the line from a to b comes to the border; openings count as border. The answer is at
 * most `least`, and a small one saves looking far. */
double mz_gauge_clearance(const mz_gauge *gauge, mz_point a, mz_point b, double least);

mz_gate mz_gate_of(const mz_grid *grid, mz_end end);

#endif
