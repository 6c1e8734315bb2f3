#include "art.h"

#include "bounds.h"

#include <errno.h>
#include <gdk-pixbuf/gdk-pixbuf.h>
#include <librsvg/rsvg.h>
#include <math.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

enum { CHUNK = 65536 };

static bool fail_with(mz_context *context, const char *path, GError *error)
{
    if (g_error_matches(error, GDK_PIXBUF_ERROR, GDK_PIXBUF_ERROR_UNKNOWN_TYPE)) {
        mz_fail(context, "%s is not a picture; use PNG, JPEG, SVG, GIF, BMP, TIFF or WebP", path);
    } else {
        mz_fail(context, "the picture %s is damaged: %s", path,
                error ? g_strchomp(error->message) : "it ends too soon");
    }
    g_clear_error(&error);
    return false;
}

static bool looks_like_svg(const unsigned char *head, size_t length)
{
    size_t at = length >= 3 && !memcmp(head, "\xef\xbb\xbf", 3) ? 3 : 0;
    while (at < length && g_ascii_isspace(head[at])) {
        at++;
    }
    return (at < length && head[at] == '<') || (length >= 2 && !memcmp(head, "\x1f\x8b", 2));
}

static bool read_vectors(mz_context *context, mz_art *art)
{
    GError *error = NULL;
    GFile *file = g_file_new_for_path(art->path);
    RsvgHandle *svg = rsvg_handle_new_from_gfile_sync(file, RSVG_HANDLE_FLAGS_NONE, NULL, &error);
    g_object_unref(file);
    if (!svg) {
        return fail_with(context, art->path, error);
    }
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
    return true;
}

typedef struct loading {
    mz_context *context;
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
    if (!mz_check_picture(check->context, width, height)) {
        check->refused = true;
        gdk_pixbuf_loader_set_size(loader, 0, 0);
    }
}

