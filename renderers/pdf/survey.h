/* Measures any PDF for the preflight. The printer's rules are applied elsewhere. */
#ifndef MZ_PDF_SURVEY_H
#define MZ_PDF_SURVEY_H

#include "reader.h"

typedef struct mz_pdf_survey {
    MZ_LIST(mz_pdf_page) pages;
    size_t bytes;
    bool encrypted, locked; /* a locked file needs a password, and has no pages here */
    bool bookmarks, metadata, layers;
    char damage[256]; /* the first thing that qpdf had to repair */
} mz_pdf_survey;

/* Fills an empty survey. Free its pages whether or not this succeeds. */
bool mz_pdf_survey_file(mz_context *context, const mz_pdf_source *source, mz_pdf_survey *survey);

#endif
