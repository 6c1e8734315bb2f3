#include "art.h"

#include "core/base/limits.h"
#include "renderers/cairo/strokes.h"

#include <cairo-pdf.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const double MOST_PPI = 600;
static const double VECTOR_PPI = 400;

static cairo_status_t write_stream(void *stream, const unsigned char *bytes, unsigned length)
{
    return fwrite(bytes, 1, length, stream) == length ? CAIRO_STATUS_SUCCESS
                                                      : CAIRO_STATUS_NO_MEMORY;
}

/* Draws the SVG into a PDF of its own to see what Cairo needs for it. Filters count too, since
 * they come out as images. */
static bool try_vectors(mz_context *context, mz_art *art)
{
    char *bytes = NULL;
    size_t length = 0;
    FILE *stream = open_memstream(&bytes, &length);
    if (!stream)
        return mz_fail(context, "out of memory");
    cairo_surface_t *pdf = cairo_pdf_surface_create_for_stream(write_stream, stream, 200, 200);
    cairo_pdf_surface_restrict_to_version(pdf, CAIRO_PDF_VERSION_1_4); /* no packed dictionaries */
    cairo_t *cairo = cairo_create(pdf);
    bool painted = mz_art_paint(context, art, cairo, 0, 0, 200, 200);
    cairo_destroy(cairo);
    cairo_surface_finish(pdf);
    cairo_surface_destroy(pdf);
    painted = (fclose(stream) == 0 || mz_fail(context, "out of memory")) && painted;

    static const char *const signs[] = {"/SMask", "/ca 0", "/BM /", "/Subtype /Image"};
    art->opacity = painted ? MZ_ART_OPAQUE : MZ_ART_UNTRIED;
    for (size_t i = 0; painted && i < sizeof signs / sizeof *signs; i++) {
        if (memmem(bytes, length, signs[i], strlen(signs[i])))
            art->opacity = MZ_ART_TRANSLUCENT;
    }
    free(bytes);
    return painted;
}

/* Paints what `page` holds so far, in its user space. As a source, a PDF surface gives 72 pixels
 * an inch, but a recording that has used it keeps its vectors once it is flushed. */
static void paint_backdrop(cairo_t *image, cairo_t *page)
{
    mz_strokes_need_pixels(page);
    cairo_surface_t *copy = cairo_recording_surface_create(CAIRO_CONTENT_COLOR_ALPHA, NULL);
    cairo_t *recorder = cairo_create(copy);
    cairo_set_source_surface(recorder, cairo_get_target(page), 0, 0);
    cairo_paint(recorder);
    cairo_destroy(recorder);
    cairo_surface_flush(cairo_get_target(page));

    cairo_matrix_t matrix;
    cairo_get_matrix(page, &matrix);
    cairo_matrix_invert(&matrix);
    cairo_save(image);
    cairo_transform(image, &matrix);
    cairo_set_source_surface(image, copy, 0, 0);
    cairo_paint(image);
    cairo_restore(image);
    cairo_surface_destroy(copy);
}

bool mz_art_print(mz_context *context, mz_art *art, cairo_t *cairo, double x, double y,
                  double width, double height)
{
    if (cairo_surface_get_type(cairo_get_target(cairo)) != CAIRO_SURFACE_TYPE_PDF ||
        !(width > 1e-4 && height > 1e-4)) {
        return mz_art_paint(context, art, cairo, x, y, width, height);
    }
    if (art->pixels) {
        bool alpha = cairo_image_surface_get_format(art->pixels) == CAIRO_FORMAT_ARGB32;
        art->opacity = alpha ? MZ_ART_TRANSLUCENT : MZ_ART_OPAQUE;
    } else if (art->opacity == MZ_ART_UNTRIED && !try_vectors(context, art)) {
        return false;
    }
    /* A coarse picture is not enlarged: that would only hide it from the preflight. */
    double wide = mz_device_length(cairo, width, 0) / 72;
    double tall = mz_device_length(cairo, 0, height) / 72;
    mz_art flat = {
        .width = art->pixels ? fmin(art->width, floor(wide * MOST_PPI)) : ceil(wide * VECTOR_PPI),
        .height = art->pixels ? fmin(art->height, floor(tall * MOST_PPI)) : ceil(tall * VECTOR_PPI),
    };
    bool same_size = !art->pixels || (flat.width == art->width && flat.height == art->height);
    if (art->opacity == MZ_ART_OPAQUE && same_size)
        return mz_art_paint(context, art, cairo, x, y, width, height);
    flat.width = fmax(flat.width, 1);
    flat.height = fmax(flat.height, 1);
    if (!mz_check_picture(context, flat.width, flat.height))
        return false;
    flat.pixels = cairo_image_surface_create(CAIRO_FORMAT_RGB24, (int)flat.width, (int)flat.height);
    cairo_t *image = cairo_create(flat.pixels);
    cairo_set_source_rgb(image, 1, 1, 1);
    cairo_paint(image);
    cairo_scale(image, flat.width / width, flat.height / height);
    cairo_translate(image, -x, -y);
    if (art->opacity == MZ_ART_TRANSLUCENT)
        paint_backdrop(image, cairo);
    bool painted = mz_art_paint(context, art, image, x, y, width, height);
    cairo_status_t status = cairo_status(image);
    cairo_destroy(image);
    if (painted && status != CAIRO_STATUS_SUCCESS)
        painted =
            mz_fail(context, "cannot flatten %s: %s", art->path, cairo_status_to_string(status));
    painted = painted && mz_art_paint(context, &flat, cairo, x, y, width, height);
    cairo_surface_destroy(flat.pixels);
    return painted;
}
