/* Raising the thin lines of placed art to the least that a press prints. */
#ifndef MZ_PDF_HAIRLINES_H
#define MZ_PDF_HAIRLINES_H

#include "objects.h"

typedef struct mz_pdf_hairlines {
    mz_context *context;
    qpdf_data pdf;
    double least;   /* in points */
    double *scales; /* by object: the smallest scale at which it was mended so far, or 0 */
    size_t objects;
} mz_pdf_hairlines;

/* Mends the forms and patterns that one of Cairo's pages uses, which is where art lies. The page's
 * content is only read: its own lines were drawn within the limit. */
bool mz_pdf_raise_hairlines(const mz_pdf_hairlines *job, qpdf_oh page, const mz_buffer *content);

#endif
