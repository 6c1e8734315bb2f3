/* A tiling: a pattern of cells that can be cut to any size.
 *
 * Each describes itself in one file of tilings/. The help, the choice of sizes, outlines,
 * difficulty, books and the conformance run read the description. */
#ifndef MZ_TILING_H
#define MZ_TILING_H

#include "core/base/context.h"
#include "core/base/geometry.h"

#include <mazefolio/graph.h>

/* How large a tiling would be. In doubles, since this is asked before any limit is checked. */
typedef struct mz_extent {
    double cells, width, height;
    double corner_keys; /* every corner's key is below this; 0 if the tiling is radial */
} mz_extent;

/* A pattern so regular that nothing about a cell needs storing. */
typedef struct mz_lattice {
    uint32_t sides;
    uint8_t directions[2][6]; /* where each side leads, in even and in odd rows */
    mz_point (*center)(mz_place place);
    /* The key and position of the corner where a side starts. */
    uint32_t (*corner)(uint32_t columns, mz_place place, uint32_t side, mz_point *point);
} mz_lattice;

/* A form of the polar tiling; see rings.h. */
typedef struct mz_ring_form {
    uint32_t center;  /* how many rings the middle room takes */
    uint32_t sectors; /* the cells of the first ring round it */
    uint32_t arc;     /* in degrees; less than 360 makes a fan that opens upward */
    uint32_t sides;   /* of rings that are polygons, lying on a side; 0 for circles */
    bool spokes;      /* no cell is ever divided, so every ring has `sectors` cells */
    bool mirrored;    /* a wall lies at the very top, and not the middle of a cell */
} mz_ring_form;

struct mz_sheet;

/* Lengths are in a unit that puts neighbouring cells about 1 apart. */
typedef struct mz_tiling {
    const char *name, *alias; /* the alias may be NULL */

    /* Unless it is radial, its cells, width and height are linear in its columns and its rows. */
    mz_extent (*measure)(uint32_t columns, uint32_t rows);
    /* Unless it is radial, one of these two is set. `list` adds every cell to the sheet, row by
     * row. */
    const mz_lattice *lattice;
    void (*list)(struct mz_sheet *sheet, uint32_t columns, uint32_t rows);
    /* The list repeats every two rows, and its first two columns have every height that a corner or
     * a centre has. A large grid is then made much faster; see bands.c. */
    bool repeats;

    mz_point pitch; /* from one column to the next, and from one row to the next */
    double cell_area;
    double corridor; /* the width between a passage's walls */
    /* An outline is centred on a count of columns that is 1 more than a multiple of this, to make
     * its two sides alike. With 0, any count serves. */
    uint32_t symmetry;

    bool radial;      /* its rows are rings about the origin, and its size is their count */
    bool rectangular; /* its border is four straight lines */
    bool staggered;   /* it is of hexagons: every second row is shifted right by half a column, */
    bool flat_topped; /* or with this every second column is shifted down by half a row */
    bool zigzag;      /* its cells have three sides, so that even a straight corridor zigzags */
} mz_tiling;

/* In the order of the help, which begins with the default. NULL ends the list. */
extern const mz_tiling *const mz_tilings[];

/* For what only squares can do. There is one copy of each tiling, so compare their addresses. */
extern const mz_tiling mz_square_tiling;

extern const mz_tiling mz_polar_tiling;

const mz_tiling *mz_find_tiling(mz_context *context, const char *name);

#endif
