/* Words as an outline. */
#ifndef MZ_LETTERING_H
#define MZ_LETTERING_H

#include "core/ext/shapes/outline.h"

/* Adds the rings of the words, set heavy and a little apart. `font` may be NULL, for Lato. */
bool mz_lettering(mz_context *context, const char *words, const char *font, mz_outline *outline);

#endif
