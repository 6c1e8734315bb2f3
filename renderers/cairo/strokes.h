/* A short cut for long strokes in a PDF that will go through the finishing pass.
 *
 * Cairo prints each coordinate with printf and packs the page, only for the pass to unpack and pack
 * it again; that is over half the time of a book. So a long path is written here, in whole numbers,
 * and Cairo strokes a stand-in whose mitre limit tells the pass where the path's text is. The
 * pass looks for stand-ins only in a page's own content, where no user's art can put anything. */
#ifndef MZ_STROKES_H
#define MZ_STROKES_H

#include "surfaces.h"

/* A stand-in's mitre limit is this plus the offset of its text, which ends with a NUL. */
#define MZ_STAND_IN 1e9

typedef struct mz_strokes {
    char *text;
    size_t length, capacity;
    size_t page_start; /* the length when the page began */
    bool spoiled;      /* the page was needed as pixels, which stand-ins do not give */
} mz_strokes;

/* Has a new page's long strokes go to `strokes`, or with NULL to Cairo again. */
void mz_strokes_attach(cairo_t *cairo, mz_strokes *strokes);

/* To be called before the page so far is used as a source. */
void mz_strokes_need_pixels(cairo_t *cairo);

/* As cairo_stroke, with a solid opaque source. */
void mz_stroke(cairo_t *cairo);

#endif
