/* The stored geometry of a grid that is not a lattice, for the files that build grids. */
#ifndef MZ_MESH_H
#define MZ_MESH_H

#include "grid.h"

/* A side ends at the corner where the cell's next one starts. */
typedef struct mz_mesh_side {
    uint32_t corner;
    mz_cell neighbor;
    mz_edge edge;
    bool arc, outer, under;
} mz_mesh_side;

typedef struct mz_mesh {
    mz_point *corners;
    uint32_t *first; /* cell_count + 1 indices into sides */
    mz_mesh_side *sides;
} mz_mesh;

static inline uint32_t mz_mesh_next(const mz_mesh *mesh, mz_cell cell, uint32_t side)
{
    return side + 1 == mesh->first[cell + 1] ? mesh->first[cell] : side + 1;
}

/* A flat grid with no cells yet. Release it as any other. */
mz_grid *mz_grid_new(mz_context *context);

/* Gives a new grid zeroed centres and mesh of these sizes. */
bool mz_mesh_allocate(mz_context *context, mz_grid *grid, size_t cells, size_t sides,
                      uint32_t corners);

/* Returns the grid if it was built, and releases it if not. */
mz_grid *mz_grid_finish(mz_grid *grid, bool built);

/* Sets every side's neighbour, and returns each side's twin or MZ_NONE, to be freed. */
uint32_t *mz_mesh_match(mz_context *context, mz_grid *grid);

/* Marks the border sides that face the outside. */
bool mz_mesh_mark_outside(mz_context *context, mz_grid *grid);

/* Refuses a point that is not a number, or too far out to draw. */
bool mz_check_point(mz_context *context, mz_point point);

/* A different place for each cell, in rows and columns that follow the centres. To be freed. */
mz_place *mz_places_from_centers(mz_context *context, const mz_grid *grid, uint32_t count);

#endif
