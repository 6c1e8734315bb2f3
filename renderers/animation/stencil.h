/* A grid turned into pixels once: whose each pixel is, and which walls would darken it.
 *
 * A frame is then a look-up for each pixel, and costs the same for any number of cells. */
#ifndef MZ_STENCIL_H
#define MZ_STENCIL_H

#include "core/base/list.h"
#include "core/maze/maze.h"

/* A wall covers a pixel by 0 to MZ_SHADES - 1, which smooths slants and arcs. */
#define MZ_SHADES 4

/* Owners that are not cells, counted on from the grid's last cell. */
enum { MZ_OWNER_PAPER, MZ_OWNER_START, MZ_OWNER_GOAL, MZ_OTHER_OWNERS };

typedef struct mz_ink {
    uint32_t pixel;
    mz_edge edge;   /* MZ_NONE if the ink is always there */
    bool when_open; /* it marks a stair, not a wall */
    uint8_t shade;
} mz_ink;

/* Where the grid lies in the picture. */
typedef struct mz_viewport {
    int width, height;
    double scale;           /* pixels to a unit of the grid */
    double weight;          /* of a wall, in pixels */
    const mz_point *floors; /* each floor's origin, in pixels */
} mz_viewport;

typedef struct mz_stencil {
    uint32_t *owners;     /* for each pixel; in the arena */
    MZ_LIST(mz_ink) inks; /* to be freed, even if cutting has failed the arena */
} mz_stencil;

/* Of the maze, only its grid and its ends are used. */
mz_stencil mz_cut_stencil(mz_arena *arena, const mz_maze *maze, const mz_viewport *view);

#endif
