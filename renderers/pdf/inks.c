#include "inks.h"

static const char *const space_names[] = {
    [MZ_PDF_RGB] = "RGB",
    [MZ_PDF_CMYK] = "CMYK",
    [MZ_PDF_OTHER_COLOR] = "a spot, Lab or indexed colour",
    [MZ_PDF_PATTERN] = NULL,
};

static mz_pdf_space space_named(const char *name)
{
    static const struct {
        const char *name;
        mz_pdf_space space;
    } known[] = {
        {"/DeviceGray", MZ_PDF_GRAY}, {"/G", MZ_PDF_GRAY},    {"/CalGray", MZ_PDF_GRAY},
        {"/DeviceRGB", MZ_PDF_RGB},   {"/RGB", MZ_PDF_RGB},   {"/CalRGB", MZ_PDF_RGB},
        {"/DeviceCMYK", MZ_PDF_CMYK}, {"/CMYK", MZ_PDF_CMYK}, {"/Pattern", MZ_PDF_PATTERN},
    };
    for (size_t i = 0; i < sizeof known / sizeof *known; i++) {
        if (strcmp(name, known[i].name) == 0)
            return known[i].space;
    }
    return MZ_PDF_OTHER_COLOR;
}

static mz_pdf_space space_of(mz_pdf_reader *reader, qpdf_oh space)
{
    qpdf_data pdf = reader->file->pdf;
    if (qpdf_oh_is_name(pdf, space) && space_named(mz_pdf_name(pdf, space)) == MZ_PDF_OTHER_COLOR) {
        qpdf_oh spaces = mz_pdf_key(pdf, reader->resources, "/ColorSpace");
        space = mz_pdf_key(pdf, spaces, mz_pdf_name(pdf, space));
    }
    qpdf_oh family = qpdf_oh_is_array(pdf, space) ? mz_pdf_item(pdf, space, 0) : space;
    qpdf_oh detail = mz_pdf_item(pdf, space, 1);
    if (qpdf_oh_is_name_and_equals(pdf, family, "/ICCBased")) {
        double channels = mz_pdf_number_key(pdf, detail, "/N", 3);
        return channels == 1 ? MZ_PDF_GRAY : channels == 4 ? MZ_PDF_CMYK : MZ_PDF_RGB;
    }
    if (mz_pdf_length(pdf, detail) == 1)
        detail = mz_pdf_item(pdf, detail, 0); /* a DeviceN of one ink is as a Separation */
    return qpdf_oh_is_name_and_equals(pdf, detail, "/Black")
               ? MZ_PDF_BLACK_PLATE
               : space_named(mz_pdf_name(pdf, family));
}

static bool is_indexed(qpdf_data pdf, qpdf_oh space)
{
    return qpdf_oh_is_name_and_equals(pdf, mz_pdf_item(pdf, space, 0), "/Indexed");
}

mz_pdf_ink mz_pdf_picture_ink(mz_pdf_reader *reader, qpdf_oh space)
{
    qpdf_data pdf = reader->file->pdf;
    mz_pdf_space kind =
        space_of(reader, is_indexed(pdf, space) ? mz_pdf_item(pdf, space, 1) : space);
    reader->page->pictures = true;
    return (mz_pdf_ink){kind, 1, space_names[kind], reader->state.fill.translucent};
}

static void set_color(mz_pdf_ink *ink, mz_pdf_space space, const mz_pdf_operation *operation)
{
    double v[4];
    for (int i = 0; i < 4; i++)
        v[i] = fmin(1, fmax(0, mz_pdf_operand(operation, i)));
    *ink = (mz_pdf_ink){space, 1, space_names[space], ink->translucent};
    if (space == MZ_PDF_GRAY) {
        ink->tint = 1 - v[0];
    } else if (space == MZ_PDF_BLACK_PLATE) {
        ink->tint = v[0];
    } else if (space == MZ_PDF_RGB) {
        ink->tint = 1 - mz_pdf_gray(v[0], v[1], v[2]);
    } else if (space == MZ_PDF_CMYK) {
        ink->tint = fmin(1, mz_pdf_gray(v[0], v[1], v[2]) + v[3]);
        ink->color = v[0] + v[1] + v[2] > 0 ? ink->color : NULL;
    }
}

static void set_space(mz_pdf_reader *reader, mz_pdf_ink *ink, const mz_pdf_token *token)
{
    qpdf_data pdf = reader->file->pdf;
    mz_pdf_space space = space_of(reader, qpdf_oh_new_name(pdf, mz_pdf_spell(token).text));
    qpdf_oh named = mz_pdf_look_up(reader, "/ColorSpace", token);
    if (is_indexed(pdf, named) && space_of(reader, mz_pdf_item(pdf, named, 1)) == MZ_PDF_GRAY) {
        space = MZ_PDF_PATTERN; /* black ink, of a tint that is not read */
        reader->page->pictures = true;
    }
    *ink =
        (mz_pdf_ink){space, 1, space == MZ_PDF_CMYK ? NULL : space_names[space], ink->translucent};
}

void mz_pdf_operate_color(mz_pdf_reader *reader, const mz_pdf_operation *operation)
{
    /* An operator in capitals does for strokes what the same in small letters does for fills. */
    bool fills = operation->code & 32;
    mz_pdf_ink *ink = fills ? &reader->state.fill : &reader->state.stroke;
    uint32_t capitals = operation->code & ~0x202020U;
    if (mz_pdf_is(capitals, "G"))
        set_color(ink, MZ_PDF_GRAY, operation);
    else if (mz_pdf_is(capitals, "RG"))
        set_color(ink, MZ_PDF_RGB, operation);
    else if (mz_pdf_is(capitals, "K"))
        set_color(ink, MZ_PDF_CMYK, operation);
    else if (mz_pdf_is(capitals, "SC") || mz_pdf_is(capitals, "SCN"))
        set_color(ink, ink->space, operation);
    else if (mz_pdf_is(capitals, "CS") && operation->count > 0)
        set_space(reader, ink, &operation->operands[0]);
}

bool mz_pdf_paint(mz_pdf_reader *reader, const mz_pdf_ink *ink, mz_box box, mz_box *extent)
{
    mz_pdf_page *page = reader->page;
    if (ink->translucent || reader->state.blending)
        page->transparency = ink->translucent ? "translucent ink" : reader->state.blending;
    if (ink->tint < 0.002)
        return false;
    page->color = ink->color ? ink->color : page->color;
    page->lightest_tint = fmin(page->lightest_tint, ink->tint);
    box = mz_pdf_intersect(box, reader->state.clip);
    if (mz_pdf_is_empty(box))
        return false;
    mz_include(extent, (mz_point){box.left, box.top});
    mz_include(extent, (mz_point){box.right, box.bottom});
    return true;
}
