/* Measures any PDF for the preflight. The printer's rules are applied elsewhere. */
#ifndef MZ_PDF_SURVEY_H
#define MZ_PDF_SURVEY_H

#include "core/base/context.h"

/* In points from the top left of the page as it is shown. Empty where left > right. */
typedef struct mz_pdf_box {
    double left, top, right, bottom;
} mz_pdf_box;

enum { MZ_PDF_MOST_ZONES = 4 };

/* A least value is infinite, and a text NULL or empty, where the page has nothing of the kind. */
typedef struct mz_pdf_page {
    double width, height;
    mz_pdf_box trim; /* the whole page unless `has_trim` */
    bool has_trim;
    mz_pdf_box text, art; /* around all lettering, and all other ink; white is not ink */
    bool text_in_zone[MZ_PDF_MOST_ZONES];
    double thinnest_line, smallest_type, lightest_tint, lowest_ppi, highest_ppi;
    const char *color;        /* the space of some ink that is not black only */
    const char *transparency; /* what is not opaque */
    const char *damage;       /* why the page could not be read to its end */
    char loose_font[64];      /* one that is not embedded */
    int annotations, crop_marks;
    bool pictures;      /* or gradients; their tints are not read */
    bool drawn_font;    /* a Type 3 font, which has no certain size */
    bool guessed_width; /* a font whose letters' widths are not known */
} mz_pdf_page;

typedef struct mz_pdf_survey {
    mz_pdf_page *pages;
    size_t count, capacity;
    size_t bytes;
    bool encrypted, locked; /* a locked file needs a password, and has no pages here */
    bool bookmarks, metadata;
    char damage[256]; /* the first thing that qpdf had to repair */
} mz_pdf_survey;

typedef struct mz_pdf_source {
    const char *path;
    const char *bytes; /* if set, the file's content; the path then serves only in messages */
    size_t length;
    mz_pdf_box zones[MZ_PDF_MOST_ZONES]; /* to be searched for text on each page */
    int zone_count;
} mz_pdf_source;

mz_pdf_survey *mz_pdf_survey_file(mz_context *context, const mz_pdf_source *source);
void mz_pdf_survey_free(mz_pdf_survey *survey); /* accepts NULL */

#endif
