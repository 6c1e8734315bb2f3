/* Gathering faces corner by corner, and building a grid from them. */
#ifndef MZ_SHEET_H
#define MZ_SHEET_H

#include "tiling.h"

struct mz_sheet {
    mz_context *context;
    bool failed;
    mz_faces faces; /* what is gathered so far; its arrays are set when the sheet is built */
    uint32_t *ids;  /* by key: the corner's index + 1, or 0 until it is first seen */
    mz_point *corners, *centers;
    uint32_t *first, *loops;
    bool *arcs;
    mz_place *places;
    size_t side_count, corner_capacity, loop_capacity, arc_capacity;
};

/* A sheet for at most `faces` faces, whose corners have keys below `keys`. */
mz_sheet mz_sheet_begin(mz_context *context, size_t faces, size_t keys);

/* Builds the grid, unless something failed, and frees the sheet. */
mz_grid *mz_sheet_build(mz_sheet *sheet, const char *tiling, double shortest_door);

#endif
