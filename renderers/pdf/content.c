/* The graphics state, and the resources that content calls on: forms, patterns and pictures. */
#include "reader.h"

#include <stdlib.h>

enum { DEEPEST_FORM = 32, MOST_SAVED = 10000 };

/* Looking up a resource takes about as long as reading this many bytes. */
static const double LOOKUP_COST = 300;

static bool read_content(mz_pdf_reader *reader, const unsigned char *content, size_t length);

qpdf_oh mz_pdf_resource(mz_pdf_reader *reader, const char *kind, const mz_pdf_token *name)
{
    char key[MZ_PDF_LONGEST_NAME];
    mz_pdf_spell_name(name, key);
    reader->budget -= LOOKUP_COST;
    return mz_pdf_key(reader->pdf, mz_pdf_key(reader->pdf, reader->resources, kind), key);
}

static bool save(mz_pdf_reader *reader)
{
    if (reader->saved_count == MOST_SAVED) {
        reader->page->damage = "it saves its state more than 10,000 deep";
        return true;
    }
    if (!mz_reserve(reader->context, &reader->saved, &reader->saved_capacity,
                    reader->saved_count + 1, sizeof *reader->saved)) {
        return false;
    }
    reader->saved[reader->saved_count++] = reader->state;
    return true;
}

static bool set_parameters(mz_pdf_reader *reader, qpdf_oh given)
{
    qpdf_data pdf = reader->pdf;
    mz_pdf_state *state = &reader->state;
    state->line_width = fabs(mz_pdf_number_key(pdf, given, "/LW", state->line_width));
    state->butt_caps = mz_pdf_number_key(pdf, given, "/LC", !state->butt_caps) == 0;
    state->fill.translucent = mz_pdf_number_key(pdf, given, "/ca", !state->fill.translucent) < 1;
    state->stroke.translucent =
        mz_pdf_number_key(pdf, given, "/CA", !state->stroke.translucent) < 1;
    qpdf_oh mode = mz_pdf_key(pdf, given, "/BM");
    mode = qpdf_oh_is_array(pdf, mode) ? mz_pdf_item(pdf, mode, 0) : mode;
    if (qpdf_oh_is_dictionary(pdf, mz_pdf_key(pdf, given, "/SMask"))) {
        state->blending = "a soft mask";
    } else if (qpdf_oh_is_name(pdf, mode) && !qpdf_oh_is_name_and_equals(pdf, mode, "/Normal") &&
               !qpdf_oh_is_name_and_equals(pdf, mode, "/Compatible")) {
        state->blending = "a blend mode";
    } else if (state->blending &&
               mz_pdf_has(pdf, given, strcmp(state->blending, "a soft mask") ? "/BM" : "/SMask")) {
        state->blending = NULL;
    }
    qpdf_oh font = mz_pdf_key(pdf, given, "/Font");
    state->size = mz_pdf_number(pdf, mz_pdf_item(pdf, font, 1), state->size);
    return !qpdf_oh_is_array(pdf, font) || mz_pdf_choose_font(reader, mz_pdf_item(pdf, font, 0));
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
    qpdf_data pdf = reader->pdf;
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
        char name[MZ_PDF_LONGEST_NAME];
        mz_pdf_spell_name(&operation->operands[i], name);
        mz_pdf_token value = operation->operands[i + 1];
        if (!strcmp(name, "/W") || !strcmp(name, "/Width")) {
            columns = value.number;
        } else if (!strcmp(name, "/H") || !strcmp(name, "/Height")) {
            rows = value.number;
        } else if (!strcmp(name, "/CS") || !strcmp(name, "/ColorSpace")) {
            if (value.kind == MZ_PDF_ARRAY) { /* [/Indexed base ...] */
                mz_pdf_bytes items = value.text;
                mz_pdf_next_token(&items);
                value = mz_pdf_next_token(&items);
            }
            mz_pdf_spell_name(&value, name);
            ink = mz_pdf_picture_ink(reader, qpdf_oh_new_name(reader->pdf, name));
        }
    }
    paint_picture(reader, &ink, columns, rows);
}

