/* Relaxation: walls repel each other, keep their length and smooth themselves, while passages keep
 * to the middle between them. In each round a bead goes less than half of the way to any tie that
 * it may not cross, so the maze stays the same. */
#ifndef MZ_RELAX_H
#define MZ_RELAX_H

#include "chains.h"

typedef struct mz_relaxation {
    int rounds;
    bool walls_stay; /* walls keep to the grid, but in cells that an outline has cut */
    double swirl;    /* how far, in cells, a random flow first carries the walls */
    double tether;   /* the share of its way from home by which a wall is drawn back each round */
    double corridor; /* walls grow or shrink toward the length that leaves this between them */
} mz_relaxation;

/* Refuses a maze that is not flat or is too large. Every bead and tie then knows its room. */
mz_chains *mz_relax(mz_context *context, const mz_maze *maze, mz_relaxation how);

#endif
