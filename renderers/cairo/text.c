/* Pango shapes the text and breaks its lines. They are placed here, so that a line is as tall in
 * one font as in another, and so that accents and overhangs count as part of the block. */
#include "fonts.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#define EM (MZ_LAYOUT_SIZE * PANGO_SCALE)

static const double CAPITAL_HEIGHT = 0.7; /* near enough in most fonts to centre a line by */
static const double OVERHANG = 0.3;       /* the most that ink is expected to pass its advance */
static const double SLACK = 1 + 1e-9;     /* a text fits in the box that it was measured to need */

/* Lengths in a block are in ems. */
typedef struct line {
    PangoLayoutLine *glyphs;
    double left, width, baseline;
} line;

typedef struct mz_text_block {
    PangoLayout *layout;
    line *lines;
    size_t count, capacity;
    double width, height;
    double line_height;
    mz_alignment align;
    double cosine, sine;
    double length;         /* in points, of the longest line that the frame has room for */
    double span;           /* the width in which lines are aligned */
    cairo_matrix_t matrix; /* from ems to the page */
} block;

static bool stack_lines(mz_context *context, block *b)
{
    b->count = (size_t)pango_layout_get_line_count(b->layout);
    if (!mz_reserve(context, &b->lines, &b->capacity, b->count, sizeof *b->lines))
        return false;
    double above = (b->line_height + CAPITAL_HEIGHT) / 2, below = b->line_height - above;
    double floor = 0, ink_floor = 0;
    line *next = b->lines;
    b->width = 0;
    for (GSList *item = pango_layout_get_lines_readonly(b->layout); item; item = item->next) {
        PangoRectangle ink, advance;
        pango_layout_line_get_extents(item->data, &ink, &advance);
        double left = fmin(0, ink.x) / EM, right = fmax(advance.width, ink.x + ink.width) / EM;
        double baseline = fmax(floor + above, ink_floor - (double)ink.y / EM);
        *next++ = (line){item->data, left, right - left, baseline};
        floor = baseline + below;
        ink_floor = baseline + (double)(ink.y + ink.height) / EM;
        b->width = fmax(b->width, right - left);
    }
    b->height = fmax(floor, ink_floor);
    return true;
}

static bool break_lines(mz_context *context, block *b, const mz_text_frame *frame, double ems)
{
    if (!frame->wrap)
        return stack_lines(context, b);

    /* Text that has never been wrapped, and need not be, is not shaped again. */
    if (pango_layout_get_width(b->layout) < 0 && b->count > 0 && b->width <= ems * SLACK)
        return stack_lines(context, b);
    pango_layout_set_width(b->layout, (int)ceil(ems * EM));
    if (!stack_lines(context, b))
        return false;
    if (b->width > ems * SLACK && b->width < ems + OVERHANG && ems > 1) {
        pango_layout_set_width(b->layout, (int)((ems - OVERHANG) * EM));
        return stack_lines(context, b);
    }
    return true;
}

/* The largest size at which the lines, as they are now broken, stay in the frame. */
static double largest_size(const block *b, const mz_text_frame *frame)
{
    if (frame->max_lines > 0 && b->count > (size_t)frame->max_lines)
        return 0;
    double wide = b->width * fabs(b->cosine) + b->height * fabs(b->sine);
    double tall = b->width * fabs(b->sine) + b->height * fabs(b->cosine);
    return fmin(wide > 0 ? frame->width / wide : INFINITY,
                tall > 0 ? frame->height / tall : INFINITY);
}

static bool try_size(mz_context *context, mz_text *text, const mz_text_frame *frame, double size)
{
    block *b = text->block;
    /* At a slant, a block of several lines may fit only if they are shorter than one could be. */
    int tries = frame->wrap && b->sine != 0 && b->cosine != 0 ? 8 : 1;
    text->size = size;
    text->fits = false;
    for (int i = 0; i < tries && !text->fits; i++) {
        double ems = fmin(b->length / size, 30000) * (1 - 0.1 * i);
        if (!break_lines(context, b, frame, ems) || mz_interrupted(context))
            return false;
        text->fits = largest_size(b, frame) * SLACK >= size;
    }

    return true;
}

