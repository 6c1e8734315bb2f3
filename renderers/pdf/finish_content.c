#include "finish_content.h"

#include "renderers/cairo/stand_ins.h"

#include <stdlib.h>

static void copy_operation(mz_context *context, const mz_pdf_operation *operation,
                           mz_pdf_inking inking, mz_buffer *result)
{
    bool stroke = mz_pdf_is(operation->code, "RG");
    if (inking.gray && operation->count == 3 && (stroke || mz_pdf_is(operation->code, "rg"))) {
        const mz_pdf_token *rgb = operation->operands;
        mz_append(context, result, "\n", 1);
        mz_pdf_write_color(context, result, inking,
                           (double[]){rgb[0].number, rgb[1].number, rgb[2].number}, stroke);
    } else {
        mz_pdf_bytes text = operation->text;
        mz_append(context, result, text.at, (size_t)(text.end - text.at));
    }
}

bool mz_pdf_gray_content(mz_context *context, qpdf_data pdf, qpdf_oh stream, mz_pdf_inking inking)
{
    mz_buffer content = {0}, result = {0};
    bool ok = mz_pdf_get_data(context, pdf, stream, &content);
    mz_pdf_bytes left = mz_pdf_bytes_of(&content);
    for (mz_pdf_operation next; mz_pdf_next_operation(&left, &next);)
        copy_operation(context, &next, inking, &result);
    ok = ok && mz_append(context, &result, "\n", 1) &&
         mz_pdf_set_data(context, pdf, stream, &result);
    free(result.bytes);
    free(content.bytes);
    return ok;
}

/* The figure for which this operation begins a stand-in, or NULL. */
static mz_pdf_held *figure_of(const mz_pdf_figures *figures, const mz_pdf_operation *operation)
{
    if (!mz_pdf_is(operation->code, "M") || operation->count != 1)
        return NULL;
    double number = operation->operands[0].number - MZ_STAND_IN;
    return number >= 0 && number < (double)figures->held.count ? figures->held.items[(size_t)number]
                                                               : NULL;
}

typedef struct page_streams {
    mz_context *context;
    qpdf_data pdf;
    qpdf_oh list;
    mz_buffer part;      /* of Cairo's content, since the last figure */
    mz_buffer *abridged; /* may be NULL */
} page_streams;

static qpdf_oh add_stream(const page_streams *page)
{
    qpdf_oh stream = qpdf_oh_new_stream(page->pdf);
    qpdf_oh_append_item(page->pdf, page->list, stream);
    return stream;
}

static bool abridge(const page_streams *page, const mz_buffer *content)
{
    return !page->abridged || content->length == 0 ||
           mz_append(page->context, page->abridged, content->bytes, content->length);
}

static bool end_part(page_streams *page)
{
    bool ok = mz_append(page->context, &page->part, "\n", 1) && abridge(page, &page->part) &&
              mz_pdf_set_data(page->context, page->pdf, add_stream(page), &page->part);
    page->part.length = 0;
    return ok;
}

static bool add_figure(page_streams *page, mz_pdf_held *held)
{
    bool ok = end_part(page) && abridge(page, &held->abridged);
    if (ok)
        mz_pdf_set_packed(page->pdf, add_stream(page), &held->packed);
    free(held->packed.bytes);
    free(held->abridged.bytes);
    held->packed = held->abridged = (mz_buffer){0};
    return ok;
}

bool mz_pdf_finish_page_content(mz_context *context, qpdf_data pdf, qpdf_oh page,
                                const mz_buffer *content, mz_pdf_figures *figures,
                                mz_buffer *abridged)
{
    page_streams streams = {context, pdf, qpdf_oh_new_array(pdf),
                            .abridged = figures->abridging ? abridged : NULL};
    bool ok = true, standing_in = false;
    mz_pdf_bytes left = mz_pdf_bytes_of(content);
    for (mz_pdf_operation next; ok && mz_pdf_next_operation(&left, &next);) {
        mz_pdf_held *held = figure_of(figures, &next);
        if (held) {
            ok = add_figure(&streams, held);
            standing_in = true;
        } else if (standing_in && (mz_pdf_is(next.code, "m") || mz_pdf_is(next.code, "l") ||
                                   mz_pdf_is(next.code, "S"))) {
            standing_in = !mz_pdf_is(next.code, "S");
        } else {
            copy_operation(context, &next, figures->inking, &streams.part);
        }
    }
    ok = ok && end_part(&streams);
    qpdf_oh_replace_key(pdf, page, "/Contents", streams.list);
    free(streams.part.bytes);
    return ok;
}
