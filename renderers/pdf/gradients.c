#include "gradients.h"

#include "inks.h"

#include <stdlib.h>

enum { SAMPLED = 0, EXPONENTIAL = 2, STITCHED = 3, DEEPEST_FUNCTION = 8 };

static bool end_is_gray(qpdf_data pdf, const mz_pdf_space *space, qpdf_oh end, double usual)
{
    double values[MZ_PDF_MOST_CHANNELS] = {usual};
    return (mz_pdf_numbers(pdf, end, mz_pdf_channels(space), values) ||
            mz_pdf_channels(space) == 1) &&
           !mz_pdf_shade_of(space, values, MZ_PDF_GRAY_SLACK).colored;
}

static bool table_is_gray(mz_pdf_file *file, const mz_pdf_space *space, qpdf_oh function)
{
    qpdf_data pdf = file->pdf;
    qpdf_oh sizes = mz_pdf_key(pdf, function, "/Size");
    mz_pdf_samples samples = {.columns = mz_pdf_number(pdf, mz_pdf_item(pdf, sizes, 0), 0) *
                                         mz_pdf_number(pdf, mz_pdf_item(pdf, sizes, 1), 1),
                              .rows = 1,
                              .bits = mz_pdf_number_key(pdf, function, "/BitsPerSample", 0),
                              .slack = MZ_PDF_GRAY_SLACK};
    const char *key = mz_pdf_has(pdf, function, "/Decode") ? "/Decode" : "/Range";
    mz_buffer data = {0};
    if (!mz_pdf_numbers(pdf, mz_pdf_key(pdf, function, key), 2 * mz_pdf_channels(space),
                        samples.ranges) ||
        !mz_pdf_decode(pdf, function, &data))
        return false;
    file->budget -= (double)data.length;
    samples.bytes = mz_pdf_bytes_of(&data);
    bool gray = mz_pdf_samples_are_gray(space, &samples);
    free(data.bytes);
    return gray;
}

/* A blend of greys is grey, so it is enough to look at the colours that a function names. */
// NOLINTNEXTLINE(misc-no-recursion)
static bool is_gray(mz_pdf_file *file, const mz_pdf_space *space, qpdf_oh function, int depth)
{
    qpdf_data pdf = file->pdf;
    file->budget -= MZ_PDF_LOOKUP_COST;
    function = mz_pdf_length(pdf, function) == 1 ? mz_pdf_item(pdf, function, 0) : function;
    double type = mz_pdf_number_key(pdf, function, "/FunctionType", -1);
    if (type == SAMPLED)
        return table_is_gray(file, space, function);
    if (type == EXPONENTIAL)
        return end_is_gray(pdf, space, mz_pdf_key(pdf, function, "/C0"), 0) &&
               end_is_gray(pdf, space, mz_pdf_key(pdf, function, "/C1"), 1);
    qpdf_oh parts = mz_pdf_key(pdf, function, "/Functions");
    bool gray = type == STITCHED && depth < DEEPEST_FUNCTION;
    for (int i = 0; gray && i < mz_pdf_length(pdf, parts); i++) {
        qpdf_oh mark = mz_pdf_mark(pdf);
        gray = file->budget > 0 && is_gray(file, space, mz_pdf_item(pdf, parts, i), depth + 1);
        mz_pdf_release_since(pdf, mark);
    }
    return gray;
}

mz_pdf_traits mz_pdf_gradient_traits(mz_pdf_reader *reader, qpdf_oh shading)
{
    mz_pdf_file *file = reader->file;
    mz_pdf_space space;
    file->budget -= mz_pdf_read_space(file->pdf, reader->resources,
                                      mz_pdf_key(file->pdf, shading, "/ColorSpace"), &space);
    bool colored = mz_pdf_may_be_colored(&space) &&
                   !(file->source->gray &&
                     is_gray(file, &space, mz_pdf_key(file->pdf, shading, "/Function"), 0));
    return mz_pdf_picture_traits(colored, &space);
}
