/* Does to one of Cairo's PDFs what Cairo has no calls for. */
#ifndef MZ_PDF_FINISH_H
#define MZ_PDF_FINISH_H

#include "held_figures.h"
#include "objects.h"

typedef struct mz_pdf_finish {
    const double (*bleeds)[4]; /* for each page: left, top, right, bottom; these set its TrimBox */
    size_t pages;
    mz_pdf_figures *figures; /* those of the stand-ins; their inking holds for the whole file */
    mz_buffer *abridged; /* for each page, empty: gets its content if the figures are abridged */
    bool press;          /* no transparency groups, bookmarks or metadata */
    double thinnest;     /* a thinner line in placed art is raised to this many points */
} mz_pdf_finish;

/* The finished file, to be written while `bytes` last, or NULL. */
qpdf_data mz_pdf_apply_finish(mz_context *context, const char *bytes, size_t length,
                              const mz_pdf_finish *finish);

#endif