static cairo_surface_t *to_surface(const GdkPixbuf *pixbuf)
{
    int width = gdk_pixbuf_get_width(pixbuf), height = gdk_pixbuf_get_height(pixbuf);
    size_t channels = (size_t)gdk_pixbuf_get_n_channels(pixbuf);
    size_t stride = (size_t)gdk_pixbuf_get_rowstride(pixbuf);
    const guint8 *pixels = gdk_pixbuf_read_pixels(pixbuf);
    guint8 common = 255;
    for (size_t y = 0; channels == 4 && y < (size_t)height; y++) {
        for (size_t x = 0; x < (size_t)width; x++) {
            common &= pixels[y * stride + x * 4 + 3];
        }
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

/* The loader fills in what is missing from a JPEG, so its end marker is looked for here. The
 * segments before the scan are skipped, as they may hold a thumbnail with a marker of its own. */
static bool is_cut_jpeg(FILE *file)
{
    enum { MARKER = 0xff, START = 0xd8, END = 0xd9, SCAN = 0xda };
    unsigned char head[4];
    if (fseek(file, 0, SEEK_SET) != 0 || fread(head, 1, 2, file) != 2 || head[0] != MARKER ||
        head[1] != START) {
        return false;
    }
    while (fread(head, 1, 4, file) == 4 && head[0] == MARKER && head[1] != SCAN &&
           head[1] != MARKER) {
        long length = head[2] << 8 | head[3];
        if (length < 2 || fseek(file, length - 2, SEEK_CUR) != 0) {
            return true;
        }
    }
    for (int before = 0, next; (next = getc(file)) != EOF; before = next) {
        if (before == MARKER && next == END) {
            return false;
        }
    }
    return true;
}

/* The same goes for WebP, which states its length. */
static bool is_cut_webp(FILE *file)
{
    unsigned char head[8];
    if (fseek(file, 0, SEEK_SET) != 0 || fread(head, 1, 8, file) != 8 ||
        memcmp(head, "RIFF", 4) != 0) {
        return false;
    }
    long length = head[4] | head[5] << 8 | head[6] << 16 | (long)head[7] << 24;
    return fseek(file, 0, SEEK_END) != 0 || ftell(file) < length + 8;
}

/* `chunk` holds the first `length` bytes, already read. */
static bool read_pixels(mz_context *context, mz_art *art, FILE *file, unsigned char *chunk,
                        size_t length)
{
    GError *error = NULL;
    loading check = {context, false, 0};
    GdkPixbufLoader *loader = gdk_pixbuf_loader_new();
    g_signal_connect(loader, "size-prepared", G_CALLBACK(on_size), &check);
    g_signal_connect(loader, "area-updated", G_CALLBACK(on_rows), &check);
    bool stopped = false;
    while (length > 0 && !check.refused && !(stopped = mz_interrupted(context)) &&
           gdk_pixbuf_loader_write(loader, chunk, length, &error)) {
        length = fread(chunk, 1, CHUNK, file);
    }

    gdk_pixbuf_loader_close(loader, error ? NULL : &error);

    GdkPixbuf *stored = gdk_pixbuf_loader_get_pixbuf(loader);
    if (check.refused) {
        char *reason = g_strdup(context->message);
        mz_fail(context, "%s is too large: %s", art->path, reason);
        g_free(reason);
    } else if (!stopped && (error || !stored || check.rows < gdk_pixbuf_get_height(stored) ||
                            is_cut_jpeg(file) || is_cut_webp(file))) {

        fail_with(context, art->path, g_steal_pointer(&error));
    } else if (!stopped) {
        GdkPixbuf *upright = gdk_pixbuf_apply_embedded_orientation(stored);
        cairo_surface_t *surface = upright ? to_surface(upright) : NULL;
        g_clear_object(&upright);
        if (surface && cairo_surface_status(surface) == CAIRO_STATUS_SUCCESS) {
            art->pixels = surface;
            art->width = cairo_image_surface_get_width(surface);
            art->height = cairo_image_surface_get_height(surface);
        } else {
            mz_fail(context, "out of memory for the picture %s", art->path);
        }
    }
    g_clear_error(&error);
    g_object_unref(loader);
    return art->pixels != NULL;
}

static bool read_file(mz_context *context, mz_art *art, FILE *file)
{
    unsigned char *chunk = mz_allocate(context, CHUNK, 1);
    if (!chunk) {
        return false;
    }
    size_t length = fread(chunk, 1, CHUNK, file);
    bool read = length == 0 ? mz_fail(context, "the picture %s is empty", art->path)
                : looks_like_svg(chunk, length) ? read_vectors(context, art)
                                                : read_pixels(context, art, file, chunk, length);
    free(chunk);
    return read;
}

mz_art *mz_art_open(mz_context *context, const char *path)
{
    struct stat status;
    if (stat(path, &status) == 0 && !S_ISREG(status.st_mode)) {
        mz_fail(context, "%s is not a picture but a %s", path,
                S_ISDIR(status.st_mode) ? "folder" : "device or pipe");
        return NULL;
    }
    FILE *file = fopen(path, "rb");
    if (!file) {
        mz_fail(context, "cannot read the picture %s: %s", path, strerror(errno));
        return NULL;
    }
    mz_art *art = mz_allocate(context, 1, sizeof *art);
    if (!art || !(art->path = mz_duplicate(context, path, strlen(path) + 1, 1)) ||
        !read_file(context, art, file)) {
        mz_art_free(art);
        art = NULL;
    }
    (void)fclose(file);
    return art;
}

bool mz_art_paint(mz_context *context, const mz_art *art, cairo_t *cairo, double x, double y,
                  double width, double height)
{
    /* A scale of nothing would leave Cairo in error for good. */
    if (!(width > 1e-4 && height > 1e-4)) {
        return true;
    }
    cairo_save(cairo);
    cairo_translate(cairo, x, y);
    cairo_scale(cairo, width / art->width, height / art->height);
    cairo_new_path(cairo);
    cairo_rectangle(cairo, 0, 0, art->width, art->height);
    GError *error = NULL;
    bool painted = true;
    if (art->pixels) {
        cairo_set_source_surface(cairo, art->pixels, 0, 0);
        /* Without this the edge pixels fade into nothing. */
        cairo_pattern_set_extend(cairo_get_source(cairo), CAIRO_EXTEND_PAD);
        cairo_fill(cairo);
    } else {
        cairo_clip(cairo);
        RsvgRectangle view = {0, 0, art->width, art->height};
        painted = rsvg_handle_render_document(art->vectors, cairo, &view, &error);
    }
    cairo_restore(cairo);
    return painted || fail_with(context, art->path, error);
}

void mz_art_free(mz_art *art)
{
    if (art) {
        cairo_surface_destroy(art->pixels);
        g_clear_object(&art->vectors);
        free(art->path);
        free(art);
    }
}
