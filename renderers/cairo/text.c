/* Pango shapes the text and breaks its lines. They are placed here, so that a line is as tall in
 * one font as in another, and so that accents and overhangs count as part of the block. */
#include "text.h"

#include "core/base/geometry.h"
#include "surfaces.h"

#include <string.h>

#define EM (MZ_LAYOUT_SIZE * PANGO_SCALE)

static const double CAPITAL_HEIGHT = 0.7; /* near enough in most fonts to centre a line by */
static const double OVERHANG = 0.3;       /* the most that ink is expected to pass its advance */
static const double SLACK = 1 + 1e-9;     /* a text fits in the box that it was measured to need */

/* Lengths in a block of lines are in ems. */
typedef struct text_line {
    PangoLayoutLine *glyphs;
    double left, width, baseline;
} text_line;

struct mz_text {
    PangoLayout *layout;
    bool own_layout; /* until then it is the fonts', and may not be changed */
    text_line *lines;
    int count;
    double width, height;
    double size, line_height;
    mz_alignment align;
    double span;           /* the width in which lines are aligned */
    cairo_matrix_t matrix; /* from ems to the page */
};

/* A search for the size and the line breaks at which a text fits its frame. */
typedef struct fitting {
    mz_context *context;
    mz_text *text;
    const mz_text_frame *frame;
    double cosine, sine;
    double length; /* in points, of the longest line that the frame has room for */
} fitting;

static void stack_lines(mz_text *text)
{
    text->count = pango_layout_get_line_count(text->layout);
    text_line *next = text->lines = g_renew(text_line, text->lines, text->count);
    double above = (text->line_height + CAPITAL_HEIGHT) / 2, below = text->line_height - above;
    double floor = 0, ink_floor = 0;
    text->width = 0;
    for (GSList *item = pango_layout_get_lines_readonly(text->layout); item; item = item->next) {
        PangoRectangle ink, advance;
        pango_layout_line_get_extents(item->data, &ink, &advance);
        double left = fmin(0, ink.x) / EM, right = fmax(advance.width, ink.x + ink.width) / EM;
        double baseline = fmax(floor + above, ink_floor - (double)ink.y / EM);
        *next++ = (text_line){item->data, left, right - left, baseline};
        floor = baseline + below;
        ink_floor = baseline + (double)(ink.y + ink.height) / EM;
        text->width = fmax(text->width, right - left);
    }
    text->height = fmax(floor, ink_floor);
}

static PangoLayout *layout_to_change(mz_text *text)
{
    if (!text->own_layout) {
        g_autoptr(PangoLayout) shared = text->layout;
        text->layout = pango_layout_copy(shared);
        text->own_layout = true;
    }
    return text->layout;
}

/* The width is in Pango's units. */
static void wrap_at(mz_text *text, int width)
{
    pango_layout_set_width(layout_to_change(text), width);
    stack_lines(text);
}

static void break_lines(mz_text *text, double ems)
{
    /* Text that has never been wrapped, and need not be, is not shaped again. */
    if (pango_layout_get_width(text->layout) < 0 && text->count > 0 && text->width <= ems * SLACK) {
        stack_lines(text);
        return;
    }
    wrap_at(text, (int)ceil(ems * EM));
    if (text->width > ems * SLACK && text->width < ems + OVERHANG && ems > 1)
        wrap_at(text, (int)((ems - OVERHANG) * EM));
}

/* The size of the upright box round a block that is turned as the frame asks. */
static mz_point turned_size(const fitting *job, double width, double height)
{
    return (mz_point){width * fabs(job->cosine) + height * fabs(job->sine),
                      width * fabs(job->sine) + height * fabs(job->cosine)};
}

/* The largest size at which the lines, as they are now broken, stay in the frame. */
static double largest_size(const fitting *job)
{
    if (job->frame->max_lines > 0 && job->text->count > job->frame->max_lines)
        return 0;
    mz_point block = turned_size(job, job->text->width, job->text->height);
    return fmin(block.x > 0 ? job->frame->width / block.x : INFINITY,
                block.y > 0 ? job->frame->height / block.y : INFINITY);
}

