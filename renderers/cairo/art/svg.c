#include "svg.h"

#include "omissions.h"

#include <librsvg/rsvg.h>
#include <string.h>

/* librsvg draws filters and masks at one pixel to the device's unit, which on a page is a point.
 * So art for a page is recorded larger, up to a limit, and the recording is scaled down. */
static const double FILTER_PPI = 300, MOST_RECORDED_SIDE = 8000;

bool mz_looks_like_svg(mz_file_bytes file)
{
    if (file.length >= 2 && !memcmp(file.at, "\x1f\x8b", 2))
        return true;
    /* In UTF-8 or UTF-16, only these can come before the first tag. */
    static const char lead[] = "\xef\xbb\xbf\xff\xfe \t\r\n";
    size_t at = 0;
    while (at < file.length && memchr(lead, file.at[at], sizeof lead))
        at++;
    /* A HEIC or an AVIF begins with a length that may read as "<". */
    return at < file.length && file.at[at] == '<' && !(at == 3 && file.at[0] == 0);
}

static bool fail_with(mz_context *context, const char *path, GError *error)
{
    mz_fail(context, "the picture %s is damaged: %s", path,
            error ? g_strchomp(error->message) : "it cannot be drawn");
    g_clear_error(&error);
    return false;
}

bool mz_read_svg(mz_context *context, mz_art *art)
{
    GError *error = NULL;
    GFile *file = g_file_new_for_path(art->path);
    RsvgHandle *svg = rsvg_handle_new_from_gfile_sync(file, RSVG_HANDLE_FLAGS_NONE, NULL, &error);
    g_object_unref(file);
    if (!svg)
        return fail_with(context, art->path, error);
    art->vectors = svg;
    rsvg_handle_set_dpi(svg, 96);
    if (!rsvg_handle_get_intrinsic_size_in_pixels(svg, &art->width, &art->height)) {
        gboolean has_view = FALSE;
        RsvgRectangle view = {0};
        rsvg_handle_get_intrinsic_dimensions(svg, NULL, NULL, NULL, NULL, &has_view, &view);
        if (!has_view && rsvg_handle_get_geometry_for_layer(
                             svg, NULL, &(RsvgRectangle){0, 0, 300, 150}, &view, NULL, NULL)) {
            view.width += view.x;
            view.height += view.y;
        }
        art->width = view.width;
        art->height = view.height;
    }
    if (!(fmin(art->width, art->height) >= 1e-3 && fmax(art->width, art->height) <= 1e7)) {
        return mz_fail(context, "the picture %s has no usable size; give it a viewBox", art->path);
    }
    mz_find_omissions(art);
    return true;
}

static bool render(mz_context *context, const mz_art *art, cairo_t *cairo)
{
    GError *error = NULL;
    RsvgRectangle view = {0, 0, art->width, art->height};
    return rsvg_handle_render_document(art->vectors, cairo, &view, &error) ||
           fail_with(context, art->path, error);
}

/* A recording that is used again is stored once in a PDF. */
static bool record(mz_context *context, mz_art *art, double width, double height)
{
    if (art->recording && art->recorded_width == width && art->recorded_height == height)
        return true;
    cairo_surface_destroy(art->recording);
    art->recording = cairo_recording_surface_create(CAIRO_CONTENT_COLOR_ALPHA,
                                                    &(cairo_rectangle_t){0, 0, width, height});
    cairo_t *cairo = cairo_create(art->recording);
    cairo_scale(cairo, width / art->width, height / art->height);
    bool rendered = render(context, art, cairo);
    cairo_destroy(cairo);
    art->recorded_width = rendered ? width : 0;
    art->recorded_height = height;
    return rendered;
}

bool mz_paint_svg(mz_context *context, mz_art *art, cairo_t *cairo)
{
    cairo_surface_type_t target = cairo_surface_get_type(cairo_get_target(cairo));
    if (target != CAIRO_SURFACE_TYPE_PDF && !(target == CAIRO_SURFACE_TYPE_SVG && art->filtered))
        return render(context, art, cairo);
    double wide = mz_device_length(cairo, art->width, 0);
    double tall = mz_device_length(cairo, 0, art->height);
    double scale = fmin(FILTER_PPI / 72, MOST_RECORDED_SIDE / fmax(wide, tall));
    double width = fmax(1, ceil(wide * scale - 1e-6)), height = fmax(1, ceil(tall * scale - 1e-6));
    if (!record(context, art, width, height))
        return false;
    cairo_scale(cairo, art->width / width, art->height / height);
    cairo_set_source_surface(cairo, art->recording, 0, 0);
    cairo_paint(cairo);
    return true;
}
