#include "document.h"

#include "core/base/limits.h"
#include "png_file.h"

#include <cairo-pdf.h>
#include <cairo-svg.h>
#include <ctype.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { BOOKMARK_LEVELS = 8 };

struct mz_pages {
    mz_page_format format;
    double dpi;
    FILE *stream;
    cairo_surface_t *surface;
    mz_strokes *strokes;
    int count;
    int bookmarks[BOOKMARK_LEVELS + 1]; /* the latest at each level; 0 is the root */
    int depth;
    char *svg; /* held back, to be renumbered */
    size_t svg_length, svg_capacity;
};

static cairo_status_t write_stream(void *closure, const unsigned char *bytes, unsigned length)
{
    mz_pages *pages = closure;
    if (pages->stream)
        (void)fwrite(bytes, 1, length, pages->stream);
    return CAIRO_STATUS_SUCCESS;
}

static cairo_status_t hold_svg(void *closure, const unsigned char *bytes, unsigned length)
{
    mz_pages *pages = closure;
    if (!pages->stream)
        return CAIRO_STATUS_SUCCESS;
    mz_context context = {0};
    if (!mz_reserve(&context, &pages->svg, &pages->svg_capacity, pages->svg_length + length + 1,
                    1)) {
        return CAIRO_STATUS_NO_MEMORY;
    }
    memcpy(pages->svg + pages->svg_length, bytes, length);
    pages->svg_length += length;
    pages->svg[pages->svg_length] = '\0';
    return CAIRO_STATUS_SUCCESS;
}

/* Where the number begins if `text` is an id, or a link to one, that Cairo makes from a surface. */
static const char *surface_number(const char *text)
{
    static const char *const names[] = {"surface", "image", "source-"};
    for (size_t i = 0; i < sizeof names / sizeof *names; i++) {
        size_t length = strlen(names[i]);
        if (strncmp(text, names[i], length) == 0 && isdigit((unsigned char)text[length]))
            return text + length;
    }
    return NULL;
}

/* Cairo numbers surfaces through the life of the process. Here they count from 1 in each file. */
static bool write_svg(mz_context *context, mz_pages *pages)
{
    unsigned long *seen = NULL;
    size_t count = 0, capacity = 0;
    const char *written = pages->svg;
    for (const char *at = written; (at = strpbrk(at, "\"#")); at++) {
        const char *digits = surface_number(at + 1);
        if (!digits)
            continue;
        char *end;
        unsigned long number = strtoul(digits, &end, 10);
        size_t place = count;
        while (place > 0 && seen[place - 1] != number)
            place--;
        if (place == 0) {
            if (!mz_reserve(context, &seen, &capacity, count + 1, sizeof *seen)) {
                free(seen);
                return false;
            }
            seen[count++] = number;
            place = count;
        }
        (void)fwrite(written, 1, (size_t)(digits - written), pages->stream);
        (void)fprintf(pages->stream, "%zu", place);
        written = end;
    }
    (void)fputs(written, pages->stream);
    free(seen);
    return true;
}

static bool check(mz_context *context, cairo_status_t status)
{
    return status == CAIRO_STATUS_SUCCESS ||
           mz_fail(context, "cannot draw the page: %s", cairo_status_to_string(status));
}

mz_pages *mz_pages_open(mz_context *context, FILE *stream, const mz_pages_setup *setup)
{
    mz_pages *pages = mz_allocate(context, 1, sizeof *pages);
    if (!pages)
        return NULL;
    *pages = (mz_pages){.format = setup->format, .dpi = setup->dpi, .stream = stream};
    if (setup->format == MZ_PDF) {
        cairo_surface_t *pdf = cairo_pdf_surface_create_for_stream(write_stream, pages, 1, 1);
        /* An empty date leaves the entry out, where the default is the time of day. */
        cairo_pdf_surface_set_metadata(pdf, CAIRO_PDF_METADATA_CREATE_DATE, "");
        cairo_pdf_surface_set_metadata(pdf, CAIRO_PDF_METADATA_CREATOR, "mazefolio");
        if (setup->title)
            cairo_pdf_surface_set_metadata(pdf, CAIRO_PDF_METADATA_TITLE, setup->title);
        if (setup->author)
            cairo_pdf_surface_set_metadata(pdf, CAIRO_PDF_METADATA_AUTHOR, setup->author);
        pages->surface = pdf;
        pages->strokes = setup->strokes;
    }
    return pages;
}

