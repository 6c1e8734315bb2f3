/* Telling a picture's shape from its background. */
#ifndef MZ_INK_H
#define MZ_INK_H

#include "levels.h"
#include "paper.h"

/* The shape is what is opaque in a picture with transparent parts, unless that is only a card
 * behind the art. Otherwise it is what differs from the paper or, with no paper, what is dark.
 * `photo` is false for a picture that no camera can have taken. The levels may cover only a part of
 * the picture. `on_desk` is set if much that lay round a sheet of paper was left out. */
bool mz_find_ink(mz_arena *arena, mz_pixels image, bool photo, mz_levels *ink, bool *on_desk);

#endif
