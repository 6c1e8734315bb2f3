/* Spots: the discs in cells and on edges that no wall's ink enters, where items stand. A sketch
 * needs only its maze, grid, weights and chains. */
#ifndef MZ_SPOTS_H
#define MZ_SPOTS_H

#include "sketch.h"

/* A cell beneath a bridge has none of its own; use that of one of its edges. */
mz_spot mz_cell_spot(const mz_sketch *sketch, const mz_style *style, mz_cell cell);

typedef struct mz_edge_spot {
    mz_spot disc; /* small enough to leave room in both cells; on a wall, it covers the wall */
    mz_point way; /* a unit vector from the first cell to the second */
    double span;  /* how far the passage is clear to either side of the centre */
} mz_edge_spot;

/* False if no side lies between the two cells, as at stairs. */
bool mz_find_edge_spot(const mz_sketch *sketch, mz_cell from, mz_cell to, mz_edge_spot *spot);

#endif