cairo_t *mz_pages_begin(mz_context *context, mz_pages *pages, double x, double y, double width,
                        double height)
{
    if (!(fmin(width, height) >= 1 && fmax(width, height) <= MZ_MAX_PAGE_SIDE)) {
        mz_fail(context, "a page of %g x %g pt is outside the limit of 1 to 14,400 pt a side",
                width, height);
        return NULL;
    }
    if (mz_interrupted(context))
        return NULL;
    if (pages->count++ > 0 && (pages->format == MZ_SVG || pages->format == MZ_PNG)) {
        mz_fail(context, "an SVG or PNG file holds only one page");
        return NULL;
    }
    double scale = 1;
    if (pages->format == MZ_PDF) {
        cairo_pdf_surface_set_size(pages->surface, width, height);
    } else if (pages->format == MZ_SVG) {
        pages->surface = cairo_svg_surface_create_for_stream(hold_svg, pages, width, height);
        cairo_svg_surface_set_document_unit(pages->surface, CAIRO_SVG_UNIT_PT);
    } else if (pages->format == MZ_PNG) {
        scale = pages->dpi / 72;
        double columns = fmax(1, round(width * scale)), rows = fmax(1, round(height * scale));
        if (!mz_check_picture(context, columns, rows))
            return NULL;
        pages->surface = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, (int)columns, (int)rows);
    } else {
        cairo_surface_destroy(pages->surface);
        pages->surface = cairo_recording_surface_create(CAIRO_CONTENT_COLOR_ALPHA,
                                                        &(cairo_rectangle_t){0, 0, width, height});
    }
    cairo_t *cairo = cairo_create(pages->surface);
    cairo_scale(cairo, scale, scale);
    cairo_translate(cairo, -x, -y);
    if (pages->strokes) {
        pages->strokes->page_start = pages->strokes->length;
        mz_strokes_attach(cairo, pages->strokes);
    }
    if (!check(context, cairo_status(cairo))) {
        cairo_destroy(cairo);
        return NULL;
    }
    return cairo;
}

void mz_pages_bookmark(mz_pages *pages, const char *title, int level)
{
    if (pages->format != MZ_PDF)
        return;
    int deepest = pages->depth < BOOKMARK_LEVELS ? pages->depth + 1 : BOOKMARK_LEVELS;
    pages->depth = level < 1 ? 1 : level > deepest ? deepest : level;
    char link[32];
    (void)snprintf(link, sizeof link, "page=%d", pages->count);
    pages->bookmarks[pages->depth] = cairo_pdf_surface_add_outline(
        pages->surface, pages->bookmarks[pages->depth - 1], title, link, 0);
}

bool mz_pages_wipe_if_spoiled(mz_pages *pages, cairo_t *cairo)
{
    if (!pages->strokes || !pages->strokes->spoiled)
        return false;
    pages->strokes = NULL;
    mz_strokes_attach(cairo, NULL);
    cairo_save(cairo);
    cairo_set_operator(cairo, CAIRO_OPERATOR_CLEAR);
    cairo_paint(cairo);
    cairo_restore(cairo);
    return true;
}

bool mz_pages_end(mz_context *context, mz_pages *pages, cairo_t *cairo)
{
    if (pages->format == MZ_PDF)
        cairo_show_page(cairo);
    return check(context, cairo_status(cairo));
}

bool mz_pages_finish(mz_context *context, mz_pages *pages)
{
    if (pages->count == 0)
        return mz_fail(context, "there are no pages to save");
    if (pages->format == MZ_PNG)
        return mz_png_write(context, pages->stream, pages->surface, pages->dpi);
    cairo_surface_finish(pages->surface);
    return check(context, cairo_surface_status(pages->surface)) &&
           (pages->format != MZ_SVG || write_svg(context, pages));
}

void mz_pages_free(mz_pages *pages)
{
    if (!pages)
        return;
    pages->stream = NULL;
    cairo_surface_finish(pages->surface);
    cairo_surface_destroy(pages->surface);
    free(pages->svg);
    free(pages);
}