/* Reads a form or a pattern's tile. This recursion is held to DEEPEST_FORM. */
// NOLINTBEGIN(misc-no-recursion)
static bool read_form(mz_pdf_reader *reader, qpdf_oh form, mz_pdf_matrix outer, mz_pdf_box clip)
{
    qpdf_data pdf = reader->pdf;
    unsigned char *content;
    size_t length;
    if (reader->depth == DEEPEST_FORM) {
        reader->page->damage = "its forms contain themselves, or nest more than 32 deep";
        return true;
    }
    reader->budget -= 5 * LOOKUP_COST + mz_pdf_number_key(pdf, form, "/Length", 0);
    if (!mz_pdf_decode(pdf, form, &content, &length)) {
        reader->page->damage = "a form or pattern on it cannot be unpacked";
        return true;
    }
    if (mz_pdf_key_is(pdf, mz_pdf_key(pdf, form, "/Group"), "/S", "/Transparency") &&
        !reader->page->transparency) {
        reader->page->transparency = "a transparency group";
    }
    const mz_pdf_reader before = *reader;
    double n[6] = {1, 0, 0, 1, 0, 0};
    mz_pdf_numbers(pdf, mz_pdf_key(pdf, form, "/Matrix"), 6, n);
    reader->base = mz_pdf_multiply((mz_pdf_matrix){n[0], n[1], n[2], n[3], n[4], n[5]}, outer);
    reader->state.matrix = reader->base;
    reader->state.clip = mz_pdf_numbers(pdf, mz_pdf_key(pdf, form, "/BBox"), 4, n)
                             ? mz_pdf_intersect(clip, mz_pdf_bound(&reader->base, n))
                             : clip;
    if (mz_pdf_has(pdf, form, "/Resources"))
        reader->resources = mz_pdf_key(pdf, form, "/Resources");
    reader->saved_floor = reader->saved_count;
    reader->depth++;
    mz_pdf_clear_path(reader);
    bool ok = read_content(reader, content, length);
    free(content);
    reader->depth = before.depth;
    reader->saved_count = before.saved_count;
    reader->saved_floor = before.saved_floor;
    reader->resources = before.resources;
    reader->base = before.base;
    reader->state = before.state;
    reader->path = before.path;
    reader->text = before.text;
    reader->line = before.line;
    return ok;
}

static bool paint_object(mz_pdf_reader *reader, qpdf_oh object)
{
    if (mz_pdf_key_is(reader->pdf, object, "/Subtype", "/Form"))
        return read_form(reader, object, reader->state.matrix, reader->state.clip);
    if (mz_pdf_key_is(reader->pdf, object, "/Subtype", "/Image"))
        paint_image(reader, object);
    else
        reader->page->damage = "it draws a picture or form that is not in the file";
    return true;
}

static mz_pdf_ink gradient_ink(mz_pdf_reader *reader, qpdf_oh shading)
{
    return mz_pdf_picture_ink(reader, mz_pdf_key(reader->pdf, shading, "/ColorSpace"));
}

static bool choose_pattern(mz_pdf_reader *reader, mz_pdf_ink *ink, const mz_pdf_operation *choice)
{
    qpdf_oh pattern = mz_pdf_resource(reader, "/Pattern", &choice->operands[choice->count - 1]);
    /* A tile with no colours of its own is given them here. */
    ink->color = choice->count == 4 ? "RGB" : NULL;
    if (!qpdf_oh_is_stream(reader->pdf, pattern)) {
        ink->color = gradient_ink(reader, mz_pdf_key(reader->pdf, pattern, "/Shading")).color;
        return true;
    }
    /* A tile is read for its lines, type and colours. It reaches only as far as what it fills. */
    return read_form(reader, pattern, reader->base, MZ_PDF_NOWHERE);
}

