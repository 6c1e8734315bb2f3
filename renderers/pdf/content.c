#include "content.h"

#include "inks.h"
#include "paths.h"
#include "text.h"

#include <stdlib.h>

enum { DEEPEST_FORM = 32, MOST_SAVED = 10000 };

static void read_content(mz_pdf_reader *reader, mz_pdf_bytes content);

static void set_parameters(mz_pdf_reader *reader, qpdf_oh given)
{
    qpdf_data pdf = reader->file->pdf;
    mz_pdf_state *state = &reader->state;
    state->line_width = fabs(mz_pdf_number_key(pdf, given, "/LW", state->line_width));
    state->butt_caps = mz_pdf_number_key(pdf, given, "/LC", !state->butt_caps) == 0;
    state->fill.translucent = mz_pdf_number_key(pdf, given, "/ca", !state->fill.translucent) < 1;
    state->stroke.translucent =
        mz_pdf_number_key(pdf, given, "/CA", !state->stroke.translucent) < 1;
    qpdf_oh mode = mz_pdf_key(pdf, given, "/BM");
    mode = qpdf_oh_is_array(pdf, mode) ? mz_pdf_item(pdf, mode, 0) : mode;
    if (qpdf_oh_is_dictionary(pdf, mz_pdf_key(pdf, given, "/SMask")))
        state->blending = "a soft mask";
    else if (qpdf_oh_is_name(pdf, mode) && !qpdf_oh_is_name_and_equals(pdf, mode, "/Normal") &&
             !qpdf_oh_is_name_and_equals(pdf, mode, "/Compatible"))
        state->blending = "a blend mode";
    else if (state->blending &&
             mz_pdf_has(pdf, given, strcmp(state->blending, "a soft mask") ? "/BM" : "/SMask"))
        state->blending = NULL;
    qpdf_oh font = mz_pdf_key(pdf, given, "/Font");
    state->size = mz_pdf_number(pdf, mz_pdf_item(pdf, font, 1), state->size);
    if (qpdf_oh_is_array(pdf, font))
        mz_pdf_choose_font(reader, mz_pdf_item(pdf, font, 0));
}

static void paint_picture(mz_pdf_reader *reader, const mz_pdf_ink *ink, double columns, double rows)
{
    const mz_pdf_matrix *m = &reader->state.matrix;
    mz_pdf_page *page = reader->page;
    mz_pdf_paint(reader, ink, mz_pdf_bound(m, (double[]){0, 0, 1, 1}), &page->art);
    /* One pixel, stretched, is a way to fill a rectangle, and has no detail to lose. */
    if (columns > 1 || rows > 1) {
        double ppi = 72 * fmin(columns / hypot(m->a, m->b), rows / hypot(m->c, m->d));
        page->lowest_ppi = fmin(page->lowest_ppi, ppi);
        page->highest_ppi = fmax(page->highest_ppi, ppi);
    }
}

static void paint_image(mz_pdf_reader *reader, qpdf_oh image)
{
    qpdf_data pdf = reader->file->pdf;
    qpdf_oh space = mz_pdf_key(pdf, image, "/ColorSpace");
    /* With no colour space it is a stencil for the current ink. */
    bool stencil = qpdf_oh_is_null(pdf, space) && mz_pdf_has(pdf, image, "/ImageMask");
    mz_pdf_ink ink = stencil ? reader->state.fill : mz_pdf_picture_ink(reader, space);
    paint_picture(reader, &ink, mz_pdf_number_key(pdf, image, "/Width", 0),
                  mz_pdf_number_key(pdf, image, "/Height", 0));
    if (mz_pdf_has(pdf, image, "/SMask") || mz_pdf_number_key(pdf, image, "/SMaskInData", 0) > 0)
        reader->page->transparency = "a picture with an alpha channel";
}

static void paint_inline_image(mz_pdf_reader *reader, const mz_pdf_operation *operation)
{
    mz_pdf_ink ink = reader->state.fill;
    double columns = 0, rows = 0;
    for (int i = 0; i + 1 < operation->count; i += 2) {
        mz_pdf_spelling key = mz_pdf_spell(&operation->operands[i]);
        mz_pdf_token value = operation->operands[i + 1];
        if (!strcmp(key.text, "/W") || !strcmp(key.text, "/Width")) {
            columns = value.number;
        } else if (!strcmp(key.text, "/H") || !strcmp(key.text, "/Height")) {
            rows = value.number;
        } else if (!strcmp(key.text, "/CS") || !strcmp(key.text, "/ColorSpace")) {
            if (value.kind == MZ_PDF_ARRAY) { /* [/Indexed base ...] */
                mz_pdf_bytes items = value.text;
                mz_pdf_next_token(&items);
                value = mz_pdf_next_token(&items);
            }
            ink = mz_pdf_picture_ink(
                reader, qpdf_oh_new_name(reader->file->pdf, mz_pdf_spell(&value).text));
        }
    }
    paint_picture(reader, &ink, columns, rows);
}

void mz_pdf_note_group(qpdf_data pdf, qpdf_oh object, mz_pdf_page *page)
{
    if (mz_pdf_key_is(pdf, mz_pdf_key(pdf, object, "/Group"), "/S", "/Transparency") &&
        !page->transparency)
        page->transparency = "a transparency group";
}

