/* Does to one of Cairo's PDFs what Cairo has no calls for. */
#ifndef MZ_PDF_FINISH_H
#define MZ_PDF_FINISH_H

#include "core/base/buffer.h"

typedef struct mz_pdf_finish {
    const double (*bleeds)[4]; /* for each page: left, top, right, bottom; these set its TrimBox */
    size_t pages;
    const char *strokes; /* the text for the stand-ins of cairo/strokes.h, with a NUL after it */
    size_t strokes_length;
    bool press;      /* no transparency groups, bookmarks or metadata */
    bool gray;       /* all colour becomes DeviceGray */
    double lightest; /* with `gray`, a lighter tint is raised to this share of black */
    double thinnest; /* a thinner line in placed art is raised to this many points */
} mz_pdf_finish;

/* Appends the finished file to `result`. The same input always gives the same bytes. */
bool mz_pdf_apply_finish(mz_context *context, const char *bytes, size_t length,
                         const mz_pdf_finish *finish, mz_buffer *result);

#endif
