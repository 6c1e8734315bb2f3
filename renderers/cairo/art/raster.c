#include "raster.h"

#include "core/base/limits.h"
#include "large_png.h"

#include <gio/gio.h>
#include <string.h>

enum { CHUNK = 65536 };

/* What to do about a kind of file that no installed loader reads. */
static const struct {
    const char *type, *name, *remedy;
} remedies[] = {
    {"image/heif", "HEIC", "install the package heif-gdk-pixbuf, or save it as JPEG"},
    {"image/avif", "AVIF", "install the package libavif-gdk-pixbuf, or save it as PNG"},
    {"image/webp", "WebP", "install the package webp-pixbuf-loader, or save it as PNG"},
    {"application/pdf", "PDF", "save the drawing as SVG or PNG"},
    {"application/postscript", "PostScript", "save the drawing as SVG or PNG"},
};

static bool refuse_kind(mz_context *context, const char *path, mz_file_bytes file)
{
    char *type = g_content_type_guess(NULL, file.at, MIN(file.length, CHUNK), NULL);
    if (g_str_has_prefix(type, "image/")) {
        mz_fail(context, "%s is of the type %s, which cannot be read; save it as PNG", path, type);
    } else {
        mz_fail(context, "%s is not a picture; use PNG, JPEG, SVG, GIF, BMP, TIFF, WebP or HEIC",
                path);
    }
    for (size_t i = 0; i < G_N_ELEMENTS(remedies); i++) {
        if (g_content_type_is_a(type, remedies[i].type)) {
            mz_fail(context, "%s is %s, which cannot be read here; %s", path, remedies[i].name,
                    remedies[i].remedy);
        }
    }
    g_free(type);
    return false;
}

static bool refuse(mz_context *context, const char *path, mz_file_bytes file, GError *error)
{
    if (g_error_matches(error, GDK_PIXBUF_ERROR, GDK_PIXBUF_ERROR_UNKNOWN_TYPE))
        return refuse_kind(context, path, file);
    if (g_error_matches(error, GDK_PIXBUF_ERROR, GDK_PIXBUF_ERROR_INSUFFICIENT_MEMORY))
        return mz_fail(context, "out of memory for the picture %s", path);
    return mz_fail(context, "the picture %s is damaged: %s", path,
                   error ? g_strchomp(error->message) : "it ends too soon");
}

/* By how many times a picture is scaled down as it is read. */
static int reduction(int width, int height, int enough)
{
    int times = enough ? MAX(width, height) / enough : 1;
    return times >= 5 ? times / 2 : 1;
}

typedef struct loading {
    mz_context *context;
    int enough;
    bool refused;
    double rows; /* decoded so far: the loader takes a PNG that is cut short for a whole one */
} loading;

static void on_rows(GdkPixbufLoader *loader, int x, int y, int width, int height, void *closure)
{
    (void)loader, (void)x, (void)y, (void)width;
    ((loading *)closure)->rows += height;
}

/* Asking for a size of nothing makes the loader stop before it allocates. */
static void on_size(GdkPixbufLoader *loader, int width, int height, void *closure)
{
    loading *check = closure;
    int times = reduction(width, height, check->enough);
    if (!mz_check_picture(check->context, width, height)) {
        check->refused = true;
        gdk_pixbuf_loader_set_size(loader, 0, 0);
    } else if (times > 1) {
        gdk_pixbuf_loader_set_size(loader, MAX(1, width / times), MAX(1, height / times));
    }
}

static GdkPixbuf *decode(mz_context *context, const char *path, mz_file_bytes file, int enough)
{
    GError *error = NULL;
    loading check = {.context = context, .enough = enough};
    GdkPixbufLoader *loader = gdk_pixbuf_loader_new();
    g_signal_connect(loader, "size-prepared", G_CALLBACK(on_size), &check);
    g_signal_connect(loader, "area-updated", G_CALLBACK(on_rows), &check);
    bool stopped = false;
    for (size_t at = 0; at < file.length && !check.refused && !error && !stopped; at += CHUNK) {
        gdk_pixbuf_loader_write(loader, file.at + at, MIN(CHUNK, file.length - at), &error);
        stopped = mz_interrupted(context);
    }
    gdk_pixbuf_loader_close(loader, error ? NULL : &error);

    /* The loader of an animated WebP tells of no rows. */
    GdkPixbuf *stored = gdk_pixbuf_loader_get_pixbuf(loader), *whole = NULL;
    if (check.refused) {
        mz_fail(context, "%s is too large: %s", path, context->message);
    } else if (!stopped && (error || !stored || mz_is_cut_short(file) ||
                            (check.rows < gdk_pixbuf_get_height(stored) && !mz_is_webp(file)))) {
        refuse(context, path, file, error);
    } else if (!stopped) {
        whole = g_object_ref(stored);
    }
    g_clear_error(&error);
    g_object_unref(loader);
    return whole;
}

static cairo_surface_t *to_surface(const GdkPixbuf *pixbuf)
{
    int width = gdk_pixbuf_get_width(pixbuf), height = gdk_pixbuf_get_height(pixbuf);
    size_t channels = (size_t)gdk_pixbuf_get_n_channels(pixbuf);
    size_t stride = (size_t)gdk_pixbuf_get_rowstride(pixbuf);
    const guint8 *pixels = gdk_pixbuf_read_pixels(pixbuf);
    guint8 common = 255;
    for (size_t y = 0; channels == 4 && y < (size_t)height; y++) {
        for (size_t x = 0; x < (size_t)width; x++)
            common &= pixels[y * stride + x * 4 + 3];
    }
    cairo_surface_t *surface = cairo_image_surface_create(
        common == 255 ? CAIRO_FORMAT_RGB24 : CAIRO_FORMAT_ARGB32, width, height);
    unsigned char *data = cairo_image_surface_get_data(surface);
    for (size_t y = 0; data && y < (size_t)height; y++) {
        uint32_t *row = (void *)(data + y * (size_t)cairo_image_surface_get_stride(surface));
        const guint8 *in = pixels + y * stride;
        for (int x = 0; x < width; x++, in += channels) {
            uint32_t alpha = channels == 4 ? in[3] : 255;
            row[x] = alpha << 24 | (in[0] * alpha + 127) / 255 << 16 |
                     (in[1] * alpha + 127) / 255 << 8 | (in[2] * alpha + 127) / 255;
        }
    }
    cairo_surface_mark_dirty(surface);
    return surface;
}

bool mz_read_raster(mz_context *context, mz_art *art, mz_file_bytes file, int enough)
{
    int width = 0, height = 0;
    bool in_rows = mz_png_in_rows(file, &width, &height) && reduction(width, height, enough) > 1 &&
                   mz_check_picture(context, width, height);
    GdkPixbuf *stored =
        in_rows ? mz_read_large_png(context, art->path, file, reduction(width, height, enough))
                : decode(context, art->path, file, enough);
    if (!stored)
        return false;
    const char orientation[] = {(char)('0' + mz_chunk_orientation(file)), '\0'};
    gdk_pixbuf_set_option(stored, "orientation", orientation); /* unless the loader has set one */
    GdkPixbuf *upright = gdk_pixbuf_apply_embedded_orientation(stored);
    g_object_unref(stored);
    art->pixels = upright ? to_surface(upright) : NULL;
    g_clear_object(&upright);
    if (!art->pixels || cairo_surface_status(art->pixels) != CAIRO_STATUS_SUCCESS)
        return mz_fail(context, "out of memory for the picture %s", art->path);
    art->width = cairo_image_surface_get_width(art->pixels);
    art->height = cairo_image_surface_get_height(art->pixels);
    return true;
}
