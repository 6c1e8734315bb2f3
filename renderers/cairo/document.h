/* Pages drawn with Cairo into a stream or memory. The same drawing always gives the same bytes. */
#ifndef MZ_CAIRO_DOCUMENT_H
#define MZ_CAIRO_DOCUMENT_H

#include "stand_ins.h"

#include <stdio.h>

/* An SVG or a PNG holds one page. A rehearsal takes any number and writes nothing. */
typedef enum { MZ_PDF, MZ_SVG, MZ_PNG, MZ_REHEARSAL } mz_page_format;

enum { MZ_BOOKMARK_LEVELS = 8 };

/* The first four members are the settings; leave the rest zero. */
typedef struct mz_pages {
    mz_page_format format;
    double dpi;       /* of a PNG */
    bool standing_in; /* of a PDF: its pages take stand-ins, for the finishing pass */
    /* The caller's, who finds write errors by closing it. Only the calls that begin, end and finish
     * write to it, so it may be closed before the pages are freed. */
    FILE *stream;

    mz_buffer file; /* written to where there is no stream */
    mz_buffer svg;  /* held back, to be renumbered */
    mz_stand_ins stand_ins;
    cairo_surface_t *surface;
    int count;
    int bookmarks[MZ_BOOKMARK_LEVELS + 1]; /* the latest at each level; 0 is the root */
    int depth;
} mz_pages;

/* The title and author are valid UTF-8, or NULL. */
mz_pages *mz_pages_new(mz_context *context, mz_pages settings, const char *title,
                       const char *author);
void mz_pages_free(mz_pages *pages);

/* A new context, the caller's to destroy, in which the sheet covers this rectangle of points. */
cairo_t *mz_pages_begin(mz_context *context, mz_pages *pages, cairo_rectangle_t sheet);

/* Bookmarks a PDF's current page, under the latest of the level before. Levels count from 1. */
void mz_pages_bookmark(mz_pages *pages, const char *title, int level);

/* A page that cannot be kept as drawn is wiped instead, to be drawn once more on the same context
 * and ended again. This happens at most once in a file. */
bool mz_pages_end(mz_context *context, mz_pages *pages, cairo_t *cairo, bool *wiped);

bool mz_pages_finish(mz_context *context, mz_pages *pages);

#endif
