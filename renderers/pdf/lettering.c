/* Text: its fonts, its size, and where its letters fall. */
#include "reader.h"

#include <stdio.h>
#include <stdlib.h>

/* Outlines are not read. A letter is taken to fill its advance, between these heights in ems. */
static const double LETTER_BOTTOM = -0.1, LETTER_TOP = 0.68;

enum { MOST_FONTS = 10000, LAST_CODE = 65535 };

typedef struct span {
    int first, last;
    double width; /* in ems */
} span;

typedef struct mz_pdf_font {
    int id; /* of its object; 0 if it is written in place */
    char name[64];
    bool embedded, drawn, two_bytes, guessed;
    double usual_width;
    span *spans;
    size_t count, capacity;
} font;

static bool add_span(mz_pdf_reader *reader, font *f, double first, double last, double width)
{
    reader->budget -= 100;
    if (!(first >= 0 && first <= last && last <= LAST_CODE))
        return true;
    if (!mz_reserve(reader->context, &f->spans, &f->capacity, f->count + 1, sizeof *f->spans))
        return false;
    f->spans[f->count++] = (span){(int)first, (int)last, width};
    return true;
}

static bool add_widths(mz_pdf_reader *reader, font *f, double first, qpdf_oh widths, double unit)
{
    for (int i = 0; i < mz_pdf_length(reader->pdf, widths) && reader->budget > 0; i++) {
        qpdf_oh width = mz_pdf_item(reader->pdf, widths, i);
        if (!add_span(reader, f, first + i, first + i,
                      mz_pdf_number(reader->pdf, width, 0) * unit)) {
            return false;
        }
        qpdf_oh_release(reader->pdf, width);
    }
    return true;
}

/* A composite font lists `first [width ...]` and `first last width`. */
static bool add_composite_widths(mz_pdf_reader *reader, font *f, qpdf_oh list)
{
    qpdf_data pdf = reader->pdf;
    bool ok = true;
    for (int at = 0; ok && at + 1 < mz_pdf_length(pdf, list) && reader->budget > 0; at += 2) {
        double first = mz_pdf_number(pdf, mz_pdf_item(pdf, list, at), -1);
        qpdf_oh second = mz_pdf_item(pdf, list, at + 1);
        if (qpdf_oh_is_array(pdf, second)) {
            ok = add_widths(reader, f, first, second, 0.001);
        } else {
            double width = mz_pdf_number(pdf, mz_pdf_item(pdf, list, ++at + 1), 0);
            ok = add_span(reader, f, first, mz_pdf_number(pdf, second, -1), width * 0.001);
        }
    }
    return ok;
}

static int compare_spans(const void *first, const void *second)
{
    return ((const span *)first)->first - ((const span *)second)->first;
}

static bool load_font(mz_pdf_reader *reader, font *f, qpdf_oh object)
{
    qpdf_data pdf = reader->pdf;
    const char *name = mz_pdf_name(pdf, mz_pdf_key(pdf, object, "/BaseFont"));
    (void)snprintf(f->name, sizeof f->name, "%s", name[0] && name[1] ? name + 1 : "with no name");
    for (char *letter = f->name; *letter; letter++) {
        if (*letter < ' ' || *letter > '~')
            *letter = '?';
    }
    f->drawn = mz_pdf_key_is(pdf, object, "/Subtype", "/Type3");
    f->two_bytes = mz_pdf_key_is(pdf, object, "/Subtype", "/Type0");
    qpdf_oh face =
        f->two_bytes ? mz_pdf_item(pdf, mz_pdf_key(pdf, object, "/DescendantFonts"), 0) : object;
    qpdf_oh descriptor = mz_pdf_key(pdf, face, "/FontDescriptor");
    f->embedded = f->drawn || qpdf_oh_is_stream(pdf, mz_pdf_key(pdf, descriptor, "/FontFile")) ||
                  qpdf_oh_is_stream(pdf, mz_pdf_key(pdf, descriptor, "/FontFile2")) ||
                  qpdf_oh_is_stream(pdf, mz_pdf_key(pdf, descriptor, "/FontFile3"));
    bool ok;
    if (f->two_bytes) {
        f->guessed = !mz_pdf_key_is(pdf, object, "/Encoding", "/Identity-H");
        f->usual_width = mz_pdf_number_key(pdf, face, "/DW", 1000) * 0.001;
        ok = add_composite_widths(reader, f, mz_pdf_key(pdf, face, "/W"));
    } else {
        double unit =
            mz_pdf_number(pdf, mz_pdf_item(pdf, mz_pdf_key(pdf, face, "/FontMatrix"), 0), 0.001);
        ok = add_widths(reader, f, mz_pdf_number_key(pdf, face, "/FirstChar", 0),
                        mz_pdf_key(pdf, face, "/Widths"), unit);
        f->guessed = f->count == 0;
        f->usual_width = f->guessed ? 0.25 : 0; /* too narrow, so as to report no false fault */
    }
    if (f->count > 0)
        qsort(f->spans, f->count, sizeof *f->spans, compare_spans);
    return ok;
}

