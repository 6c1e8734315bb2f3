#include "forms.h"

#include "clips.h"
#include "gradients.h"
#include "inks.h"

#include <stdlib.h>

enum { DEEPEST_FORM = 32, STENCIL_TILE = 2 };

/* Glyphs are read at this size in points, so that tolerances meant for a page suit them. */
static const double GLYPH_SIZE = 100;

mz_pdf_reader mz_pdf_new_reader(mz_pdf_file *file, mz_pdf_page *page, qpdf_oh resources,
                                mz_pdf_matrix matrix, mz_box clip)
{
    page->text = page->art = page->white = MZ_EMPTY_BOX;
    page->traits = MZ_PDF_NO_TRAITS;
    mz_pdf_ink black = {0};
    black.traits = mz_pdf_flat_traits((mz_pdf_shade){1, false}, &black.space);
    return (mz_pdf_reader){
        .file = file,
        .page = page,
        .resources = resources,
        .base = matrix,
        .shortest_bar = MZ_PDF_SHORTEST_BAR,
        .state = {.clip.box = clip,
                  .fill = black,
                  .stroke = black,
                  .line_width = 1,
                  .butt_caps = true,
                  .stretch = 1},
        .text = MZ_PDF_IDENTITY,
        .line = MZ_PDF_IDENTITY,
    };
}

void mz_pdf_set_transparency(qpdf_data pdf, qpdf_oh given, mz_pdf_state *state)
{
    state->fill.translucent = mz_pdf_number_key(pdf, given, "/ca", !state->fill.translucent) < 1;
    state->stroke.translucent =
        mz_pdf_number_key(pdf, given, "/CA", !state->stroke.translucent) < 1;
    qpdf_oh mode = mz_pdf_key(pdf, given, "/BM"), mask = mz_pdf_key(pdf, given, "/SMask");
    mode = qpdf_oh_is_array(pdf, mode) ? mz_pdf_item(pdf, mode, 0) : mode;
    if (qpdf_oh_is_name(pdf, mode))
        state->blend_mode = !qpdf_oh_is_name_and_equals(pdf, mode, "/Normal") &&
                            !qpdf_oh_is_name_and_equals(pdf, mode, "/Compatible");
    if (!qpdf_oh_is_null(pdf, mask))
        state->soft_mask = qpdf_oh_is_dictionary(pdf, mask);
}

/* Reads a stream whose own matrix is already in the reader's base. */
static void read_stream(mz_pdf_reader *reader, qpdf_oh stream)
{
    mz_pdf_file *file = reader->file;
    qpdf_data pdf = file->pdf;
    if (reader->depth++ == DEEPEST_FORM) {
        reader->page->damage = "its forms contain themselves, or nest more than 32 deep";
        return;
    }
    file->budget -= 5 * MZ_PDF_LOOKUP_COST + fabs(mz_pdf_number_key(pdf, stream, "/Length", 0));
    mz_buffer content = {0};
    if (!mz_pdf_decode(pdf, stream, &content)) {
        reader->page->damage = "a form, pattern or glyph on it cannot be unpacked";
        return;
    }
    double corners[4];
    mz_pdf_edge edges[4];
    if (mz_pdf_numbers(pdf, mz_pdf_key(pdf, stream, "/BBox"), 4, corners))
        mz_pdf_clip_to(reader, mz_pdf_rectangle(edges, &reader->base, corners));
    if (mz_pdf_has(pdf, stream, "/Resources"))
        reader->resources = mz_pdf_key(pdf, stream, "/Resources");
    file->read_content(reader, mz_pdf_bytes_of(&content));
    free(content.bytes);
}

void mz_pdf_paint_form(const mz_pdf_reader *outer, qpdf_oh form)
{
    qpdf_data pdf = outer->file->pdf;
    mz_pdf_reader reader = *outer;
    reader.base = mz_pdf_multiply(mz_pdf_matrix_key(pdf, form, "/Matrix"), outer->state.matrix);
    /* A group is not transparent in itself. But the state that it is painted in applies to it as a
     * whole, whatever state its content sets. */
    if (mz_pdf_key_is(pdf, mz_pdf_key(pdf, form, "/Group"), "/S", "/Transparency")) {
        reader.transparency = mz_pdf_transparency(outer, outer->state.fill.translucent);
        reader.state.stroke.translucent = false;
    }
    read_stream(&reader, form);
}

