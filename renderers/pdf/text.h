/* Text: its fonts, its size, and where its letters fall. */
#ifndef MZ_PDF_TEXT_H
#define MZ_PDF_TEXT_H

#include "reader.h"

/* Passes over operators that are not about text. */
void mz_pdf_operate_text(mz_pdf_reader *reader, const mz_pdf_operation *operation);

void mz_pdf_choose_font(mz_pdf_reader *reader, qpdf_oh object);

#endif
