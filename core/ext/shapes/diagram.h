/* A Voronoi diagram in a rectangle, a cell at a time. A site's cell is the rectangle cut by the
 * bisectors with the sites around it, which the caller finds in its own way. */
#ifndef MZ_DIAGRAM_H
#define MZ_DIAGRAM_H

#include "half_edges.h"

#define MZ_MOST_DIAGRAM_SIDES 85

typedef struct mz_diagram {
    int columns, rows; /* the rectangle's width and height */
    uint32_t count;    /* of sites. The next four numbers name the top, right, bottom and left. */
    mz_point *sites;
} mz_diagram;

typedef struct mz_diagram_cell {
    uint32_t count;
    mz_point corners[MZ_MOST_DIAGRAM_SIDES];
    uint32_t beyond[MZ_MOST_DIAGRAM_SIDES]; /* the site across the side from each corner */
} mz_diagram_cell;

/* Makes a cell the whole rectangle. */
void mz_diagram_begin(const mz_diagram *all, mz_diagram_cell *cell);

/* Takes from a site's cell what is nearer to another site. */
void mz_diagram_cut(const mz_diagram *all, uint32_t site, uint32_t other, mz_diagram_cell *cell);

/* Adds a finished cell to a mesh, with the very corners that its neighbours will have. */
void mz_diagram_add(const mz_diagram *all, uint32_t site, mz_diagram_cell *cell,
                    mz_half_edges *mesh);

#endif
