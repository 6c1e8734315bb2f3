/* Pages drawn with Cairo into a stream. The same drawing always gives the same bytes. */
#ifndef MZ_CANVAS_DOCUMENT_H
#define MZ_CANVAS_DOCUMENT_H

#include "strokes.h"

#include <cairo.h>
#include <stdio.h>

/* An SVG or a PNG holds one page. A rehearsal takes any number and writes nothing. */
typedef enum { MZ_PDF, MZ_SVG, MZ_PNG, MZ_REHEARSAL } mz_page_format;

typedef struct mz_pages_setup {
    mz_page_format format;
    const char *title, *author; /* valid UTF-8, or NULL */
    double dpi;                 /* of a PNG */
    mz_strokes *strokes; /* of a PDF: where long strokes go until the finishing pass, or NULL */
} mz_pages_setup;

typedef struct mz_pages mz_pages;

/* The stream is the caller's, who finds write errors by closing it. Only the calls that begin,
 * end and finish write to it, so it may be closed before the pages are freed. */
mz_pages *mz_pages_open(mz_context *context, FILE *stream, const mz_pages_setup *setup);

/* A new context, the caller's to destroy, in which the sheet covers this rectangle of points. */
cairo_t *mz_pages_begin(mz_context *context, mz_pages *pages, double x, double y, double width,
                        double height);

/* Bookmarks the current page of a PDF, under the latest bookmark of the level before. */
void mz_pages_bookmark(mz_pages *pages, const char *title, int level);

/* True if the page cannot be kept as drawn. It has then been wiped, to be drawn once more on the
 * same context; this happens at most once in a file. */
bool mz_pages_wipe_if_spoiled(mz_pages *pages, cairo_t *cairo);

bool mz_pages_end(mz_context *context, mz_pages *pages, cairo_t *cairo);
bool mz_pages_finish(mz_context *context, mz_pages *pages);
void mz_pages_free(mz_pages *pages); /* accepts NULL */

#endif
