/* The stored shapes of a grid's cells. */
#ifndef MZ_MESH_H
#define MZ_MESH_H

#include "core/base/context.h"
#include "core/base/geometry.h"

#include <mazefolio/graph.h>

/* As mz_side, but it keeps only the corner where it starts. */
typedef struct mz_mesh_side {
    uint32_t corner;
    mz_cell neighbor;
    mz_edge edge;
    bool arc, outer, under, inked, link;
} mz_mesh_side;

typedef struct mz_mesh {
    mz_point *corners;
    uint32_t *first; /* for each cell and one more, an index into sides */
    mz_mesh_side *sides;
} mz_mesh;

/* The corner where a side ends, which is where the cell's next side starts. */
static inline uint32_t mz_mesh_end(const mz_mesh *mesh, mz_cell cell, uint32_t side)
{
    return mesh->sides[side + 1 == mesh->first[cell + 1] ? mesh->first[cell] : side + 1].corner;
}

/* Sets every side's neighbour, and its entry in `twins`: the neighbour's side, or MZ_NONE. */
bool mz_mesh_match(mz_context *context, mz_mesh *mesh, uint32_t cells, uint32_t corners,
                   uint32_t *twins);

/* Marks the border sides that face the outside. */
bool mz_mesh_mark_outside(mz_context *context, mz_mesh *mesh, uint32_t cells, uint32_t corners);

#endif
