#include "lettering.h"

#include "renderers/cairo/fonts.h"
#include "renderers/cairo/surfaces.h"

#include <stdlib.h>

/* From Pango's pixels to the outline's units. */
#define SCALE ((double)MZ_LETTERING_EM / MZ_LAYOUT_SIZE)

typedef struct setter {
    mz_context *context;
    mz_lettering *lettering;
    PangoLayout *layout;
    cairo_t *cairo;
    double pen; /* where the next letter starts */
} setter;

static bool add_path(setter *job, const cairo_path_t *path)
{
    mz_outline *outline = job->lettering->outline;
    bool good = mz_check_cairo(job->context, path->status, "cannot outline the text");
    for (int i = 0; good && i < path->num_data; i += path->data[i].header.length) {
        const cairo_path_data_t *step = &path->data[i];
        if (step->header.type != CAIRO_PATH_LINE_TO)
            good = mz_outline_close(job->context, outline);
        if (good && step->header.type != CAIRO_PATH_CLOSE_PATH) {
            mz_point point = {job->pen + SCALE * step[1].point.x, SCALE * step[1].point.y};
            good = mz_outline_add(job->context, outline, point);
        }
    }
    return good && mz_outline_close(job->context, outline);
}

static bool joins(gunichar character)
{
    switch (g_unichar_get_script(character)) {
    case G_UNICODE_SCRIPT_ARABIC:
    case G_UNICODE_SCRIPT_BENGALI:
    case G_UNICODE_SCRIPT_DEVANAGARI:
    case G_UNICODE_SCRIPT_GURMUKHI:
    case G_UNICODE_SCRIPT_MONGOLIAN:
    case G_UNICODE_SCRIPT_NKO:
    case G_UNICODE_SCRIPT_SYRIAC:
        return true;
    default:
        return false;
    }
}

/* Adds the letter that so many glyphs of a run make. */
static bool add_letter(setter *job, const PangoGlyphItem *run, int first, int count)
{
    PangoGlyphString glyphs = {.num_glyphs = count,
                               .glyphs = run->glyphs->glyphs + first,
                               .log_clusters = run->glyphs->log_clusters + first};
    const char *text = pango_layout_get_text(job->layout);
    const char *own = text + run->item->offset + glyphs.log_clusters[0];
    const PangoLogAttr *marks = pango_layout_get_log_attrs_readonly(job->layout, NULL);
    mz_letter letter = {.start = (uint32_t)(own - text),
                        .first_ring = job->lettering->outline->ring_count,
                        .advance = SCALE * pango_glyph_string_get_width(&glyphs) / PANGO_SCALE,
                        .spoken = g_unichar_isalnum(g_utf8_get_char(own)),
                        .joins = joins(g_utf8_get_char(own)),
                        .breaks = marks[g_utf8_pointer_to_offset(text, own)].is_line_break};

    cairo_new_path(job->cairo);
    pango_cairo_glyph_string_path(job->cairo, run->item->analysis.font, &glyphs);
    cairo_path_t *path = cairo_copy_path_flat(job->cairo);
    bool good = add_path(job, path);
    cairo_path_destroy(path);
    letter.ring_count = job->lettering->outline->ring_count - letter.first_ring;
    job->pen += letter.advance;
    return good && MZ_APPEND(job->context, &job->lettering->letters, letter);
}

static bool add_line(setter *job, PangoLayoutLine *line)
{
    job->lettering->backward =
        pango_layout_line_get_resolved_direction(line) == PANGO_DIRECTION_RTL;
    for (const GSList *runs = line->runs; runs; runs = runs->next) {
        const PangoGlyphItem *run = runs->data;
        const int *clusters = run->glyphs->log_clusters;
        for (int first = 0, end = 0; first < run->glyphs->num_glyphs; first = end) {
            while (end < run->glyphs->num_glyphs && clusters[end] == clusters[first])
                end++;
            if (mz_interrupted(job->context) || !add_letter(job, run, first, end - first))
                return false;
        }
    }
    return true;
}

static bool add_layout(setter *job)
{
    /* A ligature would make one letter of two. */
    g_autoptr(PangoAttrList) attributes =
        pango_attr_list_copy(pango_layout_get_attributes(job->layout));
    pango_attr_list_insert(attributes, pango_attr_font_features_new("liga=0"));
    pango_layout_set_attributes(job->layout, attributes);
    pango_layout_set_single_paragraph_mode(job->layout, TRUE);

    /* Cairo holds coordinates in 256ths, so the letters are taken large. */
    job->cairo = mz_cairo_on(cairo_recording_surface_create(CAIRO_CONTENT_ALPHA, NULL));
    cairo_scale(job->cairo, 4 * SCALE, 4 * SCALE);
    cairo_set_tolerance(job->cairo, 0.1);
    bool good = add_line(job, pango_layout_get_line_readonly(job->layout, 0));
    cairo_destroy(job->cairo);
    return good;
}

mz_lettering *mz_set_letters(mz_context *context, const char *line, const char *font)
{
    mz_lettering *lettering = mz_allocate(context, 1, sizeof *lettering);
    if (!lettering)
        return NULL;
    mz_text_style style = {.font = font, .size = MZ_LETTERING_EM, .weight = 900, .line_height = 1};
    mz_fonts *fonts = mz_fonts_new();
    g_autoptr(PangoLayout) shared = mz_fonts_layout(context, fonts, line, &style);
    setter job = {context, lettering, .layout = shared ? pango_layout_copy(shared) : NULL};
    lettering->outline = job.layout ? mz_outline_new(context) : NULL;
    if (!lettering->outline || !add_layout(&job))
        g_clear_pointer(&lettering, mz_lettering_free);
    g_clear_object(&job.layout);
    mz_fonts_free(fonts);
    return lettering;
}

void mz_lettering_free(mz_lettering *lettering)
{
    if (lettering) {
        mz_outline_free(lettering->outline);
        free(lettering->letters.items);
        free(lettering);
    }
}
