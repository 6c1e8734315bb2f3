/* Gradients, which PDF calls shadings: whether they have colour. */
#ifndef MZ_PDF_GRADIENTS_H
#define MZ_PDF_GRADIENTS_H

#include "reader.h"

/* One whose colours cannot be read is taken to use all that its space allows. */
mz_pdf_traits mz_pdf_gradient_traits(mz_pdf_reader *reader, qpdf_oh shading);

#endif
