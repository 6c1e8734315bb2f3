#include "text.h"

#include "clips.h"
#include "forms.h"
#include "inks.h"

#include <stdlib.h>

/* Font files are not read. A letter is taken to fill its advance, between these heights in ems. */
static const double LETTER_BOTTOM = -0.1, LETTER_TOP = 0.68;

enum { MOST_FONTS = 10000, LAST_CODE = 65535, DRAWN_CODES = 256 };

/* How letters are painted, in the low bits of the text mode. The next bit makes them clip. */
enum { FILLED, STROKED, BOTH, UNPAINTED, CLIPPING };

typedef struct mz_pdf_span {
    int first, last;
    double width; /* in ems */
} mz_pdf_span;

typedef struct mz_pdf_font {
    int id; /* of its object; 0 if it is written in place */
    char name[64];
    bool embedded, drawn, two_bytes, guessed;
    double usual_width;
    size_t first_span, span_count; /* in the file's spans */
    size_t first_glyph; /* in the file's glyphs, where a drawn font has one for each code */
} mz_pdf_font;

static bool may_go_on(const mz_pdf_file *file)
{
    return file->budget > 0 && !file->failed;
}

static void add_span(mz_pdf_file *file, double first, double last, double width)
{
    file->budget -= 100;
    if (first >= 0 && first <= last && last <= LAST_CODE)
        file->failed |=
            !MZ_APPEND(file->context, &file->spans, (mz_pdf_span){(int)first, (int)last, width});
}

static void add_widths(mz_pdf_file *file, double first, qpdf_oh widths, double unit)
{
    for (int i = 0; i < mz_pdf_length(file->pdf, widths) && may_go_on(file); i++) {
        qpdf_oh width = mz_pdf_item(file->pdf, widths, i);
        add_span(file, first + i, first + i, mz_pdf_number(file->pdf, width, 0) * unit);
        qpdf_oh_release(file->pdf, width);
    }
}

/* A composite font lists `first [width ...]` and `first last width`. */
static void add_composite_widths(mz_pdf_file *file, qpdf_oh list)
{
    qpdf_data pdf = file->pdf;
    for (int at = 0; at + 1 < mz_pdf_length(pdf, list) && may_go_on(file); at += 2) {
        double first = mz_pdf_number(pdf, mz_pdf_item(pdf, list, at), -1);
        qpdf_oh second = mz_pdf_item(pdf, list, at + 1);
        if (qpdf_oh_is_array(pdf, second)) {
            add_widths(file, first, second, 0.001);
        } else {
            double width = mz_pdf_number(pdf, mz_pdf_item(pdf, list, ++at + 1), 0);
            add_span(file, first, mz_pdf_number(pdf, second, -1), width * 0.001);
        }
    }
}

static int compare_spans(const void *first, const void *second)
{
    return ((const mz_pdf_span *)first)->first - ((const mz_pdf_span *)second)->first;
}

