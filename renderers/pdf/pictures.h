/* Pictures: where they lie, how fine they are, and whether any of their pixels has colour. */
#ifndef MZ_PDF_PICTURES_H
#define MZ_PDF_PICTURES_H

#include "reader.h"

void mz_pdf_paint_image(mz_pdf_reader *reader, qpdf_oh image);

/* Takes the operator ID. */
void mz_pdf_paint_inline_image(mz_pdf_reader *reader, const mz_pdf_operation *operation);

#endif
