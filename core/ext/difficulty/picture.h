/* A solution that draws a picture, and a maze around it that does not give the picture away. */
#ifndef MZ_PICTURE_H
#define MZ_PICTURE_H

#include "core/maze/maze.h"

#define MZ_MAX_PICTURE_CELLS 1000000

/* Squares, row by row, of which those above 127 are dark. */
typedef struct mz_bitmap {
    uint32_t columns, rows;
    const uint8_t *squares;
} mz_bitmap;

typedef struct mz_likeness {
    uint32_t inked;   /* cells of the picture */
    uint32_t length;  /* cells of the route */
    uint32_t covered; /* cells of both */
} mz_likeness;

/* A byte for each cell of a flat grid: 1 under the dark part of the bitmap, which is centred and as
 * large as fits. Free it with free(). `ends` is set to border cells for the start and the goal,
 * high and low, and as near to the ink as can be, so that the route has no long tails. */
uint8_t *mz_ink_cells(mz_context *context, const mz_grid *grid, const mz_bitmap *bitmap,
                      mz_cell ends[2]);

/* Pins a route from the start to the goal that winds through the inked cells. The maze is blank,
 * flat, and without crossings. */
bool mz_pin_picture(mz_context *context, mz_maze *maze, const uint8_t *ink, uint64_t seed,
                    mz_likeness *likeness);

/* Moves unpinned passages until the rest of the maze has few dead ends, and runs straight as often
 * as the pinned route does. No loop is made or cut, and no piece. */
bool mz_disguise_route(mz_context *context, mz_maze *maze, uint64_t seed);

#endif
