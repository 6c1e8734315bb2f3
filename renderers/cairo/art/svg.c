#include "svg.h"

#include "omissions.h"
#include "renderers/cairo/surfaces.h"

/* librsvg draws filters and masks at one pixel to the device's unit, which on a page is a point.
 * So art for a page is recorded larger, up to a limit, and the recording is scaled down. */
static const double FILTER_PPI = 300, MOST_RECORDED_SIDE = 8000;

static bool refuse(mz_context *context, const mz_svg *svg, GError *error)
{
    return mz_fail(context, "the picture %s is damaged: %s", svg->path,
                   error ? g_strchomp(error->message) : "it cannot be drawn");
}

bool mz_svg_read(mz_context *context, mz_svg *svg, const char *path)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(GFile) file = g_file_new_for_path(path);
    RsvgHandle *handle =
        rsvg_handle_new_from_gfile_sync(file, RSVG_HANDLE_FLAGS_NONE, NULL, &error);
    *svg = (mz_svg){.path = path, .handle = handle};
    if (!handle)
        return refuse(context, svg, error);
    rsvg_handle_set_dpi(handle, 96);
    if (!rsvg_handle_get_intrinsic_size_in_pixels(handle, &svg->width, &svg->height)) {
        gboolean has_view = FALSE;
        RsvgRectangle view = {0};
        rsvg_handle_get_intrinsic_dimensions(handle, NULL, NULL, NULL, NULL, &has_view, &view);
        if (!has_view && rsvg_handle_get_geometry_for_layer(
                             handle, NULL, &(RsvgRectangle){0, 0, 300, 150}, &view, NULL, NULL)) {
            view.width += view.x;
            view.height += view.y;
        }
        svg->width = view.width;
        svg->height = view.height;
    }
    if (!(fmin(svg->width, svg->height) >= 1e-3 && fmax(svg->width, svg->height) <= 1e7))
        return mz_fail(context, "the picture %s has no usable size; give it a viewBox", svg->path);
    svg->omissions = mz_find_omissions(file, &svg->filtered);
    return true;
}

void mz_svg_clear(mz_svg *svg)
{
    cairo_surface_destroy(svg->recording);
    g_clear_object(&svg->handle);
    g_strfreev(svg->omissions);
}

static bool render(mz_context *context, const mz_svg *svg, cairo_t *cairo)
{
    g_autoptr(GError) error = NULL;
    RsvgRectangle view = {0, 0, svg->width, svg->height};
    return rsvg_handle_render_document(svg->handle, cairo, &view, &error) ||
           refuse(context, svg, error);
}

/* A recording that is used again is stored once in a PDF. */
static bool record(mz_context *context, mz_svg *svg, double width, double height)
{
    if (svg->recording && svg->recorded_width == width && svg->recorded_height == height)
        return true;
    cairo_surface_destroy(svg->recording);
    svg->recording = cairo_recording_surface_create(CAIRO_CONTENT_COLOR_ALPHA,
                                                    &(cairo_rectangle_t){0, 0, width, height});
    cairo_t *cairo = cairo_create(svg->recording);
    cairo_scale(cairo, width / svg->width, height / svg->height);
    bool rendered = render(context, svg, cairo);
    cairo_destroy(cairo);
    svg->recorded_width = rendered ? width : 0;
    svg->recorded_height = height;
    return rendered;
}

bool mz_svg_paint(mz_context *context, mz_svg *svg, cairo_t *cairo)
{
    cairo_surface_type_t target = cairo_surface_get_type(cairo_get_target(cairo));
    if (target != CAIRO_SURFACE_TYPE_PDF && !(target == CAIRO_SURFACE_TYPE_SVG && svg->filtered))
        return render(context, svg, cairo);
    double wide = mz_device_length(cairo, svg->width, 0);
    double tall = mz_device_length(cairo, 0, svg->height);
    double scale = fmin(FILTER_PPI / 72, MOST_RECORDED_SIDE / fmax(wide, tall));
    double width = fmax(1, ceil(wide * scale - 1e-6)), height = fmax(1, ceil(tall * scale - 1e-6));
    if (!record(context, svg, width, height))
        return false;
    cairo_scale(cairo, svg->width / width, svg->height / height);
    cairo_set_source_surface(cairo, svg->recording, 0, 0);
    cairo_paint(cairo);
    return true;
}