static void load_font(mz_pdf_file *file, mz_pdf_font *f, qpdf_oh object)
{
    qpdf_data pdf = file->pdf;
    const char *name = mz_pdf_name(pdf, mz_pdf_key(pdf, object, "/BaseFont"));
    mz_pdf_quote(f->name, sizeof f->name, name[0] && name[1] ? name + 1 : "with no name");
    f->drawn = mz_pdf_key_is(pdf, object, "/Subtype", "/Type3");
    f->two_bytes = mz_pdf_key_is(pdf, object, "/Subtype", "/Type0");
    qpdf_oh face =
        f->two_bytes ? mz_pdf_item(pdf, mz_pdf_key(pdf, object, "/DescendantFonts"), 0) : object;
    qpdf_oh descriptor = mz_pdf_key(pdf, face, "/FontDescriptor");
    f->embedded = f->drawn || qpdf_oh_is_stream(pdf, mz_pdf_key(pdf, descriptor, "/FontFile")) ||
                  qpdf_oh_is_stream(pdf, mz_pdf_key(pdf, descriptor, "/FontFile2")) ||
                  qpdf_oh_is_stream(pdf, mz_pdf_key(pdf, descriptor, "/FontFile3"));
    f->first_span = file->spans.count;
    if (f->two_bytes) {
        f->guessed = !mz_pdf_key_is(pdf, object, "/Encoding", "/Identity-H");
        f->usual_width = mz_pdf_number_key(pdf, face, "/DW", 1000) * 0.001;
        add_composite_widths(file, mz_pdf_key(pdf, face, "/W"));
    } else {
        double unit =
            mz_pdf_number(pdf, mz_pdf_item(pdf, mz_pdf_key(pdf, face, "/FontMatrix"), 0), 0.001);
        add_widths(file, mz_pdf_number_key(pdf, face, "/FirstChar", 0),
                   mz_pdf_key(pdf, face, "/Widths"), unit);
        f->guessed = file->spans.count == f->first_span;
        f->usual_width = f->guessed ? 0.25 : 0; /* too narrow, so as to report no false fault */
    }
    f->span_count = file->spans.count - f->first_span;
    if (f->span_count > 0)
        qsort(&file->spans.items[f->first_span], f->span_count, sizeof(mz_pdf_span), compare_spans);
}

/* Reads the glyphs of a Type 3 font. Its encoding lists a code, and then the names from there on.
 */
static void load_glyphs(const mz_pdf_reader *reader, qpdf_oh font, size_t first)
{
    mz_pdf_file *file = reader->file;
    qpdf_data pdf = file->pdf;
    qpdf_oh list = mz_pdf_key(pdf, mz_pdf_key(pdf, font, "/Encoding"), "/Differences");
    qpdf_oh procedures = mz_pdf_key(pdf, font, "/CharProcs");
    double code = 0;
    file->budget -= DRAWN_CODES * sizeof(mz_pdf_glyph);
    for (int i = 0; i < mz_pdf_length(pdf, list) && may_go_on(file) && !reader->page->damage; i++) {
        qpdf_oh mark = mz_pdf_mark(pdf), item = mz_pdf_item(pdf, list, i);
        file->budget -= 100;
        if (qpdf_oh_is_name(pdf, item)) {
            qpdf_oh procedure = mz_pdf_key(pdf, procedures, mz_pdf_name(pdf, item));
            if (code >= 0 && code < DRAWN_CODES && qpdf_oh_is_stream(pdf, procedure)) {
                mz_pdf_glyph glyph = mz_pdf_read_glyph(reader, font, procedure);
                file->glyphs.items[first + (size_t)code] = glyph;
            }
            code++;
        } else {
            code = mz_pdf_number(pdf, item, code);
        }
        mz_pdf_release_since(pdf, mark);
    }
}

void mz_pdf_choose_font(mz_pdf_reader *reader, qpdf_oh object)
{
    mz_pdf_file *file = reader->file;
    int id = qpdf_oh_get_object_id(file->pdf, object);
    file->budget -= (double)file->fonts.count / 10;
    for (size_t i = 0; id != 0 && i < file->fonts.count; i++) {
        if (file->fonts.items[i].id == id) {
            reader->state.font = i + 1;
            return;
        }
    }
    if (file->fonts.count == MOST_FONTS) {
        reader->page->damage = "it uses more than 10,000 fonts";
        return;
    }
    mz_pdf_font added = {.id = id, .first_glyph = file->glyphs.count};
    load_font(file, &added, object);
    for (int code = 0; added.drawn && code < DRAWN_CODES && !file->failed; code++)
        file->failed = !MZ_APPEND(file->context, &file->glyphs,
                                  (mz_pdf_glyph){MZ_EMPTY_BOX, MZ_PDF_NO_TRAITS});
    file->failed |= !MZ_APPEND(file->context, &file->fonts, added);
    reader->state.font = file->fonts.count;
    /* The font is listed first, so that a glyph which uses it does not load it again. */
    if (added.drawn)
        load_glyphs(reader, object, added.first_glyph);
}

