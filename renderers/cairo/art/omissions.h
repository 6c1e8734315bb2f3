/* The parts of an SVG that librsvg leaves out or replaces without a word. */
#ifndef MZ_ART_OMISSIONS_H
#define MZ_ART_OMISSIONS_H

#include "art.h"

/* Sets `omissions` and `filtered` from the art's file. */
void mz_find_omissions(mz_art *art);

#endif
