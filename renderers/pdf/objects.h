/* qpdf's objects, read without trust: a missing key or one of the wrong type gives null. */
#ifndef MZ_PDF_OBJECTS_H
#define MZ_PDF_OBJECTS_H

#include "matrix.h"
#include "tokens.h"

#include <qpdf/qpdf-c.h>

/* A qpdf that prints nothing. */
qpdf_data mz_pdf_new(void);
void mz_pdf_free(qpdf_data pdf);

/* Of a dictionary, or of a stream's dictionary. */
qpdf_oh mz_pdf_key(qpdf_data pdf, qpdf_oh object, const char *key);
bool mz_pdf_has(qpdf_data pdf, qpdf_oh object, const char *key);
bool mz_pdf_key_is(qpdf_data pdf, qpdf_oh object, const char *key, const char *name);

/* The resource of a kind, such as "/Font", that a token names. */
qpdf_oh mz_pdf_resource(qpdf_data pdf, qpdf_oh resources, const char *kind,
                        const mz_pdf_token *name);

/* 0 for anything but an array. */
int mz_pdf_length(qpdf_data pdf, qpdf_oh array);
qpdf_oh mz_pdf_item(qpdf_data pdf, qpdf_oh array, int index);

double mz_pdf_number(qpdf_data pdf, qpdf_oh object, double absent);
double mz_pdf_number_key(qpdf_data pdf, qpdf_oh object, const char *key, double absent);

/* Fills `numbers` if the array has exactly `count` items. */
bool mz_pdf_numbers(qpdf_data pdf, qpdf_oh array, int count, double *numbers);

/* The identity if there is none. */
mz_pdf_matrix mz_pdf_matrix_key(qpdf_data pdf, qpdf_oh object, const char *key);

/* With its slash, or "" for anything but a name. It lasts until the next call to qpdf. */
const char *mz_pdf_name(qpdf_data pdf, qpdf_oh object);

/* qpdf keeps every handle that it has given out. These release all that were given since a mark. */
qpdf_oh mz_pdf_mark(qpdf_data pdf);
void mz_pdf_release_since(qpdf_data pdf, qpdf_oh mark);

/* Decodes a stream into an empty buffer. False, with the buffer still empty, if it is damaged, is
 * packed twice over as only a decompression bomb is, or needs a filter for pictures. */
bool mz_pdf_decode(qpdf_data pdf, qpdf_oh stream, mz_buffer *data);

/* The same for a JPEG, which takes as much memory as its header asks for. */
bool mz_pdf_decode_jpeg(qpdf_data pdf, qpdf_oh stream, mz_buffer *data);

/* Copies text from a file, cut short and made safe for a terminal. */
void mz_pdf_quote(char *copy, size_t size, const char *text);

/* ---- For finishing a file of our own ---- */

/* Whether the call to qpdf that returned this code went well. If not, the message is set. */
bool mz_pdf_succeeded(mz_context *context, qpdf_data pdf, QPDF_ERROR_CODE code);

/* As mz_pdf_decode, with a message. */
bool mz_pdf_get_data(mz_context *context, qpdf_data pdf, qpdf_oh stream, mz_buffer *data);

/* Replaces a stream's data, and packs it. False for a buffer that has failed. */
bool mz_pdf_set_data(mz_context *context, qpdf_data pdf, qpdf_oh stream, const mz_buffer *data);

/* The same with data that mz_pdf_pack has packed. */
void mz_pdf_set_packed(qpdf_data pdf, qpdf_oh stream, const mz_buffer *packed);

#endif
