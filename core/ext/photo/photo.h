/* What a maze takes from a photograph: its tones, cells that crowd in its shadows, the way that its
 * lines run, and a route that tours it. A photograph is a field of darkness, from 0 for white to 1,
 * whose middle lies on the middle of the grid. */
#ifndef MZ_PHOTO_H
#define MZ_PHOTO_H

#include "core/maze/maze.h"
#include "field.h"

/* A byte for each pixel from 0 for black, row by row. */
typedef struct mz_greys {
    int columns, rows;
    const uint8_t *pixels;
} mz_greys;

typedef struct mz_exposure {
    double contrast; /* times that which spreads the tones from 0 to 1; 0 leaves them as they are */
    bool negative;
} mz_exposure;

typedef struct mz_photo {
    mz_arena memory;
    mz_field darkness;
    double range; /* from its lightest part to its darkest, before the contrast was set */
} mz_photo;

/* The picture over a rectangle of so many units, which it covers. What sticks out is cut off
 * equally on both sides. */
mz_photo *mz_photo_new(mz_context *context, mz_greys greys, double width, double height,
                       mz_exposure exposure);
void mz_photo_free(mz_photo *photo); /* accepts NULL */

/* The mean darkness of each cell of a flat grid. */
bool mz_photo_tones(mz_context *context, const mz_photo *photo, const mz_grid *grid, double *tones);

/* For each edge, how far a passage would run across the picture's lines: from 0 along them to
 * 100 straight across, and 50 where the picture has none. */
bool mz_photo_grain(mz_context *context, const mz_photo *photo, const mz_grid *grid,
                    uint8_t *grain);

/* columns x rows Voronoi cells that fill a rectangle of that many units, and are smaller where the
 * photograph is dark. The darkest are about `least_spacing` wide or more; 1 makes all alike. */
mz_grid *mz_photo_cells(mz_context *context, const mz_photo *photo, uint32_t columns, uint32_t rows,
                        double least_spacing, uint64_t seed);

/* The same cells, with no door that is narrow for the cells on its two sides, unless there is no
 * other way to one of them. Their corners are rounded, so that they take less room in a file. */
mz_grid *mz_close_narrow_doors(mz_context *context, const mz_grid *grid);

/* Brings the route of a maze with no loops toward so many cells, and spreads it as evenly as it
 * can. One with pinned passages is left as it is. `steps` is set to the work
 * done, as mz_tune counts it. */
bool mz_tour(mz_context *context, mz_maze *maze, const uint8_t *grain, uint32_t length,
             uint64_t *steps);

#endif
