/* Paths: how far they reach when filled or stroked, and how thin they are. */
#ifndef MZ_PDF_PATHS_H
#define MZ_PDF_PATHS_H

#include "reader.h"

/* False, with nothing done, for an operator that is not about paths. */
bool mz_pdf_operate_path(mz_pdf_reader *reader, const mz_pdf_operation *operation);

/* Notes a shape that is painted with the fill's alpha. False if none of it shows. */
bool mz_pdf_fill(mz_pdf_reader *reader, mz_pdf_shape shape, const mz_pdf_traits *traits);

/* Looks for thin bars in a shape that was filled. */
void mz_pdf_measure_bars(mz_pdf_reader *reader, mz_pdf_shape shape, const mz_pdf_traits *traits);

/* Notes the last bar on the page, once no more fills can widen it. */
void mz_pdf_settle_bar(mz_pdf_reader *reader);

#endif
