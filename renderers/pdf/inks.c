#include "inks.h"

/* A fainter tint than this is the white of the paper. */
static const double FAINTEST_INK = 0.002;

mz_pdf_traits mz_pdf_flat_traits(mz_pdf_shade shade, const mz_pdf_space *space)
{
    mz_pdf_traits traits = MZ_PDF_NO_TRAITS;
    if (shade.tint >= FAINTEST_INK) {
        traits.inked = true;
        traits.lightest_tint = shade.tint;
        traits.color = shade.colored ? mz_pdf_space_name(space) : NULL;
    }
    return traits;
}

mz_pdf_traits mz_pdf_picture_traits(bool colored, const mz_pdf_space *space)
{
    mz_pdf_traits traits = mz_pdf_flat_traits((mz_pdf_shade){1, colored}, space);
    traits.pictures = true;
    return traits;
}

static void set_values(mz_pdf_ink *ink, const double *values)
{
    ink->traits =
        mz_pdf_flat_traits(mz_pdf_shade_of(&ink->space, values, MZ_PDF_GRAY_SLACK), &ink->space);
}

void mz_pdf_set_color(mz_pdf_ink *ink, const mz_pdf_operation *operation)
{
    double values[MZ_PDF_MOST_CHANNELS] = {0};
    for (int i = 0; i < mz_pdf_channels(&ink->space); i++)
        values[i] = mz_pdf_operand(operation, i);
    set_values(ink, values);
}

static void set_device_color(mz_pdf_ink *ink, mz_pdf_family family,
                             const mz_pdf_operation *operation)
{
    ink->space.family = family;
    ink->space.indexed = false;
    mz_pdf_set_color(ink, operation);
}

/* A space starts at black, at its first index, or at the full strength of its spot colours. */
static void set_space(mz_pdf_reader *reader, mz_pdf_ink *ink, const mz_pdf_token *name)
{
    qpdf_data pdf = reader->file->pdf;
    reader->file->budget -= mz_pdf_read_space(
        pdf, reader->resources, qpdf_oh_new_name(pdf, mz_pdf_spell(name).text), &ink->space);
    double values[MZ_PDF_MOST_CHANNELS] = {[3] = 1};
    for (int i = 0; !ink->space.indexed && i < ink->space.spots; i++)
        values[i] = 1;
    set_values(ink, values);
}

void mz_pdf_operate_color(mz_pdf_reader *reader, const mz_pdf_operation *operation)
{
    /* An operator in capitals does for strokes what the same in small letters does for fills. */
    bool fills = operation->code & 32;
    mz_pdf_ink *ink = fills ? &reader->state.fill : &reader->state.stroke;
    uint32_t capitals = operation->code & ~0x202020U;
    if (reader->fixed_color)
        return;
    if (mz_pdf_is(capitals, "G"))
        set_device_color(ink, MZ_PDF_GRAY, operation);
    else if (mz_pdf_is(capitals, "RG"))
        set_device_color(ink, MZ_PDF_RGB, operation);
    else if (mz_pdf_is(capitals, "K"))
        set_device_color(ink, MZ_PDF_CMYK, operation);
    else if (mz_pdf_is(capitals, "SC") || mz_pdf_is(capitals, "SCN"))
        mz_pdf_set_color(ink, operation);
    else if (mz_pdf_is(capitals, "CS") && operation->count > 0 &&
             operation->operands[0].kind == MZ_PDF_NAME)
        set_space(reader, ink, &operation->operands[0]);
}

static void lower(double *least, double value)
{
    *least = value < *least ? value : *least;
}

void mz_pdf_add_traits(mz_pdf_traits *sum, const mz_pdf_traits *more)
{
    lower(&sum->thinnest_line, more->thinnest_line);
    lower(&sum->smallest_type, more->smallest_type);
    lower(&sum->lightest_tint, more->lightest_tint);
    lower(&sum->lowest_ppi, more->lowest_ppi);
    sum->highest_ppi = more->highest_ppi > sum->highest_ppi ? more->highest_ppi : sum->highest_ppi;
    sum->color = more->color ? more->color : sum->color;
    sum->transparency = more->transparency ? more->transparency : sum->transparency;
    sum->inked |= more->inked;
    sum->pictures |= more->pictures;
    sum->borrowed |= more->borrowed;
}

const char *mz_pdf_transparency(const mz_pdf_reader *reader, bool translucent)
{
    return translucent                ? "translucent ink"
           : reader->state.soft_mask  ? "a soft mask"
           : reader->state.blend_mode ? "a blend mode"
                                      : reader->transparency;
}

void mz_pdf_paint(mz_pdf_reader *reader, const mz_pdf_traits *traits, bool translucent)
{
    const char *transparency = mz_pdf_transparency(reader, translucent);
    if (transparency)
        reader->page->traits.transparency = transparency;
    mz_pdf_add_traits(&reader->page->traits, traits);
}