bool mz_pdf_choose_font(mz_pdf_reader *reader, qpdf_oh object)
{
    int id = qpdf_oh_get_object_id(reader->pdf, object);
    reader->budget -= (double)reader->font_count / 10;
    for (size_t i = 0; id != 0 && i < reader->font_count; i++) {
        if (reader->fonts[i].id == id) {
            reader->state.font = i + 1;
            return true;
        }
    }
    if (reader->font_count == MOST_FONTS) {
        reader->page->damage = "it uses more than 10,000 fonts";
        return true;
    }
    if (!mz_reserve(reader->context, &reader->fonts, &reader->font_capacity, reader->font_count + 1,
                    sizeof *reader->fonts)) {
        return false;
    }
    font *added = &reader->fonts[reader->font_count++];
    *added = (font){.id = id};
    reader->state.font = reader->font_count;
    return load_font(reader, added, object);
}

void mz_pdf_free_fonts(mz_pdf_reader *reader)
{
    for (size_t i = 0; i < reader->font_count; i++)
        free(reader->fonts[i].spans);
    reader->font_count = 0;
}

static int find_span(const void *code, const void *item)
{
    const span *range = item;
    return *(const int *)code < range->first ? -1 : *(const int *)code > range->last;
}

static void advance(mz_pdf_matrix *matrix, double across, double down)
{
    *matrix = mz_pdf_multiply((mz_pdf_matrix){1, 0, 0, 1, across, down}, *matrix);
}

static void paint_letter(mz_pdf_reader *reader, const font *f, double width)
{
    const mz_pdf_state *state = &reader->state;
    mz_pdf_page *page = reader->page;
    mz_pdf_matrix ems = {state->size * state->stretch, 0, 0, state->size, 0, state->rise};
    ems = mz_pdf_multiply(mz_pdf_multiply(ems, reader->text), state->matrix);
    mz_pdf_box box = mz_pdf_bound(&ems, (double[]){0, LETTER_BOTTOM, width, LETTER_TOP});
    int mode = state->text_mode & 3; /* fill, stroke, both or neither */
    if (mode == 3)
        return;
    mz_pdf_paint(reader, mode == 1 ? &state->stroke : &state->fill, box, &page->text);
    if (mode == 2)
        mz_pdf_paint(reader, &state->stroke, box, &page->text);
    box = mz_pdf_intersect(box, state->clip);
    for (int i = 0; i < reader->source->zone_count; i++)
        page->text_in_zone[i] |= !mz_pdf_is_empty(mz_pdf_intersect(box, reader->source->zones[i]));
    if (!f->drawn) {
        /* The height square to the baseline, which slanting and condensing leave alone. */
        double size = mz_pdf_area_scale(&ems) / hypot(ems.a, ems.b);
        page->smallest_type = fmin(page->smallest_type, size);
    }
}

