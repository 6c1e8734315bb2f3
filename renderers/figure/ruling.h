/* The ruling of an open board: a light line wherever two cells meet with no wall between them. */
#ifndef MZ_RULING_H
#define MZ_RULING_H

#include "sketch.h"

/* Draws nothing unless the options say that the maze is a board. */
void mz_draw_ruling(mz_sketch *sketch);

#endif
