/* Paths: how far they reach when filled or stroked, and how thin they are. */
#ifndef MZ_PDF_PATHS_H
#define MZ_PDF_PATHS_H

#include "reader.h"

/* Passes over operators that are not about paths. */
void mz_pdf_operate_path(mz_pdf_reader *reader, const mz_pdf_operation *operation);

#endif
