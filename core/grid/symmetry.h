/* Grids whose mazes repeat round the middle, or left and right.
 *
 * A cell and its images are an orbit, and the orbits make the quotient graph. Any spanning tree of
 * that lifts to one of the grid, provided that the copies hang together at exactly one place: a
 * cell that stays put, a line of such cells, or one passage whose two ends change places. */
#ifndef MZ_SYMMETRY_H
#define MZ_SYMMETRY_H

#include "grid.h"

#define MZ_MAX_SYMMETRY 360

typedef enum mz_symmetry_fault {
    MZ_SYMMETRY_OTHER,  /* there was no fault of these kinds */
    MZ_SYMMETRY_UNEVEN, /* the cells do not fall on each other */
    MZ_SYMMETRY_HOLLOW, /* nothing lies in the middle to join the copies */
    MZ_SYMMETRY_BROKEN  /* the cells on a mirror's axis are not one line */
} mz_symmetry_fault;

/* A flat grid with a symmetry: `order` turns, or with `mirror` an order of 2. Where the middle of a
 * turn is a corner, the cells round it become one room. */
mz_grid *mz_grid_symmetric(mz_context *context, const mz_grid *grid, uint32_t order, bool mirror,
                           mz_symmetry_fault *fault);

/* Sets the symmetry of a grid in the table storage that is still being made. It may be woven. */
bool mz_find_symmetry(mz_context *context, mz_grid *grid, uint32_t order, bool mirror,
                      mz_symmetry_fault *fault);

/* The mean of the cells' centroids, which no symmetry can move. */
mz_point mz_mean_center(const mz_grid *grid);

/* The least of an id and its images. With no images, the id itself. */
static inline uint32_t mz_orbit_of(const uint32_t *images, uint32_t id)
{
    uint32_t least = id;
    for (uint32_t image = images ? images[id] : id; image != id; image = images[image])
        least = image < least ? image : least;
    return least;
}

/* Runs its body with `image` set to `id` and then to each of its other images, if it has any. */
#define MZ_EACH_IMAGE(image, images, id)                                         \
    for (uint32_t image##_first = (id), image = image##_first; image != MZ_NONE; \
         image = (images) && (images)[image] != image##_first ? (images)[image] : MZ_NONE)

#endif
