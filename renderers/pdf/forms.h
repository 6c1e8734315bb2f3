/* Content within content: forms, patterns and the glyphs of Type 3 fonts. */
#ifndef MZ_PDF_FORMS_H
#define MZ_PDF_FORMS_H

#include "reader.h"

typedef struct mz_pdf_glyph {
    mz_box box;           /* in ems */
    mz_pdf_traits traits; /* when an em is a point */
} mz_pdf_glyph;

/* Readies a reader, and the page that it fills in, for content that starts from nothing. */
mz_pdf_reader mz_pdf_new_reader(mz_pdf_file *file, mz_pdf_page *page, qpdf_oh resources,
                                mz_pdf_matrix matrix, mz_box clip);

/* Takes the entries of an ExtGState that are about transparency. */
void mz_pdf_set_transparency(qpdf_data pdf, qpdf_oh given, mz_pdf_state *state);

void mz_pdf_paint_form(const mz_pdf_reader *outer, qpdf_oh form);

/* Takes the operator scn or SCN, with a pattern's name last. */
void mz_pdf_choose_pattern(mz_pdf_reader *outer, mz_pdf_ink *ink, const mz_pdf_operation *choice);

mz_pdf_glyph mz_pdf_read_glyph(const mz_pdf_reader *outer, qpdf_oh font, qpdf_oh procedure);

#endif