/* Finds the largest size that fits, between one that does and one that does not. */
static bool bisect_size(mz_context *context, mz_text *text, const mz_text_frame *frame, double low,
                        double high)
{
    while (high > low * 1.005) {
        double middle = sqrt(low * high);
        if (!try_size(context, text, frame, middle))
            return false;
        *(text->fits ? &low : &high) = middle;
    }
    return try_size(context, text, frame, low);
}

static bool try_beginning(mz_context *context, mz_text *text, const mz_text_frame *frame,
                          const char *words, long characters)
{
    char *kept = g_strchomp(g_utf8_substring(words, 0, characters));
    char *cut = g_strconcat(kept, "…", NULL);
    pango_layout_set_text(text->block->layout, cut, -1);
    if (pango_layout_get_unknown_glyphs_count(text->block->layout) > 0) {
        memset(cut + strlen(kept), '.', strlen("…"));
        pango_layout_set_text(text->block->layout, cut, -1);
    }
    g_free(cut);
    g_free(kept);
    text->block->count = 0;
    return try_size(context, text, frame, frame->min_size);
}

static bool cut_short(mz_context *context, mz_text *text, const mz_text_frame *frame,
                      const char *words)
{
    long low = 0, high = g_utf8_strlen(words, -1);
    while (high - low > 1) {
        long middle = (low + high) / 2;
        if (!try_beginning(context, text, frame, words, middle))
            return false;
        *(text->fits ? &low : &high) = middle;
    }
    return try_beginning(context, text, frame, words, low);
}

static bool shrink(mz_context *context, mz_text *text, const mz_text_frame *frame,
                   const char *words, double size)
{
    block *b = text->block;
    if (!stack_lines(context, b))
        return false;
    double unwrapped = fmin(size, largest_size(b, frame));
    bool wraps = frame->wrap && (size_t)frame->max_lines != b->count;
    if (unwrapped * SLACK >= size || (!wraps && unwrapped >= frame->min_size)) {
        text->size = unwrapped * SLACK >= size ? size : unwrapped;
        text->fits = true;
        return true;
    }
    if (!try_size(context, text, frame, size))
        return false;
    if (text->fits)
        return true;
    if (!try_size(context, text, frame, frame->min_size))
        return false;
    if (text->fits)
        return bisect_size(context, text, frame, frame->min_size, size);
    /* Only now, at the smallest size, may a word be broken. */
    pango_layout_set_wrap(b->layout, PANGO_WRAP_WORD_CHAR);
    return try_size(context, text, frame, frame->min_size) &&
           (text->fits || !frame->ellipsis || cut_short(context, text, frame, words));
}

/* Finds the shortest length at which the text takes no more lines than it does now. */
static bool balance(mz_context *context, mz_text *text, const mz_text_frame *frame)
{
    block *b = text->block;
    size_t count = b->count;
    int low = 0, high = pango_layout_get_width(b->layout);
    if (high < 0 || count == 1 || !text->fits)
        return true;
    while (high - low > EM / 4) {
        int middle = low + (high - low) / 2;
        pango_layout_set_width(b->layout, middle);
        if (!stack_lines(context, b) || mz_interrupted(context))
            return false;
        /* A word that is too long for its line sticks out, and adds no line. */
        bool good = b->count == count && b->width < (double)middle / EM + OVERHANG &&
                    largest_size(b, frame) * SLACK >= text->size;
        *(good ? &high : &low) = middle;
    }
    pango_layout_set_width(b->layout, high);
    return stack_lines(context, b);
}

/* Where a line's ink and advance begin, within the span. */
static double indent(const block *b, const line *item)
{
    bool backward = pango_layout_line_get_resolved_direction(item->glyphs) == PANGO_DIRECTION_RTL;
    bool right = b->align == MZ_RIGHT || (b->align != MZ_LEFT && (b->align == MZ_END) != backward);
    return (b->span - item->width) * (b->align == MZ_CENTER ? 0.5 : right);
}

