#include "content.h"

#include "forms.h"
#include "gradients.h"
#include "inks.h"
#include "paths.h"
#include "pictures.h"
#include "text.h"

#include <stdlib.h>

enum { MOST_SAVED = 10000 };

static void set_parameters(mz_pdf_reader *reader, qpdf_oh given)
{
    qpdf_data pdf = reader->file->pdf;
    mz_pdf_state *state = &reader->state;
    state->line_width = fabs(mz_pdf_number_key(pdf, given, "/LW", state->line_width));
    state->butt_caps = mz_pdf_number_key(pdf, given, "/LC", !state->butt_caps) == 0;
    mz_pdf_set_transparency(pdf, given, state);
    qpdf_oh font = mz_pdf_key(pdf, given, "/Font");
    state->size = mz_pdf_number(pdf, mz_pdf_item(pdf, font, 1), state->size);
    if (qpdf_oh_is_array(pdf, font))
        mz_pdf_choose_font(reader, mz_pdf_item(pdf, font, 0));
}

static void paint_object(mz_pdf_reader *reader, qpdf_oh object)
{
    qpdf_data pdf = reader->file->pdf;
    reader->page->layers |= mz_pdf_has(pdf, object, "/OC");
    if (mz_pdf_key_is(pdf, object, "/Subtype", "/Form"))
        mz_pdf_paint_form(reader, object);
    else if (mz_pdf_key_is(pdf, object, "/Subtype", "/Image"))
        mz_pdf_paint_image(reader, object);
    else
        reader->page->damage = "it draws a picture or form that is not in the file";
}

/* A gradient fills the whole clip, unless it has a box of its own. */
static void paint_gradient(mz_pdf_reader *reader, qpdf_oh shading)
{
    qpdf_data pdf = reader->file->pdf;
    mz_pdf_traits traits = mz_pdf_gradient_traits(reader, shading);
    mz_box all = MZ_PDF_EVERYWHERE;
    double corners[4] = {all.left, all.top, all.right, all.bottom};
    bool bounded = mz_pdf_numbers(pdf, mz_pdf_key(pdf, shading, "/BBox"), 4, corners);
    mz_pdf_edge edges[4];
    mz_pdf_shape shape =
        mz_pdf_rectangle(edges, bounded ? &reader->state.matrix : &MZ_PDF_IDENTITY, corners);
    if (mz_pdf_fill(reader, shape, &traits))
        mz_pdf_measure_bars(reader, shape, &traits);
}

static void use_resource(mz_pdf_reader *reader, const mz_pdf_operation *operation)
{
    const mz_pdf_token *name = &operation->operands[0];
    uint32_t code = operation->code;
    if (mz_pdf_is(code, "gs")) {
        set_parameters(reader, mz_pdf_look_up(reader, "/ExtGState", name));
    } else if (mz_pdf_is(code, "Do")) {
        paint_object(reader, mz_pdf_look_up(reader, "/XObject", name));
    } else if (mz_pdf_is(code, "scn")) {
        mz_pdf_choose_pattern(reader, &reader->state.fill, operation);
    } else if (mz_pdf_is(code, "SCN")) {
        mz_pdf_choose_pattern(reader, &reader->state.stroke, operation);
    } else if (mz_pdf_is(code, "sh")) {
        paint_gradient(reader, mz_pdf_look_up(reader, "/Shading", name));
    } else if (mz_pdf_is(code, "ID")) {
        mz_pdf_paint_inline_image(reader, operation);
    } else if (mz_pdf_is(code, "BDC")) {
        reader->page->layers |= strcmp(mz_pdf_spell(name).text, "/OC") == 0;
    } else {
        mz_pdf_operate_color(reader, operation);
        mz_pdf_operate_text(reader, operation);
    }
}

static void operate(mz_pdf_reader *reader, const mz_pdf_operation *operation)
{
    mz_pdf_file *file = reader->file;
    mz_pdf_state *state = &reader->state;
    int count = operation->count;
    if (count > 0 && (operation->operands[0].kind == MZ_PDF_NAME ||
                      operation->operands[count - 1].kind == MZ_PDF_NAME)) {
        qpdf_oh mark = mz_pdf_mark(file->pdf);
        use_resource(reader, operation);
        mz_pdf_release_since(file->pdf, mark);
    } else if (mz_pdf_is(operation->code, "q") && file->saved.count == MOST_SAVED) {
        reader->page->damage = "it saves its state more than 10,000 deep";
    } else if (mz_pdf_is(operation->code, "q")) {
        file->failed |= !MZ_APPEND(file->context, &file->saved, *state);
    } else if (mz_pdf_is(operation->code, "Q") && file->saved.count > reader->saved_floor) {
        *state = file->saved.items[--file->saved.count];
    } else if (mz_pdf_is(operation->code, "cm") && count == 6) {
        state->matrix = mz_pdf_multiply(mz_pdf_matrix_operand(operation), state->matrix);
    } else if (mz_pdf_is(operation->code, "d1")) {
        reader->fixed_color |= reader->in_glyph;
    } else if (!mz_pdf_operate_path(reader, operation)) {
        mz_pdf_operate_color(reader, operation);
        mz_pdf_operate_text(reader, operation);
    }
}

static void read_content(mz_pdf_reader *reader, mz_pdf_bytes content)
{
    mz_pdf_file *file = reader->file;
    file->budget -= (double)(content.end - content.at);
    reader->state.matrix = reader->base;
    reader->path = (mz_pdf_outline){0};
    reader->path_clips = MZ_PDF_NO_CLIP;
    reader->bar = (mz_pdf_bar){0};
    reader->text_clip = MZ_EMPTY_BOX;
    reader->saved_floor = file->saved.count;
    mz_pdf_operation operation;
    for (size_t done = 0;
         !file->failed && !reader->page->damage && mz_pdf_next_operation(&content, &operation);
         done++) {
        if (file->budget < 0)
            reader->page->damage = MZ_PDF_OVER_BUDGET;
        else if (done % 4096 == 0 && mz_interrupted(file->context))
            file->failed = true;
        else
            operate(reader, &operation);
        file->failed |= reader->path.failed || file->cutter.failed;
    }
    mz_pdf_settle_bar(reader);
    free(reader->path.edges.items);
    file->saved.count = reader->saved_floor;
}

bool mz_pdf_read_page(mz_pdf_file *file, mz_pdf_page *page, mz_pdf_matrix matrix, qpdf_oh resources,
                      mz_pdf_bytes content)
{
    if (file->fonts.count > 200) /* the search for a font is linear */
        file->fonts.count = file->spans.count = file->glyphs.count = 0;
    file->read_content = read_content;
    mz_pdf_reader reader =
        mz_pdf_new_reader(file, page, resources, matrix, (mz_box){0, 0, page->width, page->height});
    read_content(&reader, content);
    page->intricate = file->cutter.effort <= 0;
    return !file->failed;
}

void mz_pdf_file_clear(mz_pdf_file *file)
{
    free(file->saved.items);
    free(file->cutter.crossings.items);
    free(file->clips.items);
    free(file->clip_edges.items);
    free(file->pictures.items);
    free(file->glyphs.items);
    free(file->fonts.items);
    free(file->spans.items);
    mz_pdf_free(file->pdf);
}
