/* A line of words as letters, each with an outline of its own. */
#ifndef MZ_LETTERING_H
#define MZ_LETTERING_H

#include "core/base/list.h"
#include "core/ext/shapes/outline.h"

/* The size of the type, in the units of the outline. */
#define MZ_LETTERING_EM 100

/* What the font sets as one: a character with its accents, or a syllable. A space has no rings. */
typedef struct mz_letter {
    uint32_t start; /* the byte of the line at which it begins */
    uint32_t first_ring, ring_count;
    double advance;
    bool spoken; /* it is a letter or a digit, and no sign or punctuation */
    bool joins;  /* its script runs letters together */
    bool breaks; /* a new line may begin with it */
} mz_letter;

typedef struct mz_lettering {
    mz_outline *outline;        /* the line starts at the origin, on its baseline */
    MZ_LIST(mz_letter) letters; /* from left to right */
    bool backward;              /* it is read from right to left */
} mz_lettering;

/* Sets one line in the heaviest weight of a font. */
mz_lettering *mz_set_letters(mz_context *context, const char *line, const char *font);
void mz_lettering_free(mz_lettering *lettering); /* accepts NULL */

#endif