/* A tile or a glyph is read on a sheet of its own, since it counts only where it is painted. */
static mz_pdf_reader reader_apart(const mz_pdf_reader *outer, mz_pdf_page *sheet,
                                  mz_pdf_matrix matrix)
{
    mz_pdf_reader reader =
        mz_pdf_new_reader(outer->file, sheet, outer->resources, matrix, MZ_PDF_EVERYWHERE);
    reader.depth = outer->depth;
    reader.in_glyph = outer->in_glyph;
    reader.state.clip.first = reader.state.clip.end = outer->state.clip.end;
    return reader;
}

/* These are faults of the file whether or not they show. */
static void read_apart(mz_pdf_reader *reader, qpdf_oh stream, mz_pdf_page *page)
{
    read_stream(reader, stream);
    const mz_pdf_page *sheet = reader->page;
    page->damage = page->damage ? page->damage : sheet->damage;
    page->layers |= sheet->layers;
    page->drawn_font |= sheet->drawn_font;
    if (sheet->loose_font[0])
        memcpy(page->loose_font, sheet->loose_font, sizeof page->loose_font);
}

void mz_pdf_choose_pattern(mz_pdf_reader *outer, mz_pdf_ink *ink, const mz_pdf_operation *choice)
{
    qpdf_data pdf = outer->file->pdf;
    if (outer->fixed_color)
        return;
    qpdf_oh pattern = mz_pdf_look_up(outer, "/Pattern", &choice->operands[choice->count - 1]);
    mz_pdf_page sheet = {0};
    mz_pdf_reader reader = reader_apart(
        outer, &sheet, mz_pdf_multiply(mz_pdf_matrix_key(pdf, pattern, "/Matrix"), outer->base));
    if (!qpdf_oh_is_stream(pdf, pattern)) {
        ink->traits = mz_pdf_gradient_traits(outer, mz_pdf_key(pdf, pattern, "/Shading"));
        mz_pdf_set_transparency(pdf, mz_pdf_key(pdf, pattern, "/ExtGState"), &reader.state);
        ink->traits.transparency = mz_pdf_transparency(&reader, reader.state.fill.translucent);
        return;
    }
    reader.fixed_color = mz_pdf_number_key(pdf, pattern, "/PaintType", 1) == STENCIL_TILE;
    if (reader.fixed_color) {
        mz_pdf_set_color(ink, choice);
        reader.state.fill.traits = reader.state.stroke.traits = ink->traits;
    }
    reader.shortest_bar = mz_pdf_shortest_tile_bar(pdf, pattern, &reader.base);
    read_apart(&reader, pattern, outer->page);
    ink->traits = sheet.traits;
}

mz_pdf_glyph mz_pdf_read_glyph(const mz_pdf_reader *outer, qpdf_oh font, qpdf_oh procedure)
{
    qpdf_data pdf = outer->file->pdf;
    mz_pdf_page sheet = {0};
    mz_pdf_reader reader =
        reader_apart(outer, &sheet,
                     mz_pdf_multiply(mz_pdf_matrix_key(pdf, font, "/FontMatrix"),
                                     (mz_pdf_matrix){GLYPH_SIZE, 0, 0, GLYPH_SIZE, 0, 0}));
    reader.in_glyph = true;
    if (mz_pdf_has(pdf, font, "/Resources"))
        reader.resources = mz_pdf_key(pdf, font, "/Resources");
    reader.state.fill.traits = MZ_PDF_NO_TRAITS;
    reader.state.fill.traits.borrowed = true;
    reader.state.stroke = reader.state.fill;
    read_apart(&reader, procedure, outer->page);

    mz_box box = sheet.text;
    mz_pdf_include_box(&box, sheet.art);
    mz_pdf_include_box(&box, sheet.white);
    /* The strokes of a letter are no more lines than those of any other font. */
    sheet.traits.thinnest_line = sheet.traits.smallest_type = INFINITY;
    sheet.traits.lowest_ppi *= GLYPH_SIZE;
    sheet.traits.highest_ppi *= GLYPH_SIZE;
    return (mz_pdf_glyph){{box.left / GLYPH_SIZE, box.top / GLYPH_SIZE, box.right / GLYPH_SIZE,
                           box.bottom / GLYPH_SIZE},
                          sheet.traits};
}
