/* Telling a picture's shape from its background. */
#ifndef MZ_INK_H
#define MZ_INK_H

#include "levels.h"
#include "paper.h"

typedef struct mz_ink {
    mz_levels levels; /* free its bytes; it may cover only a part of the picture */
    double threshold;
    bool on_desk; /* much that lay round a sheet of paper was left out */
} mz_ink;

/* The shape is what is opaque in a picture with transparent parts, unless that is only a card
 * behind the art. Otherwise it is what differs from the paper or, with no paper, what is dark. */
bool mz_find_ink(mz_context *context, mz_pixels image, mz_ink *ink);

#endif