/* Sets the text at this size, and says whether it fits. */
static bool try_size(const fitting *job, double size)
{
    /* At a slant, a block of several lines may fit only if they are shorter than one could be. */
    int tries = job->frame->wrap && job->sine != 0 && job->cosine != 0 ? 8 : 1;
    job->text->size = size;
    for (int i = 0; i < tries; i++) {
        if (job->frame->wrap)
            break_lines(job->text, fmin(job->length / size, 30000) * (1 - 0.1 * i));
        else
            stack_lines(job->text);
        if (largest_size(job) * SLACK >= size)
            return true;
        if (mz_interrupted(job->context))
            break;
    }
    return false;
}

/* Finds the largest size that fits, between one that does and one that does not. */
static bool bisect_size(const fitting *job, double low, double high)
{
    while (high > low * 1.005 && !mz_interrupted(job->context)) {
        double middle = sqrt(low * high);
        *(try_size(job, middle) ? &low : &high) = middle;
    }
    return try_size(job, low);
}

static bool try_beginning(const fitting *job, const char *words, long characters)
{
    g_autofree char *kept = g_strchomp(g_utf8_substring(words, 0, characters));
    g_autofree char *cut = g_strconcat(kept, "…", NULL);
    pango_layout_set_text(layout_to_change(job->text), cut, -1);
    if (pango_layout_get_unknown_glyphs_count(job->text->layout) > 0) {
        memset(cut + strlen(kept), '.', strlen("…"));
        pango_layout_set_text(job->text->layout, cut, -1);
    }
    job->text->count = 0;
    return try_size(job, job->frame->min_size);
}

static bool cut_short(const fitting *job)
{
    g_autofree char *words = g_strdup(pango_layout_get_text(job->text->layout));
    long low = 0, high = g_utf8_strlen(words, -1);
    while (high - low > 1 && !mz_interrupted(job->context)) {
        long middle = (low + high) / 2;
        *(try_beginning(job, words, middle) ? &low : &high) = middle;
    }
    return try_beginning(job, words, low);
}

/* False if the text does not fit even at the smallest size. */
static bool shrink(const fitting *job)
{
    const mz_text_frame *frame = job->frame;
    double size = job->text->size, unwrapped = fmin(size, largest_size(job));
    if (unwrapped * SLACK >= size)
        return true;
    bool wraps = frame->wrap && frame->max_lines != job->text->count;
    if (!wraps && unwrapped >= frame->min_size) {
        job->text->size = unwrapped;
        return true;
    }
    if (try_size(job, size))
        return true;
    if (try_size(job, frame->min_size))
        return bisect_size(job, frame->min_size, size);

    /* Only now, at the smallest size, may a word be broken. */
    pango_layout_set_wrap(layout_to_change(job->text), PANGO_WRAP_WORD_CHAR);
    return try_size(job, frame->min_size) || (frame->ellipsis && cut_short(job));
}

/* Finds the shortest length at which the text takes no more lines than it does now. */
static void balance(const fitting *job)
{
    mz_text *text = job->text;
    int count = text->count, low = 0, high = pango_layout_get_width(text->layout);
    if (high < 0 || count == 1)
        return;
    while (high - low > EM / 4 && !mz_interrupted(job->context)) {
        int middle = low + (high - low) / 2;
        wrap_at(text, middle);
        /* A word that is too long for its line sticks out, and adds no line. */
        bool good = text->count == count && text->width < (double)middle / EM + OVERHANG &&
                    largest_size(job) * SLACK >= text->size;
        *(good ? &high : &low) = middle;
    }
    wrap_at(text, high);
}

/* Where a line's ink and advance begin, within the span. */
static double indent(const mz_text *text, const text_line *item)
{
    mz_alignment align = text->align;
    bool backward = pango_layout_line_get_resolved_direction(item->glyphs) == PANGO_DIRECTION_RTL;
    bool right = align == MZ_RIGHT || (align != MZ_LEFT && (align == MZ_END) != backward);
    return (text->span - item->width) * (align == MZ_CENTER ? 0.5 : right);
}

/* Text at a slant is centred; otherwise it is aligned in the frame as the reader turns it. Returns
 * the upright box around it. */
