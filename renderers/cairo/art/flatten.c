#include "flatten.h"

#include "core/base/limits.h"
#include "renderers/cairo/stand_ins.h"

#include <cairo-pdf.h>
#include <stdlib.h>
#include <string.h>

static const double MOST_PPI = 600;
static const double VECTOR_PPI = 400;

/* Whether `sign` is anywhere in the file, and not followed by `unless`. */
static bool mentions(const mz_buffer *file, const char *sign, const char *unless)
{
    const char *at = file->bytes, *end = at + file->length;
    while ((at = memmem(at, (size_t)(end - at), sign, strlen(sign)))) {
        at += strlen(sign);
        if (!unless || strncmp(at, unless, strlen(unless)) != 0)
            return true;
    }
    return false;
}

/* Draws the SVG into a PDF of its own to see what Cairo needs for it. Filters count too, since
 * they come out as images. */
static bool try_vectors(mz_context *context, mz_art *art)
{
    mz_buffer file = {0};
    cairo_surface_t *pdf = cairo_pdf_surface_create_for_stream(mz_write_buffer, &file, 200, 200);
    cairo_pdf_surface_restrict_to_version(pdf, CAIRO_PDF_VERSION_1_4); /* no packed dictionaries */
    cairo_t *cairo = mz_cairo_on(pdf);
    bool painted = mz_art_paint(context, art, cairo, (cairo_rectangle_t){0, 0, 200, 200});
    cairo_surface_finish(pdf);
    cairo_destroy(cairo);
    painted = (!file.failed || mz_fail(context, "out of memory")) && painted;

    /* Cairo 1.18 states in every form that it has no mask and no blending. */
    art->translucent =
        painted && (mentions(&file, "/SMask", " /None") || mentions(&file, "/BM /", "Normal") ||
                    mentions(&file, "/ca 0", NULL) || mentions(&file, "/Subtype /Image", NULL));
    art->tried = painted;
    free(file.bytes);
    return painted;
}

/* Paints what `page` holds so far, in its user space. As a source, a PDF surface gives 72 pixels
 * an inch, but a recording that has used it keeps its vectors once it is flushed. */
static void paint_backdrop(cairo_t *image, cairo_t *page)
{
    mz_stand_ins_need_pixels(page);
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

bool mz_art_print(mz_context *context, mz_art *art, cairo_t *cairo, cairo_rectangle_t box)
{
    if (cairo_surface_get_type(cairo_get_target(cairo)) != CAIRO_SURFACE_TYPE_PDF ||
        !(box.width > 1e-4 && box.height > 1e-4))
        return mz_art_paint(context, art, cairo, box);
    if (!art->pixels && !art->tried && !try_vectors(context, art))
        return false;
    /* A coarse picture is not enlarged: that would only hide it from the preflight. */
    double wide = mz_device_length(cairo, box.width, 0) / 72;
    double tall = mz_device_length(cairo, 0, box.height) / 72;
    mz_art flat = {
        .width = art->pixels ? fmin(art->width, floor(wide * MOST_PPI)) : ceil(wide * VECTOR_PPI),
        .height = art->pixels ? fmin(art->height, floor(tall * MOST_PPI)) : ceil(tall * VECTOR_PPI),
    };
    bool same_size = !art->pixels || (flat.width == art->width && flat.height == art->height);
    if (!art->translucent && same_size)
        return mz_art_paint(context, art, cairo, box);
    flat.width = fmax(flat.width, 1);
    flat.height = fmax(flat.height, 1);
    if (!mz_check_picture(context, flat.width, flat.height))
        return false;
    flat.pixels = cairo_image_surface_create(CAIRO_FORMAT_RGB24, (int)flat.width, (int)flat.height);
    cairo_t *image = mz_cairo_on(flat.pixels);
    cairo_set_source_rgb(image, 1, 1, 1);
    cairo_paint(image);
    cairo_scale(image, flat.width / box.width, flat.height / box.height);
    cairo_translate(image, -box.x, -box.y);
    if (art->translucent)
        paint_backdrop(image, cairo);
    g_autofree char *failure = g_strconcat("cannot flatten ", art->path, NULL);
    bool painted = mz_art_paint(context, art, image, box) &&
                   mz_check_cairo(context, cairo_status(image), failure) &&
                   mz_art_paint(context, &flat, cairo, box);
    cairo_destroy(image);
    return painted;
}
