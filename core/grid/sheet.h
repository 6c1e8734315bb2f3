/* Gathering faces corner by corner, and building a grid from them. */
#ifndef MZ_SHEET_H
#define MZ_SHEET_H

#include "core/base/list.h"
#include "grid.h"

/* It remembers a failure, so those who add to it need not check. Its arrays are as in mz_faces. */
typedef struct mz_sheet {
    mz_context *context;
    bool failed;
    uint32_t *ids; /* by key: the corner's index + 1, or 0 until it is first seen */
    uint32_t count, *first;
    mz_point *centers;
    mz_place *places;
    MZ_LIST(mz_point) corners;
    MZ_LIST(uint32_t) loops;
    MZ_LIST(bool) arcs;
} mz_sheet;

/* A sheet for at most `faces` faces, whose corners have keys below `keys`. */
mz_sheet mz_sheet_begin(mz_context *context, size_t faces, size_t keys);

/* Adds a corner to the current face. `arc` tells of the side that starts there. */
void mz_sheet_corner(mz_sheet *sheet, uint32_t key, mz_point point, bool arc);

void mz_sheet_end_face(mz_sheet *sheet, mz_point center, uint32_t row, uint32_t column);

/* Builds the grid, unless something failed, and frees the sheet. */
mz_grid *mz_sheet_build(mz_sheet *sheet, const mz_tiling *tiling, double shortest_door);

/* The grid of all the cells that a tiling lists, by way of a sheet. */
mz_grid *mz_listed_grid(mz_context *context, const mz_tiling *tiling, uint32_t columns,
                        uint32_t rows);

#endif