static cairo_rectangle_t place(const fitting *job)
{
    mz_text *text = job->text;
    const mz_text_frame *frame = job->frame;
    double room = text->height;
    text->span = text->width;
    if (job->sine == 0 || job->cosine == 0) {
        text->span = job->length / text->size;
        room = (job->sine == 0 ? frame->height : frame->width) / text->size;
    }
    cairo_matrix_init(&text->matrix, job->cosine, job->sine, -job->sine, job->cosine,
                      frame->x + frame->width / 2, frame->y + frame->height / 2);
    cairo_matrix_scale(&text->matrix, text->size, text->size);
    cairo_matrix_translate(&text->matrix, -text->span / 2,
                           (room - text->height) * frame->valign - room / 2);

    double left = INFINITY, right = -INFINITY;
    for (const text_line *item = text->lines; item < text->lines + text->count; item++) {
        left = fmin(left, indent(text, item));
        right = fmax(right, indent(text, item) + item->width);
    }
    double x = (left + right) / 2, y = text->height / 2;
    cairo_matrix_transform_point(&text->matrix, &x, &y);
    mz_point block = mz_times(turned_size(job, right - left, text->height), text->size);
    return (cairo_rectangle_t){x - block.x / 2, y - block.y / 2, block.x, block.y};
}

mz_text *mz_text_new(mz_context *context, mz_fonts *fonts, const char *words,
                     const mz_text_style *style)
{
    PangoLayout *layout = mz_fonts_layout(context, fonts, words, style);
    if (!layout)
        return NULL;
    mz_text *text = g_new(mz_text, 1);
    *text = (mz_text){.layout = layout, .size = style->size, .align = style->align};
    text->line_height = style->line_height;
    stack_lines(text);
    text->span = text->width;
    cairo_matrix_init_scale(&text->matrix, text->size, text->size);
    return text;
}

void mz_text_free(mz_text *text)
{
    if (text) {
        g_object_unref(text->layout);
        g_free(text->lines);
        g_free(text);
    }
}

bool mz_text_fit(mz_context *context, mz_text *text, const mz_text_frame *frame,
                 mz_text_facts *facts)
{
    double cosine = cos(frame->angle * MZ_PI / 180), sine = sin(frame->angle * MZ_PI / 180);
    if (fmod(frame->angle, 90) == 0) {
        cosine = round(cosine);
        sine = round(sine);
    }
    double length = fmin(cosine != 0 ? frame->width / fabs(cosine) : INFINITY,
                         sine != 0 ? frame->height / fabs(sine) : INFINITY);
    fitting job = {context, text, frame, cosine, sine, length};
    bool fits = shrink(&job);
    if (fits && frame->balance)
        balance(&job);
    if (mz_interrupted(context))
        return false;
    *facts = (mz_text_facts){place(&job), text->size, text->count, fits};
    return true;
}

static void draw_lines(const mz_text *text, cairo_t *cairo,
                       void (*draw)(cairo_t *cairo, PangoLayoutLine *glyphs))
{
    cairo_save(cairo);
    cairo_transform(cairo, &text->matrix);
    cairo_scale(cairo, 1.0 / MZ_LAYOUT_SIZE, 1.0 / MZ_LAYOUT_SIZE);
    for (const text_line *item = text->lines; item < text->lines + text->count; item++) {
        cairo_move_to(cairo, (indent(text, item) - item->left) * MZ_LAYOUT_SIZE,
                      item->baseline * MZ_LAYOUT_SIZE);
        draw(cairo, item->glyphs);
    }
    cairo_restore(cairo);
}

void mz_text_show(const mz_text *text, cairo_t *cairo)
{
    draw_lines(text, cairo, pango_cairo_show_layout_line);
    cairo_new_path(cairo);
}

cairo_path_t *mz_text_outline(mz_context *context, const mz_text *text, double magnified,
                              double tolerance)
{
    /* Cairo leaves out glyphs that lie far beyond a surface, so this one has no bounds. */
    cairo_t *cairo = mz_cairo_on(cairo_recording_surface_create(CAIRO_CONTENT_ALPHA, NULL));
    cairo_scale(cairo, magnified, magnified);
    draw_lines(text, cairo, pango_cairo_layout_line_path);
    cairo_set_tolerance(cairo, tolerance);
    cairo_path_t *path = tolerance > 0 ? cairo_copy_path_flat(cairo) : cairo_copy_path(cairo);
    cairo_destroy(cairo);
    if (!mz_check_cairo(context, path->status, "cannot outline the text"))
        g_clear_pointer(&path, cairo_path_destroy);
    return path;
}