/* Reads a form or a pattern's tile. This recursion is held to DEEPEST_FORM. */
// NOLINTBEGIN(misc-no-recursion)
static void read_form(const mz_pdf_reader *outer, qpdf_oh form, mz_pdf_matrix matrix, mz_box clip)
{
    mz_pdf_file *file = outer->file;
    qpdf_data pdf = file->pdf;
    if (outer->depth == DEEPEST_FORM) {
        outer->page->damage = "its forms contain themselves, or nest more than 32 deep";
        return;
    }
    file->budget -= 5 * MZ_PDF_LOOKUP_COST + mz_pdf_number_key(pdf, form, "/Length", 0);
    mz_buffer content = {0};
    if (!mz_pdf_decode(pdf, form, &content)) {
        outer->page->damage = "a form or pattern on it cannot be unpacked";
        return;
    }
    mz_pdf_note_group(pdf, form, outer->page);

    mz_pdf_reader reader = *outer;
    double n[6] = {1, 0, 0, 1, 0, 0};
    mz_pdf_numbers(pdf, mz_pdf_key(pdf, form, "/Matrix"), 6, n);
    reader.base = mz_pdf_multiply((mz_pdf_matrix){n[0], n[1], n[2], n[3], n[4], n[5]}, matrix);
    reader.state.clip = mz_pdf_numbers(pdf, mz_pdf_key(pdf, form, "/BBox"), 4, n)
                            ? mz_pdf_intersect(clip, mz_pdf_bound(&reader.base, n))
                            : clip;
    if (mz_pdf_has(pdf, form, "/Resources"))
        reader.resources = mz_pdf_key(pdf, form, "/Resources");
    reader.depth++;
    read_content(&reader, mz_pdf_bytes_of(&content));
    free(content.bytes);
}

static void paint_object(mz_pdf_reader *reader, qpdf_oh object)
{
    if (mz_pdf_key_is(reader->file->pdf, object, "/Subtype", "/Form"))
        read_form(reader, object, reader->state.matrix, reader->state.clip);
    else if (mz_pdf_key_is(reader->file->pdf, object, "/Subtype", "/Image"))
        paint_image(reader, object);
    else
        reader->page->damage = "it draws a picture or form that is not in the file";
}

static mz_pdf_ink gradient_ink(mz_pdf_reader *reader, qpdf_oh shading)
{
    return mz_pdf_picture_ink(reader, mz_pdf_key(reader->file->pdf, shading, "/ColorSpace"));
}

static void choose_pattern(mz_pdf_reader *reader, mz_pdf_ink *ink, const mz_pdf_operation *choice)
{
    qpdf_oh pattern = mz_pdf_look_up(reader, "/Pattern", &choice->operands[choice->count - 1]);
    if (!qpdf_oh_is_stream(reader->file->pdf, pattern)) {
        ink->color = gradient_ink(reader, mz_pdf_key(reader->file->pdf, pattern, "/Shading")).color;
        return;
    }
    /* A tile with no colours of its own is given them here. */
    ink->color = choice->count == 4 ? "RGB" : NULL;
    /* A tile is read for its lines, type and colours. It reaches only as far as what it fills. */
    read_form(reader, pattern, reader->base, MZ_EMPTY_BOX);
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
        choose_pattern(reader, &reader->state.fill, operation);
    } else if (mz_pdf_is(code, "SCN")) {
        choose_pattern(reader, &reader->state.stroke, operation);
    } else if (mz_pdf_is(code, "sh")) {
        mz_pdf_ink ink = gradient_ink(reader, mz_pdf_look_up(reader, "/Shading", name));
        mz_pdf_paint(reader, &ink, reader->state.clip, &reader->page->art);
    } else if (mz_pdf_is(code, "ID")) {
        paint_inline_image(reader, operation);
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
    } else {
        mz_pdf_operate_path(reader, operation);
        mz_pdf_operate_color(reader, operation);
        mz_pdf_operate_text(reader, operation);
    }
}

static void read_content(mz_pdf_reader *reader, mz_pdf_bytes content)
{
    mz_pdf_file *file = reader->file;
    file->budget -= (double)(content.end - content.at);
    reader->state.matrix = reader->base;
    reader->path = MZ_PDF_NO_PATH;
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
    }
    file->saved.count = reader->saved_floor;
}
// NOLINTEND(misc-no-recursion)

bool mz_pdf_read_page(mz_pdf_file *file, mz_pdf_page *page, mz_pdf_matrix matrix, qpdf_oh resources,
                      mz_pdf_bytes content)
{
    page->text = page->art = MZ_EMPTY_BOX;
    page->thinnest_line = page->smallest_type = page->lightest_tint = page->lowest_ppi = INFINITY;
    if (file->fonts.count > 200)
        file->fonts.count = file->spans.count = 0; /* the search for a font is linear */
    mz_pdf_reader reader = {.file = file, .page = page, .resources = resources, .base = matrix};
    reader.text = reader.line = MZ_PDF_IDENTITY;
    reader.state = (mz_pdf_state){
        .clip = {0, 0, page->width, page->height},
        .fill.tint = 1,
        .stroke.tint = 1,
        .line_width = 1,
        .butt_caps = true,
        .stretch = 1,
    };
    read_content(&reader, content);
    return !file->failed;
}

void mz_pdf_file_clear(mz_pdf_file *file)
{
    free(file->saved.items);
    free(file->fonts.items);
    free(file->spans.items);
    mz_pdf_free(file->pdf);
}
