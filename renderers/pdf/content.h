/* Runs a page's operators, and keeps the graphics state. */
#ifndef MZ_PDF_CONTENT_H
#define MZ_PDF_CONTENT_H

#include "reader.h"

/* Fills in what the content shows on a page whose size and trim are set. Damaged content is noted
 * in the page; only a lack of memory or an interruption fails. */
bool mz_pdf_read_page(mz_pdf_file *file, mz_pdf_page *page, mz_pdf_matrix matrix, qpdf_oh resources,
                      mz_pdf_bytes content);

/* Frees what the file holds, with its qpdf. */
void mz_pdf_file_clear(mz_pdf_file *file);

#endif
