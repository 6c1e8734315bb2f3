/* The stored geometry of a grid that is not a lattice, for the files that build grids. */
#ifndef MZ_MESH_H
#define MZ_MESH_H

#include "core/base/context.h"
#include "core/base/geometry.h"

#include <mazefolio/graph.h>

/* A side ends at the corner where the cell's next one starts. */
typedef struct mz_mesh_side {
    uint32_t corner;
    mz_cell neighbor;
    mz_edge edge;
    bool arc, outer, under;
} mz_mesh_side;

struct mz_grid;

typedef struct mz_mesh {
    mz_point *corners;
    uint32_t *first; /* cell_count + 1 indices into sides */
    mz_mesh_side *sides;
} mz_mesh;

static inline uint32_t mz_mesh_next(const mz_mesh *mesh, mz_cell cell, uint32_t side)
{
    return side + 1 == mesh->first[cell + 1] ? mesh->first[cell] : side + 1;
}

/* Sets every side's neighbour, and returns each side's twin or MZ_NONE, to be freed. */
uint32_t *mz_mesh_match(mz_context *context, struct mz_grid *grid);

/* Marks the border sides that face the outside. */
bool mz_mesh_mark_outside(mz_context *context, struct mz_grid *grid);

/* Refuses a point that is not a number, or too far out to draw. */
bool mz_check_point(mz_context *context, mz_point point);

/* A different place for each cell, in rows and columns that follow the centres. To be freed. */
mz_place *mz_places_from_centers(mz_context *context, const struct mz_grid *grid, uint32_t count);

#endif
