/* Rails. The border stays as it is, and the corners of cells on it slide along its smooth parts,
 * so that walls do not meet it at the grid's even steps. */
#ifndef MZ_RAILS_H
#define MZ_RAILS_H

#include "chains.h"

typedef struct mz_rails {
    const mz_chains *chains;
    uint32_t *ahead, *behind; /* each post's neighbours, or MZ_NONE where a rail ends */
    uint8_t *degrees;         /* how many of the border's ties meet at each */
    uint32_t *last_passed;    /* for each corner that slides, the post behind it */
} mz_rails;

/* Pins the corners that lie at an opening or at a sharp turn of the border. Check the arena. */
mz_rails mz_lay_rails(mz_arena *arena, mz_chains *chains);

/* The point of a corner's rail that is nearest to one close by. */
mz_point mz_slide(mz_rails *rails, uint32_t corner, mz_point toward);

#endif
