#include "pictures.h"

#include "inks.h"
#include "paths.h"

#include <stdlib.h>

/* A picture with more samples than this is not unpacked. A3 in CMYK at 600 ppi has fewer. */
static const double MOST_SAMPLES = 3e8;
/* JPEG's losses tinge a grey by this much. */
static const double JPEG_SLACK = 0.04;

enum { NOT_READ, ALL_GRAY, COLORED, MOST_REMEMBERED = 1000000 };

/* What is needed of a picture's dictionary, whether it is an object or is written in the content.
 */
typedef struct picture {
    qpdf_oh dictionary;
    mz_pdf_bytes inline_data; /* NULL for an object */
    double columns, rows;
} picture;

static qpdf_oh entry(qpdf_data pdf, const picture *p, const char *key, const char *short_key)
{
    qpdf_oh value = mz_pdf_key(pdf, p->dictionary, key);
    return p->inline_data.at && qpdf_oh_is_null(pdf, value)
               ? mz_pdf_key(pdf, p->dictionary, short_key)
               : value;
}

/* qpdf unpacks only streams and never lets go of one, so one stream serves for all loose bytes. */
static qpdf_oh as_stream(mz_pdf_file *file, mz_pdf_bytes bytes, qpdf_oh filters, qpdf_oh settings)
{
    qpdf_oh stream = file->scratch ? qpdf_get_object_by_id(file->pdf, file->scratch, 0)
                                   : qpdf_oh_new_stream(file->pdf);
    file->scratch = qpdf_oh_get_object_id(file->pdf, stream);
    qpdf_oh_replace_stream_data(file->pdf, stream, bytes.at, (size_t)(bytes.end - bytes.at),
                                filters, settings);
    return stream;
}

/* By the JPEG's own header, which need not agree with the picture's dictionary. */
static double jpeg_samples(mz_pdf_bytes jpeg)
{
    for (const unsigned char *at = jpeg.at; jpeg.end - at >= 10 && at[0] == 0xff;) {
        if (at[1] >= 0xc0 && at[1] <= 0xc2)
            return (double)(at[5] << 8 | at[6]) * (at[7] << 8 | at[8]) * at[9];
        ptrdiff_t length = at[1] == 0xff ? 1 : at[1] == 0xd8 ? 2 : 2 + (at[2] << 8 | at[3]);
        at += length < jpeg.end - at ? length : jpeg.end - at;
    }
    return INFINITY;
}

/* The filters before the last are undone first, so that the JPEG's size can be seen. */
static bool unpack_jpeg(mz_pdf_file *file, qpdf_oh stream, qpdf_oh filters, mz_buffer *pixels)
{
    qpdf_data pdf = file->pdf;
    qpdf_oh none = qpdf_oh_new_null(pdf), outer = qpdf_oh_new_array(pdf);
    for (int i = 0; i + 1 < mz_pdf_length(pdf, filters); i++)
        qpdf_oh_append_item(pdf, outer, mz_pdf_item(pdf, filters, i));
    mz_buffer raw = {0}, jpeg = {0};
    unsigned char *bytes = NULL;
    bool ok = !(qpdf_oh_get_stream_data(pdf, stream, qpdf_dl_none, NULL, &bytes, &raw.length) &
                QPDF_ERRORS);
    raw.bytes = (char *)bytes;
    ok =
        ok && mz_pdf_decode(pdf, as_stream(file, mz_pdf_bytes_of(&raw), outer, none), &jpeg) &&
        jpeg_samples(mz_pdf_bytes_of(&jpeg)) <= MOST_SAMPLES &&
        mz_pdf_decode_jpeg(
            pdf, as_stream(file, mz_pdf_bytes_of(&jpeg), qpdf_oh_new_name(pdf, "/DCTDecode"), none),
            pixels);
    free(raw.bytes);
    free(jpeg.bytes);
    return ok;
}

/* False also if they cannot be unpacked. */
static bool pixels_are_gray(mz_pdf_file *file, const picture *p, const mz_pdf_space *space)
{
    qpdf_data pdf = file->pdf;
    int channels = mz_pdf_channels(space);
    if (p->columns * p->rows * channels > MOST_SAMPLES)
        return false;
    qpdf_oh filters = entry(pdf, p, "/Filter", "/F");
    qpdf_oh stream = p->inline_data.at ? as_stream(file, p->inline_data, filters,
                                                   entry(pdf, p, "/DecodeParms", "/DP"))
                                       : p->dictionary;
    filters = qpdf_oh_wrap_in_array(pdf, filters);
    int count = mz_pdf_length(pdf, filters);
    bool jpeg =
        count > 0 && !strncmp(mz_pdf_name(pdf, mz_pdf_item(pdf, filters, count - 1)), "/DCT", 4);
    mz_buffer pixels = {0};
    if (!qpdf_oh_is_stream(pdf, stream) ||
        !(jpeg ? unpack_jpeg(file, stream, filters, &pixels) : mz_pdf_decode(pdf, stream, &pixels)))
        return false;
    mz_pdf_samples samples = {
        .bytes = mz_pdf_bytes_of(&pixels),
        .columns = p->columns,
        .rows = p->rows,
        .bits =
            fmax(0, fmin(32, mz_pdf_number(pdf, entry(pdf, p, "/BitsPerComponent", "/BPC"), 8))),
        .slack = jpeg ? JPEG_SLACK : MZ_PDF_GRAY_SLACK,
    };
    if (!mz_pdf_numbers(pdf, entry(pdf, p, "/Decode", "/D"), 2 * channels, samples.ranges))
        mz_pdf_space_ranges(space, (int)samples.bits, samples.ranges);
    file->budget -= (double)pixels.length / 16;
    bool gray = mz_pdf_samples_are_gray(space, &samples);
    free(pixels.bytes);
    file->failed |= mz_interrupted(file->context);
    return gray;
}

