/* Walls that show a picture: each is as wide as it must be for ink to cover a share of the paper
 * that follows the darkness there, unless that would narrow a passage too much. */
#ifndef MZ_TONES_H
#define MZ_TONES_H

#include "renderers/figure/sketch.h"

mz_weights mz_weigh_toned_walls(const mz_weight_request *request);

/* Draws the walls, and then the border. A maze with no tones has an even one. */
void mz_draw_toned_walls(mz_sketch *sketch);

#endif