static int find_span(const void *code, const void *item)
{
    const mz_pdf_span *range = item;
    return *(const int *)code < range->first ? -1 : *(const int *)code > range->last;
}

static double width_of(const mz_pdf_file *file, const mz_pdf_font *f, int code)
{
    const mz_pdf_span *found = f->span_count == 0
                                   ? NULL
                                   : bsearch(&code, &file->spans.items[f->first_span],
                                             f->span_count, sizeof(mz_pdf_span), find_span);
    return found ? found->width : f->usual_width;
}

static void advance(mz_pdf_matrix *matrix, double across, double down)
{
    *matrix = mz_pdf_multiply((mz_pdf_matrix){1, 0, 0, 1, across, down}, *matrix);
}

static void paint_glyph(mz_pdf_reader *reader, const mz_pdf_glyph *glyph, double size)
{
    const mz_pdf_ink *ink = &reader->state.fill;
    mz_pdf_traits traits = glyph->traits;
    traits.lowest_ppi /= size;
    traits.highest_ppi /= size;
    traits.borrowed = false;
    if (glyph->traits.borrowed)
        mz_pdf_add_traits(&traits, &ink->traits);
    mz_pdf_paint(reader, &traits, ink->translucent);
}

static void paint_outline(mz_pdf_reader *reader, int mode, double size)
{
    const mz_pdf_state *state = &reader->state;
    mz_pdf_traits *found = &reader->page->traits;
    found->smallest_type = fmin(found->smallest_type, size);
    if (mode == FILLED || mode == BOTH)
        mz_pdf_paint(reader, &state->fill.traits, state->fill.translucent);
    if (mode == STROKED || mode == BOTH)
        mz_pdf_paint(reader, &state->stroke.traits, state->stroke.translucent);
    /* Round a filled letter a thin stroke only makes it bolder. */
    if (mode == STROKED && state->stroke.traits.inked)
        found->thinnest_line =
            fmin(found->thinnest_line, state->line_width * mz_pdf_least_scale(&state->matrix));
}

/* White letters count as any others: they are meant to be read against what lies beneath. */
static void paint_letter(mz_pdf_reader *reader, const mz_pdf_glyph *glyph, double width)
{
    const mz_pdf_state *state = &reader->state;
    const mz_pdf_source *source = reader->file->source;
    mz_pdf_page *page = reader->page;
    mz_box own = glyph ? glyph->box : (mz_box){0, LETTER_BOTTOM, width, LETTER_TOP};
    if (state->text_mode == UNPAINTED || (glyph && mz_pdf_is_empty(own)))
        return;
    mz_pdf_matrix ems = {state->size * state->stretch, 0, 0, state->size, 0, state->rise};
    ems = mz_pdf_multiply(mz_pdf_multiply(ems, reader->text), state->matrix);
    mz_box box = mz_pdf_bound(&ems, (double[]){own.left, own.top, own.right, own.bottom});
    if (state->text_mode & CLIPPING && !glyph)
        mz_pdf_include_box(&reader->text_clip, box);
    if (!mz_pdf_shows(reader, box, NULL))
        return;
    /* The height square to the baseline, which slanting and condensing leave alone. */
    double size = mz_pdf_area_scale(&ems) / hypot(ems.a, ems.b);
    if (glyph)
        paint_glyph(reader, glyph, size);
    else
        paint_outline(reader, state->text_mode & ~CLIPPING, size);
    box = mz_pdf_intersect(box, state->clip.box);
    mz_pdf_include_box(&page->text, box);
    for (int i = 0; i < source->zone_count; i++)
        page->text_in_zone[i] |= !mz_pdf_is_empty(mz_pdf_intersect(box, source->zones[i]));
}