/* A picture may be on every page, and is unpacked only once. */
static bool is_colored(mz_pdf_file *file, const picture *p, const mz_pdf_space *space)
{
    size_t id = p->inline_data.at ? 0 : (size_t)qpdf_oh_get_object_id(file->pdf, p->dictionary);
    if (id == 0 || id > MOST_REMEMBERED)
        return !pixels_are_gray(file, p, space);
    while (file->pictures.count <= id) {
        if (!MZ_APPEND(file->context, &file->pictures, NOT_READ))
            return file->failed = true;
    }
    if (file->pictures.items[id] == NOT_READ)
        file->pictures.items[id] = pixels_are_gray(file, p, space) ? ALL_GRAY : COLORED;
    return file->pictures.items[id] == COLORED;
}

static void paint_picture(mz_pdf_reader *reader, picture p)
{
    mz_pdf_file *file = reader->file;
    qpdf_data pdf = file->pdf;
    const mz_pdf_matrix *m = &reader->state.matrix;
    p.columns = mz_pdf_number(pdf, entry(pdf, &p, "/Width", "/W"), 0);
    p.rows = mz_pdf_number(pdf, entry(pdf, &p, "/Height", "/H"), 0);
    qpdf_oh space_object = entry(pdf, &p, "/ColorSpace", "/CS");
    QPDF_BOOL stencil = QPDF_FALSE; /* for the current ink */
    qpdf_oh_get_value_as_bool(pdf, entry(pdf, &p, "/ImageMask", "/IM"), &stencil);

    mz_pdf_space space = {0};
    mz_pdf_traits traits =
        stencil ? reader->state.fill.traits : mz_pdf_picture_traits(false, &space);
    /* One pixel, stretched, is a way to fill a rectangle, and has no detail to lose. */
    bool plain = p.columns <= 1 && p.rows <= 1;
    if (!plain && !(stencil && reader->in_glyph)) {
        double ppi = 72 * fmin(p.columns / hypot(m->a, m->b), p.rows / hypot(m->c, m->d));
        traits.lowest_ppi = fmin(traits.lowest_ppi, ppi);
        traits.highest_ppi = fmax(traits.highest_ppi, ppi);
    }
    if (qpdf_oh_is_stream(pdf, mz_pdf_key(pdf, p.dictionary, "/SMask")) ||
        mz_pdf_number_key(pdf, p.dictionary, "/SMaskInData", 0) > 0)
        traits.transparency = "a picture with an alpha channel";

    mz_pdf_edge edges[4];
    mz_pdf_shape shape = mz_pdf_rectangle(edges, m, (double[]){0, 0, 1, 1});
    if (!mz_pdf_fill(reader, shape, &traits))
        return;
    if (stencil && plain)
        mz_pdf_measure_bars(reader, shape, &traits);
    if (stencil || reader->page->traits.color)
        return;
    file->budget -= mz_pdf_read_space(pdf, reader->resources, space_object, &space);
    if (mz_pdf_may_be_colored(&space) && (!file->source->gray || is_colored(file, &p, &space)))
        reader->page->traits.color = mz_pdf_space_name(&space);
}

void mz_pdf_paint_image(mz_pdf_reader *reader, qpdf_oh image)
{
    paint_picture(reader, (picture){.dictionary = image});
}

void mz_pdf_paint_inline_image(mz_pdf_reader *reader, const mz_pdf_operation *operation)
{
    mz_pdf_file *file = reader->file;
    /* The data lie between "ID " and "EI". A file may end before either. */
    const unsigned char *end = operation->text.end;
    mz_pdf_bytes data = {end, end};
    if (end - operation->word >= 5)
        data = (mz_pdf_bytes){operation->word + 3, end - 2};

    /* qpdf is given text that ends at a zero, but a palette may hold zeros. */
    mz_buffer text = {0};
    mz_append(file->context, &text, "<<", 2);
    for (const unsigned char *at = operation->text.at; at < operation->word; at++)
        mz_append(file->context, &text, *at ? (const char *)at : "\\000", *at ? 1 : 4);
    mz_append(file->context, &text, "\n>>", 4);
    file->failed |= text.failed;
    file->budget -= 3 * MZ_PDF_LOOKUP_COST;
    if (!text.failed) {
        qpdf_oh dictionary = qpdf_oh_parse(file->pdf, text.bytes);
        if (qpdf_oh_is_dictionary(file->pdf, dictionary)) {
            paint_picture(reader, (picture){.dictionary = dictionary, .inline_data = data});
        } else {
            (void)qpdf_get_error(file->pdf);
            reader->page->damage = "a picture in its content cannot be read";
        }
    }
    free(text.bytes);
}
