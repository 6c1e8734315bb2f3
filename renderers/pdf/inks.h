/* Colour spaces, colours, and what laying ink on the page amounts to. */
#ifndef MZ_PDF_INKS_H
#define MZ_PDF_INKS_H

#include "reader.h"

/* By the weights that the PDF standard gives. */
static inline double mz_pdf_gray(double red, double green, double blue)
{
    return 0.3 * red + 0.59 * green + 0.11 * blue;
}

/* Passes over operators that are not about colour. */
void mz_pdf_operate_color(mz_pdf_reader *reader, const mz_pdf_operation *operation);

/* The ink of a picture or gradient in this colour space. */
mz_pdf_ink mz_pdf_picture_ink(mz_pdf_reader *reader, qpdf_oh space);

/* Notes ink laid over a box, and grows `extent` by as much of it as shows. False if none does. */
bool mz_pdf_paint(mz_pdf_reader *reader, const mz_pdf_ink *ink, mz_box box, mz_box *extent);

#endif