static void show(mz_pdf_reader *reader, mz_pdf_token string)
{
    const mz_pdf_state *state = &reader->state;
    mz_pdf_page *page = reader->page;
    if (state->font == 0) {
        page->damage = "it has text with no font";
        return;
    }
    const mz_pdf_font *f = &reader->file->fonts.items[state->font - 1];
    for (int code; (code = mz_pdf_next_byte(&string)) >= 0;) {
        code = f->two_bytes ? code << 8 | (mz_pdf_next_byte(&string) & 255) : code;
        double width = width_of(reader->file, f, code);
        bool space = !f->two_bytes && code == ' ';
        if (f->drawn)
            paint_letter(reader, &reader->file->glyphs.items[f->first_glyph + code], width);
        else if (!space)
            paint_letter(reader, NULL, width);
        double gap = state->letter_space + (space ? state->word_space : 0);
        advance(&reader->text, (width * state->size + gap) * state->stretch, 0);
        reader->file->budget -= 4;
    }
    page->drawn_font |= f->drawn;
    page->guessed_width |= f->guessed;
    if (!f->embedded)
        memcpy(page->loose_font, f->name, sizeof page->loose_font);
}

static void show_spaced(mz_pdf_reader *reader, mz_pdf_bytes items)
{
    for (mz_pdf_token item; (item = mz_pdf_next_token(&items)).kind != MZ_PDF_END;) {
        if (item.kind == MZ_PDF_NUMBER)
            advance(&reader->text, -item.number / 1000 * reader->state.size * reader->state.stretch,
                    0);
        else
            show(reader, item);
    }
}

static void next_line(mz_pdf_reader *reader, double across, double down)
{
    advance(&reader->line, across, down);
    reader->text = reader->line;
}

void mz_pdf_operate_text(mz_pdf_reader *reader, const mz_pdf_operation *operation)
{
    mz_pdf_state *state = &reader->state;
    double first = mz_pdf_operand(operation, 0), second = mz_pdf_operand(operation, 1);
    mz_pdf_token last = operation->count ? operation->operands[operation->count - 1]
                                         : (mz_pdf_token){MZ_PDF_END, operation->text, 0};
    uint32_t code = operation->code;
    if (mz_pdf_is(code, "BT")) {
        reader->text = reader->line = MZ_PDF_IDENTITY;
    } else if (mz_pdf_is(code, "ET") && !mz_pdf_is_empty(reader->text_clip)) {
        state->clip.box = mz_pdf_intersect(state->clip.box, reader->text_clip);
        reader->text_clip = MZ_EMPTY_BOX;
    } else if (mz_pdf_is(code, "Tm")) {
        reader->text = reader->line = mz_pdf_matrix_operand(operation);
    } else if (mz_pdf_is(code, "Tf") && operation->count >= 2) {
        state->size = second;
        mz_pdf_choose_font(reader, mz_pdf_look_up(reader, "/Font", &operation->operands[0]));
    } else if (mz_pdf_is(code, "Tc")) {
        state->letter_space = first;
    } else if (mz_pdf_is(code, "Tw")) {
        state->word_space = first;
    } else if (mz_pdf_is(code, "Tz")) {
        state->stretch = first / 100;
    } else if (mz_pdf_is(code, "TL")) {
        state->leading = first;
    } else if (mz_pdf_is(code, "Ts")) {
        state->rise = first;
    } else if (mz_pdf_is(code, "Tr")) {
        state->text_mode = first >= 0 && first <= 7 ? (int)first : 0;
    } else if (mz_pdf_is(code, "Td")) {
        next_line(reader, first, second);
    } else if (mz_pdf_is(code, "TD")) {
        state->leading = -second;
        next_line(reader, first, second);
    } else if (mz_pdf_is(code, "\"")) {
        state->word_space = first;
        state->letter_space = second;
    }
    bool shows_next_line = mz_pdf_is(code, "'") || mz_pdf_is(code, "\"");
    if (shows_next_line || mz_pdf_is(code, "T*"))
        next_line(reader, 0, -state->leading);
    if (shows_next_line || mz_pdf_is(code, "Tj"))
        show(reader, last);
    else if (mz_pdf_is(code, "TJ") && last.kind == MZ_PDF_ARRAY)
        show_spaced(reader, last.text);
}
