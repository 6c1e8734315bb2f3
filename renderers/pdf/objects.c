#include "objects.h"

#include "packing.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

qpdf_data mz_pdf_new(void)
{
    qpdf_data pdf = qpdf_init();
    qpdf_silence_errors(pdf);
    qpdf_set_suppress_warnings(pdf, QPDF_TRUE);
    return pdf;
}

void mz_pdf_free(qpdf_data pdf)
{
    (void)qpdf_get_error(pdf); /* one left unread would be printed */
    qpdf_cleanup(&pdf);
}

qpdf_oh mz_pdf_key(qpdf_data pdf, qpdf_oh object, const char *key)
{
    if (qpdf_oh_is_stream(pdf, object))
        object = qpdf_oh_get_dict(pdf, object);
    return qpdf_oh_is_dictionary(pdf, object) ? qpdf_oh_get_key(pdf, object, key)
                                              : qpdf_oh_new_null(pdf);
}

bool mz_pdf_has(qpdf_data pdf, qpdf_oh object, const char *key)
{
    return !qpdf_oh_is_null(pdf, mz_pdf_key(pdf, object, key));
}

bool mz_pdf_key_is(qpdf_data pdf, qpdf_oh object, const char *key, const char *name)
{
    return qpdf_oh_is_name_and_equals(pdf, mz_pdf_key(pdf, object, key), name);
}

qpdf_oh mz_pdf_resource(qpdf_data pdf, qpdf_oh resources, const char *kind,
                        const mz_pdf_token *name)
{
    return mz_pdf_key(pdf, mz_pdf_key(pdf, resources, kind), mz_pdf_spell(name).text);
}

int mz_pdf_length(qpdf_data pdf, qpdf_oh array)
{
    return qpdf_oh_is_array(pdf, array) ? qpdf_oh_get_array_n_items(pdf, array) : 0;
}

qpdf_oh mz_pdf_item(qpdf_data pdf, qpdf_oh array, int index)
{
    return index < mz_pdf_length(pdf, array) ? qpdf_oh_get_array_item(pdf, array, index)
                                             : qpdf_oh_new_null(pdf);
}

double mz_pdf_number(qpdf_data pdf, qpdf_oh object, double absent)
{
    double value = 0;
    return qpdf_oh_get_value_as_number(pdf, object, &value) && isfinite(value) ? value : absent;
}

double mz_pdf_number_key(qpdf_data pdf, qpdf_oh object, const char *key, double absent)
{
    return mz_pdf_number(pdf, mz_pdf_key(pdf, object, key), absent);
}

bool mz_pdf_numbers(qpdf_data pdf, qpdf_oh array, int count, double *numbers)
{
    if (mz_pdf_length(pdf, array) != count)
        return false;
    for (int i = 0; i < count; i++)
        numbers[i] = mz_pdf_number(pdf, mz_pdf_item(pdf, array, i), 0);
    return true;
}

mz_pdf_matrix mz_pdf_matrix_key(qpdf_data pdf, qpdf_oh object, const char *key)
{
    double n[6] = {1, 0, 0, 1, 0, 0};
    mz_pdf_numbers(pdf, mz_pdf_key(pdf, object, key), 6, n);
    return (mz_pdf_matrix){n[0], n[1], n[2], n[3], n[4], n[5]};
}

const char *mz_pdf_name(qpdf_data pdf, qpdf_oh object)
{
    return qpdf_oh_is_name(pdf, object) ? qpdf_oh_get_name(pdf, object) : "";
}

qpdf_oh mz_pdf_mark(qpdf_data pdf)
{
    return qpdf_oh_new_null(pdf);
}

void mz_pdf_release_since(qpdf_data pdf, qpdf_oh mark)
{
    for (qpdf_oh handle = mz_pdf_mark(pdf); handle >= mark && handle > 0; handle--)
        qpdf_oh_release(pdf, handle);
}

static bool decode(qpdf_data pdf, qpdf_oh stream, enum qpdf_stream_decode_level_e level,
                   mz_buffer *data)
{
    qpdf_oh filters = mz_pdf_key(pdf, stream, "/Filter");
    int packings = 0;
    for (int i = 0; i < mz_pdf_length(pdf, filters) && packings < 2; i++)
        packings += strncmp(mz_pdf_name(pdf, mz_pdf_item(pdf, filters, i)), "/A", 2) != 0;
    if (packings == 2 || !qpdf_oh_is_stream(pdf, stream))
        return false;

    QPDF_BOOL decoded = QPDF_FALSE;
    unsigned char *bytes = NULL;
    size_t length = 0;
    if (qpdf_oh_get_stream_data(pdf, stream, level, &decoded, &bytes, &length) & QPDF_ERRORS) {
        (void)qpdf_get_error(pdf);
        decoded = QPDF_FALSE;
    }
    if (decoded)
        *data = (mz_buffer){.bytes = (char *)bytes, .length = length, .capacity = length};
    else
        free(bytes);
    return decoded;
}

bool mz_pdf_decode(qpdf_data pdf, qpdf_oh stream, mz_buffer *data)
{
    return decode(pdf, stream, qpdf_dl_specialized, data);
}

bool mz_pdf_decode_jpeg(qpdf_data pdf, qpdf_oh stream, mz_buffer *data)
{
    return decode(pdf, stream, qpdf_dl_all, data);
}

void mz_pdf_quote(char *copy, size_t size, const char *text)
{
    (void)snprintf(copy, size, "%s", text);
    for (char *letter = copy; *letter; letter++)
        *letter = *letter < ' ' || *letter > '~' ? '?' : *letter;
}

bool mz_pdf_succeeded(mz_context *context, qpdf_data pdf, QPDF_ERROR_CODE code)
{
    return !(code & QPDF_ERRORS) ||
           mz_fail(context, "cannot finish the PDF: %s",
                   qpdf_get_error_message_detail(pdf, qpdf_get_error(pdf)));
}

bool mz_pdf_get_data(mz_context *context, qpdf_data pdf, qpdf_oh stream, mz_buffer *data)
{
    return mz_pdf_decode(pdf, stream, data) ||
           mz_fail(context, "cannot finish the PDF: a part of it cannot be read back");
}

void mz_pdf_set_packed(qpdf_data pdf, qpdf_oh stream, const mz_buffer *packed)
{
    qpdf_oh_replace_stream_data(pdf, stream, (const unsigned char *)packed->bytes, packed->length,
                                qpdf_oh_new_name(pdf, "/FlateDecode"), qpdf_oh_new_null(pdf));
}

bool mz_pdf_set_data(mz_context *context, qpdf_data pdf, qpdf_oh stream, const mz_buffer *data)
{
    mz_buffer packed = {0};
    bool ok = mz_pdf_pack(context, data, &packed);
    if (ok)
        mz_pdf_set_packed(pdf, stream, &packed);
    free(packed.bytes);
    return ok;
}