/* Text at a slant is centred; otherwise it is aligned in the frame as the reader turns it. */
static void place(mz_text *text, const mz_text_frame *frame)
{
    block *b = text->block;
    double room = b->height;
    b->span = b->width;
    if (b->sine == 0 || b->cosine == 0) {
        b->span = b->length / text->size;
        room = (b->sine == 0 ? frame->height : frame->width) / text->size;
    }
    cairo_matrix_init(&b->matrix, b->cosine, b->sine, -b->sine, b->cosine,
                      frame->x + frame->width / 2, frame->y + frame->height / 2);
    cairo_matrix_scale(&b->matrix, text->size, text->size);
    cairo_matrix_translate(&b->matrix, -b->span / 2, (room - b->height) * frame->valign - room / 2);

    double left = INFINITY, right = -INFINITY;
    for (size_t i = 0; i < b->count; i++) {
        left = fmin(left, indent(b, &b->lines[i]));
        right = fmax(right, indent(b, &b->lines[i]) + b->lines[i].width);
    }
    double x = (left + right) / 2, y = b->height / 2;
    cairo_matrix_transform_point(&b->matrix, &x, &y);
    text->width = ((right - left) * fabs(b->cosine) + b->height * fabs(b->sine)) * text->size;
    text->height = ((right - left) * fabs(b->sine) + b->height * fabs(b->cosine)) * text->size;
    text->x = x - text->width / 2;
    text->y = y - text->height / 2;
    text->lines = (int)b->count;
}

static mz_text *new_text(mz_context *context, mz_fonts *fonts, const char *words,
                         const mz_text_style *style)
{
    mz_text *text = mz_allocate(context, 1, sizeof *text);
    if (!text || !(text->block = mz_allocate(context, 1, sizeof *text->block)) ||
        !(text->block->layout = mz_fonts_layout(context, fonts, words, style))) {
        mz_text_free(text);
        return NULL;
    }
    text->block->line_height = style->line_height > 0 ? style->line_height : 1.2;
    text->block->align = style->align;
    return text;
}

mz_text *mz_text_fit(mz_context *context, mz_fonts *fonts, const char *words,
                     const mz_text_style *style, const mz_text_frame *frame)
{
    mz_text *text = new_text(context, fonts, words, style);
    if (!text)
        return NULL;
    block *b = text->block;
    b->cosine = cos(frame->angle * M_PI / 180);
    b->sine = sin(frame->angle * M_PI / 180);
    if (fmod(frame->angle, 90) == 0) {
        b->cosine = round(b->cosine);
        b->sine = round(b->sine);
    }
    b->length = fmin(b->cosine != 0 ? frame->width / fabs(b->cosine) : INFINITY,
                     b->sine != 0 ? frame->height / fabs(b->sine) : INFINITY);
    if (!shrink(context, text, frame, words, style->size) ||
        (frame->balance && !balance(context, text, frame))) {
        mz_text_free(text);
        return NULL;
    }
    place(text, frame);
    return text;
}

void mz_text_draw(const mz_text *text, cairo_t *cairo, bool outline)
{
    const block *b = text->block;
    cairo_save(cairo);
    cairo_transform(cairo, &b->matrix);
    cairo_scale(cairo, 1.0 / MZ_LAYOUT_SIZE, 1.0 / MZ_LAYOUT_SIZE);
    for (const line *item = b->lines; item < b->lines + b->count; item++) {
        cairo_move_to(cairo, (indent(b, item) - item->left) * MZ_LAYOUT_SIZE,
                      item->baseline * MZ_LAYOUT_SIZE);
        if (outline) {
            pango_cairo_layout_line_path(cairo, item->glyphs);
        } else {
            pango_cairo_show_layout_line(cairo, item->glyphs);
            cairo_new_path(cairo);
        }
    }
    cairo_restore(cairo);
}

bool mz_text_path(mz_context *context, mz_fonts *fonts, cairo_t *cairo, const char *words,
                  const mz_text_style *style)
{
    mz_text *text = new_text(context, fonts, words, style);
    bool stacked = text && stack_lines(context, text->block);
    if (stacked) {
        text->block->span = text->block->width;
        cairo_matrix_init_scale(&text->block->matrix, style->size, style->size);
        mz_text_draw(text, cairo, true);
    }
    mz_text_free(text);
    return stacked;
}

void mz_text_free(mz_text *text)
{
    if (text && text->block) {
        g_clear_object(&text->block->layout);
        free(text->block->lines);
        free(text->block);
    }
    free(text);
}
