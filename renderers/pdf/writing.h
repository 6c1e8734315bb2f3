/* Writing out a PDF that qpdf holds. The same objects always give the same bytes. */
#ifndef MZ_PDF_WRITING_H
#define MZ_PDF_WRITING_H

#include "objects.h"

#include <stdio.h>

/* Both free the qpdf. The owner of a stream finds any error in writing to it. */
bool mz_pdf_write_to_buffer(mz_context *context, qpdf_data pdf, mz_buffer *buffer);
bool mz_pdf_write_to_stream(mz_context *context, qpdf_data pdf, FILE *stream);

#endif
