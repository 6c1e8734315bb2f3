/* A tiling: a pattern of cells that can be cut to any size. Each has a file in tilings/. */
#ifndef MZ_TILING_H
#define MZ_TILING_H

#include "grid.h"

/* How large a tiling would be. In doubles, since this is asked before any limit is checked. */
typedef struct mz_extent {
    double cells, width, height;
    double corner_keys; /* every corner's key is below this */
} mz_extent;

/* A pattern so regular that nothing about a cell needs storing. */
typedef struct mz_lattice {
    uint32_t sides;
    uint8_t directions[2][6]; /* where each side leads, in even and in odd rows */
    mz_point (*center)(mz_place place);
    /* The key and position of the corner where a side starts. */
    uint32_t (*corner)(uint32_t columns, mz_place place, uint32_t side, mz_point *point);
} mz_lattice;

/* Collects the faces that a tiling lists. It remembers a failure, so a tiling need not check. */
typedef struct mz_sheet mz_sheet;

/* Adds a corner to the current face. `arc` tells of the side that starts there. */
void mz_sheet_corner(mz_sheet *sheet, uint32_t key, mz_point point, bool arc);
/* Whether a key has been given before. Its point is then ignored, and need not be worked out. */
bool mz_sheet_knows(const mz_sheet *sheet, uint32_t key);
void mz_sheet_end_face(mz_sheet *sheet, mz_point center, uint32_t row, uint32_t column);

typedef struct mz_tiling {
    const char *name;
    mz_extent (*measure)(uint32_t columns, uint32_t rows);
    /* One of these two is set. */
    const mz_lattice *lattice;
    void (*list)(mz_sheet *sheet, uint32_t columns, uint32_t rows);
} mz_tiling;

extern const mz_tiling mz_square_tiling, mz_hex_tiling, mz_triangle_tiling, mz_polar_tiling,
    mz_octagon_tiling, mz_diagonal_tiling;

const mz_tiling *mz_find_tiling(mz_context *context, const char *name);

/* The two ways to build one; mz_grid_tile has checked the size. */
mz_grid *mz_lattice_grid(mz_context *context, const mz_tiling *tiling, uint32_t columns,
                         uint32_t rows);
mz_grid *mz_sheet_grid(mz_context *context, const mz_tiling *tiling, uint32_t columns,
                       uint32_t rows);

mz_side mz_lattice_side(const mz_grid *grid, mz_cell cell, uint32_t index);

#endif
