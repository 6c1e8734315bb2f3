/* Compressing the streams that we write into a PDF. */
#ifndef MZ_PDF_PACKING_H
#define MZ_PDF_PACKING_H

#include "core/base/buffer.h"

/* Compresses for the filter FlateDecode, into an empty buffer. False for data that has failed. */
bool mz_pdf_pack(mz_context *context, const mz_buffer *data, mz_buffer *packed);

#endif