static void show(mz_pdf_reader *reader, mz_pdf_token string)
{
    const mz_pdf_state *state = &reader->state;
    mz_pdf_page *page = reader->page;
    if (state->font == 0) {
        page->damage = "it has text with no font";
        return;
    }
    const font *f = &reader->fonts[state->font - 1];
    for (int code; (code = mz_pdf_next_byte(&string)) >= 0;) {
        code = f->two_bytes ? code << 8 | (mz_pdf_next_byte(&string) & 255) : code;
        const span *found =
            f->count ? bsearch(&code, f->spans, f->count, sizeof *f->spans, find_span) : NULL;
        double width = found ? found->width : f->usual_width;
        bool space = !f->two_bytes && code == ' ';
        if (!space)
            paint_letter(reader, f, width);
        double gap = state->letter_space + (space ? state->word_space : 0);
        advance(&reader->text, (width * state->size + gap) * state->stretch, 0);
        reader->budget -= 4;
    }
    page->drawn_font |= f->drawn;
    page->guessed_width |= f->guessed;
    if (!f->embedded)
        memcpy(page->loose_font, f->name, sizeof page->loose_font);
}

static void show_spaced(mz_pdf_reader *reader, mz_pdf_bytes items)
{
    for (mz_pdf_token item; (item = mz_pdf_next_token(&items)).kind != MZ_PDF_END;) {
        if (item.kind == MZ_PDF_NUMBER) {
            advance(&reader->text, -item.number / 1000 * reader->state.size * reader->state.stretch,
                    0);
        } else {
            show(reader, item);
        }
    }
}

static void next_line(mz_pdf_reader *reader, double across, double down)
{
    advance(&reader->line, across, down);
    reader->text = reader->line;
}

static bool set_font(mz_pdf_reader *reader, const mz_pdf_token *name, double size)
{
    reader->state.size = size;
    return mz_pdf_choose_font(reader, mz_pdf_resource(reader, "/Font", name));
}

bool mz_pdf_operate_text(mz_pdf_reader *reader, const mz_pdf_operation *operation)
{
    mz_pdf_state *state = &reader->state;
    double first = mz_pdf_operand(operation, 0), second = mz_pdf_operand(operation, 1);
    mz_pdf_token last = operation->count ? operation->operands[operation->count - 1]
                                         : (mz_pdf_token){MZ_PDF_END, operation->text, 0};
    switch (operation->code) {
    case MZ_PDF_CODE('B', 'T', 0):
        reader->text = reader->line = MZ_PDF_IDENTITY;
        break;
    case MZ_PDF_CODE('T', 'm', 0):
        reader->text = reader->line = mz_pdf_matrix_operand(operation);
        break;
    case MZ_PDF_CODE('T', 'f', 0):
        return operation->count < 2 || set_font(reader, &operation->operands[0], second);
    case MZ_PDF_CODE('T', 'c', 0):
        state->letter_space = first;
        break;
    case MZ_PDF_CODE('T', 'w', 0):
        state->word_space = first;
        break;
    case MZ_PDF_CODE('T', 'z', 0):
        state->stretch = first / 100;
        break;
    case MZ_PDF_CODE('T', 'L', 0):
        state->leading = first;
        break;
    case MZ_PDF_CODE('T', 's', 0):
        state->rise = first;
        break;
    case MZ_PDF_CODE('T', 'r', 0):
        state->text_mode = first >= 0 && first <= 7 ? (int)first : 0;
        break;
    case MZ_PDF_CODE('T', 'D', 0):
        state->leading = -second;
        next_line(reader, first, second);
        break;
    case MZ_PDF_CODE('T', 'd', 0):
        next_line(reader, first, second);
        break;
    case MZ_PDF_CODE('T', '*', 0):
        next_line(reader, 0, -state->leading);
        break;
    case '"':
        state->word_space = first;
        state->letter_space = second;
        /* fall through */
    case '\'':
        next_line(reader, 0, -state->leading);
        /* fall through */
    case MZ_PDF_CODE('T', 'j', 0):
        show(reader, last);
        break;
    case MZ_PDF_CODE('T', 'J', 0):
        if (last.kind == MZ_PDF_ARRAY)
            show_spaced(reader, last.text);
        break;
    default:
        break;
    }
    return true;
}
