/* Telling a picture's shape from its background. */
#ifndef MZ_INK_H
#define MZ_INK_H

#include "levels.h"
#include "paper.h"

typedef struct mz_foreground {
    mz_levels levels; /* it may cover only a part of the picture */
    double threshold;
    bool on_paper;
    bool on_desk; /* much that lay round a sheet of paper was left out */
} mz_foreground;

/* The shape is what is opaque in a picture with transparent parts, unless that is only a card
 * behind the art. Otherwise it is what differs from the paper or, with no paper, what is dark.
 * `photo` is false for a picture that no camera can have taken. */
bool mz_find_ink(mz_arena *arena, mz_pixels image, bool photo, mz_foreground *ink);

#endif