static bool use_resource(mz_pdf_reader *reader, const mz_pdf_operation *operation)
{
    const mz_pdf_token *name = &operation->operands[0];
    switch (operation->code) {
    case MZ_PDF_CODE('g', 's', 0):
        return set_parameters(reader, mz_pdf_resource(reader, "/ExtGState", name));
    case MZ_PDF_CODE('D', 'o', 0):
        return paint_object(reader, mz_pdf_resource(reader, "/XObject", name));
    case MZ_PDF_CODE('s', 'c', 'n'):
        return choose_pattern(reader, &reader->state.fill, operation);
    case MZ_PDF_CODE('S', 'C', 'N'):
        return choose_pattern(reader, &reader->state.stroke, operation);
    case MZ_PDF_CODE('s', 'h', 0): {
        mz_pdf_ink ink = gradient_ink(reader, mz_pdf_resource(reader, "/Shading", name));
        mz_pdf_paint(reader, &ink, reader->state.clip, &reader->page->art);
        return true;
    }
    case MZ_PDF_CODE('I', 'D', 0):
        paint_inline_image(reader, operation);
        return true;
    default:
        mz_pdf_operate_color(reader, operation);
        return mz_pdf_operate_text(reader, operation);
    }
}

static bool operate(mz_pdf_reader *reader, const mz_pdf_operation *operation)
{
    int count = operation->count;
    if (count > 0 && (operation->operands[0].kind == MZ_PDF_NAME ||
                      operation->operands[count - 1].kind == MZ_PDF_NAME)) {
        qpdf_oh mark = mz_pdf_mark(reader->pdf);
        bool ok = use_resource(reader, operation);
        mz_pdf_release_since(reader->pdf, mark);
        return ok;
    }
    switch (operation->code) {
    case 'q':
        return save(reader);
    case 'Q':
        if (reader->saved_count > reader->saved_floor)
            reader->state = reader->saved[--reader->saved_count];
        return true;
    case MZ_PDF_CODE('c', 'm', 0):
        if (count == 6)
            reader->state.matrix =
                mz_pdf_multiply(mz_pdf_matrix_operand(operation), reader->state.matrix);
        return true;
    default:
        mz_pdf_operate_path(reader, operation);
        mz_pdf_operate_color(reader, operation);
        return mz_pdf_operate_text(reader, operation);
    }
}

static bool read_content(mz_pdf_reader *reader, const unsigned char *content, size_t length)
{
    if (length == 0)
        return true;
    reader->budget -= (double)length;
    mz_pdf_bytes left = {content, content + length};
    mz_pdf_operation operation;
    for (size_t done = 0; !reader->page->damage && mz_pdf_next_operation(&left, &operation);
         done++) {
        if (reader->budget < 0) {
            reader->page->damage = "it unpacks to far more drawing than a printer can take";
        } else if ((done % 4096 == 0 && mz_interrupted(reader->context)) ||
                   !operate(reader, &operation)) {
            return false;
        }
    }
    return true;
}
// NOLINTEND(misc-no-recursion)

bool mz_pdf_read_page(mz_pdf_reader *reader, mz_pdf_page *page, mz_pdf_matrix matrix,
                      qpdf_oh resources, const unsigned char *content, size_t length)
{
    page->text = page->art = MZ_PDF_NOWHERE;
    page->thinnest_line = page->smallest_type = page->lightest_tint = page->lowest_ppi = INFINITY;
    reader->page = page;
    reader->resources = resources;
    reader->base = matrix;
    reader->text = reader->line = MZ_PDF_IDENTITY;
    reader->saved_count = 0;
    reader->state = (mz_pdf_state){
        .matrix = matrix,
        .clip = {0, 0, page->width, page->height},
        .fill.tint = 1,
        .stroke.tint = 1,
        .line_width = 1,
        .butt_caps = true,
        .stretch = 1,
    };
    mz_pdf_clear_path(reader);
    if (reader->font_count > 200)
        mz_pdf_free_fonts(reader); /* the search for a font is linear */
    return read_content(reader, content, length);
}

void mz_pdf_reader_release(mz_pdf_reader *reader)
{
    mz_pdf_free_fonts(reader);
    free(reader->fonts);
    free(reader->saved);
}
