#include "document.h"

#include "core/base/limits.h"
#include "core/base/list.h"
#include "png_file.h"

#include <cairo-pdf.h>
#include <cairo-svg.h>
#include <ctype.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

static const char CANNOT_DRAW[] = "cannot draw the page";

static void put(mz_pages *pages, const void *bytes, size_t length)
{
    if (pages->stream)
        (void)fwrite(bytes, 1, length, pages->stream);
    else
        mz_append(&(mz_context){0}, &pages->file, bytes, length);
}

static cairo_status_t write_file(void *pages, const unsigned char *bytes, unsigned length)
{
    put(pages, bytes, length);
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
    MZ_LIST(unsigned long) seen = {0};
    bool ok = true;
    const char *written = pages->svg.bytes;
    for (const char *at = written; ok && (at = strpbrk(at, "\"#")); at++) {
        const char *digits = surface_number(at + 1);
        if (!digits)
            continue;
        char *end;
        unsigned long number = strtoul(digits, &end, 10);
        size_t place = seen.count;
        while (place > 0 && seen.items[place - 1] != number)
            place--;
        if (place == 0) {
            ok = MZ_APPEND(context, &seen, number);
            place = seen.count;
        }
        char renumbered[32];
        put(pages, written, (size_t)(digits - written));
        put(pages, renumbered, (size_t)snprintf(renumbered, sizeof renumbered, "%zu", place));
        written = end;
    }
    put(pages, written, strlen(written));
    free(seen.items);
    return ok;
}

mz_pages *mz_pages_new(mz_context *context, mz_pages settings, const char *title,
                       const char *author)
{
    mz_pages *pages = mz_duplicate(context, &settings, 1, sizeof settings);
    if (!pages || pages->format != MZ_PDF)
        return pages;
    pages->surface = cairo_pdf_surface_create_for_stream(write_file, pages, 1, 1);
    /* An empty date leaves the entry out, where the default is the time of day. */
    cairo_pdf_surface_set_metadata(pages->surface, CAIRO_PDF_METADATA_CREATE_DATE, "");
    cairo_pdf_surface_set_metadata(pages->surface, CAIRO_PDF_METADATA_CREATOR, "mazefolio");
    if (title)
        cairo_pdf_surface_set_metadata(pages->surface, CAIRO_PDF_METADATA_TITLE, title);
    if (author)
        cairo_pdf_surface_set_metadata(pages->surface, CAIRO_PDF_METADATA_AUTHOR, author);
    return pages;
}

cairo_t *mz_pages_begin(mz_context *context, mz_pages *pages, cairo_rectangle_t sheet)
{
    double width = sheet.width, height = sheet.height;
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
        pages->surface =
            cairo_svg_surface_create_for_stream(mz_write_buffer, &pages->svg, width, height);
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
    cairo_translate(cairo, -sheet.x, -sheet.y);
    if (pages->standing_in && pages->format == MZ_PDF)
        mz_stand_ins_attach(cairo, &pages->stand_ins);
    if (!mz_check_cairo(context, cairo_status(cairo), CANNOT_DRAW)) {
        cairo_destroy(cairo);
        return NULL;
    }
    return cairo;
}

void mz_pages_bookmark(mz_pages *pages, const char *title, int level)
{
    if (pages->format != MZ_PDF)
        return;
    pages->depth = level > pages->depth ? pages->depth + 1 : level;
    char link[32];
    (void)snprintf(link, sizeof link, "page=%d", pages->count);
    pages->bookmarks[pages->depth] = cairo_pdf_surface_add_outline(
        pages->surface, pages->bookmarks[pages->depth - 1], title, link, 0);
}

bool mz_pages_end(mz_context *context, mz_pages *pages, cairo_t *cairo, bool *wiped)
{
    *wiped = pages->standing_in && pages->stand_ins.spoiled;
    if (*wiped) {
        pages->standing_in = false;
        mz_stand_ins_attach(cairo, NULL);
        cairo_set_operator(cairo, CAIRO_OPERATOR_CLEAR);
        cairo_paint(cairo);
        cairo_set_operator(cairo, CAIRO_OPERATOR_OVER);
    } else if (pages->format == MZ_PDF) {
        cairo_show_page(cairo);
    }
    return mz_check_cairo(context, cairo_status(cairo), CANNOT_DRAW);
}

bool mz_pages_finish(mz_context *context, mz_pages *pages)
{
    if (pages->count == 0)
        return mz_fail(context, "there are no pages to save");
    if (pages->format == MZ_PNG &&
        !mz_png_write(context, mz_pixels_of(pages->surface), pages->dpi, write_file, pages))
        return false;
    cairo_surface_finish(pages->surface);
    return mz_check_cairo(context, cairo_surface_status(pages->surface), CANNOT_DRAW) &&
           (pages->format != MZ_SVG || write_svg(context, pages)) &&
           (!pages->file.failed || mz_fail(context, "out of memory"));
}

void mz_pages_free(mz_pages *pages)
{
    /* What an unfinished surface still writes is thrown away. */
    pages->stream = NULL;
    pages->file.failed = pages->svg.failed = true;
    cairo_surface_finish(pages->surface);
    cairo_surface_destroy(pages->surface);
    free(pages->file.bytes);
    free(pages->svg.bytes);
    free(pages);
}
