#include "raster.h"

#include "core/base/limits.h"

#include <gdk-pixbuf/gdk-pixbuf.h>
#include <gio/gio.h>
#include <png.h>
#include <string.h>

enum { CHUNK = 65536 };

/* What to do about a kind of file that no installed loader reads. */
static const struct {
    const char *type, *name, *remedy;
} remedies[] = {
    {"image/avif", "AVIF", "install the package libavif-gdk-pixbuf, or save it as PNG"},
    {"image/heif", "HEIC", "install the package heif-gdk-pixbuf, or save it as JPEG"},
    {"image/webp", "WebP", "install the package webp-pixbuf-loader, or save it as PNG"},
    {"application/pdf", "PDF", "save the drawing as SVG or PNG"},
    {"application/postscript", "PostScript", "save the drawing as SVG or PNG"},
};

static bool refuse_kind(mz_context *context, mz_picture_file file)
{
    g_autofree char *type = g_content_type_guess(NULL, file.at, MIN(file.length, CHUNK), NULL);
    for (size_t i = 0; i < G_N_ELEMENTS(remedies); i++) {
        if (g_content_type_is_a(type, remedies[i].type))
            return mz_fail(context, "%s is %s, which cannot be read here; %s", file.path,
                           remedies[i].name, remedies[i].remedy);
    }
    if (g_str_has_prefix(type, "image/"))
        return mz_fail(context, "%s is of the type %s, which cannot be read; save it as PNG",
                       file.path, type);
    return mz_fail(context, "%s is not a picture; use PNG, JPEG, SVG, GIF, BMP, TIFF, WebP or HEIC",
                   file.path);
}

static bool refuse(mz_context *context, mz_picture_file file, GError *error)
{
    if (g_error_matches(error, GDK_PIXBUF_ERROR, GDK_PIXBUF_ERROR_UNKNOWN_TYPE))
        return refuse_kind(context, file);
    if (g_error_matches(error, GDK_PIXBUF_ERROR, GDK_PIXBUF_ERROR_INSUFFICIENT_MEMORY))
        return mz_fail(context, "out of memory for the picture %s", file.path);
    return mz_fail(context, "the picture %s is damaged: %s", file.path,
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

static GdkPixbuf *decode(mz_context *context, mz_picture_file file, int enough)
{
    g_autoptr(GError) error = NULL;
    loading check = {.context = context, .enough = enough};
    g_autoptr(GdkPixbufLoader) loader = gdk_pixbuf_loader_new();
    g_signal_connect(loader, "size-prepared", G_CALLBACK(on_size), &check);
    g_signal_connect(loader, "area-updated", G_CALLBACK(on_rows), &check);
    bool stopped = false;
    for (size_t at = 0; at < file.length && !check.refused && !error && !stopped; at += CHUNK) {
        gdk_pixbuf_loader_write(loader, file.at + at, MIN(CHUNK, file.length - at), &error);
        stopped = mz_interrupted(context);
    }
    gdk_pixbuf_loader_close(loader, error ? NULL : &error);

    /* The loader of an animated WebP tells of no rows. */
    GdkPixbuf *stored = gdk_pixbuf_loader_get_pixbuf(loader);
    bool whole = !error && stored && !mz_is_cut_short(file) &&
                 (check.rows >= gdk_pixbuf_get_height(stored) || mz_is_webp(file));
    if (check.refused)
        mz_fail(context, "%s is too large: %s", file.path, context->message);
    else if (!stopped && (whole || refuse(context, file, error)))
        return g_object_ref(stored);
    return NULL;
}

/* A very large PNG is scaled down here, a row at a time. gdk-pixbuf scales a PNG only once it holds
 * all of it, which for 15,000 pixels a side takes 0.7 GB or more. */
typedef struct png_reading {
    mz_context *context;
    mz_picture_file left;
    uint8_t *row;
    uint32_t (*sums)[4]; /* for each pixel of the small row: its colours times alpha, and alpha */
    GdkPixbuf *small;
} png_reading;

static void take_bytes(png_structp png, png_bytep bytes, size_t length)
{
    png_reading *job = png_get_io_ptr(png);
    if (length > job->left.length)
        png_error(png, "it ends too soon");
    memcpy(bytes, job->left.at, length);
    job->left.at += length;
    job->left.length -= length;
}

static void on_error(png_structp png, png_const_charp message)
{
    const png_reading *job = png_get_error_ptr(png);
    mz_fail(job->context, "the picture %s is damaged: %s", job->left.path, message);
    png_longjmp(png, 1);
}

static void on_warning(png_structp png, png_const_charp message)
{
    (void)png, (void)message;
}

static void read_small_row(png_reading *job, png_structp png, int across, int down, guint8 *out)
{
    size_t width = (size_t)gdk_pixbuf_get_width(job->small);
    memset(job->sums, 0, width * sizeof *job->sums);
    for (int row = 0; row < down; row++) {
        png_read_row(png, job->row, NULL);
        const uint8_t *in = job->row;
        for (size_t x = 0; x < width; x++) {
            for (int column = 0; column < across; column++, in += 4) {
                for (int channel = 0; channel < 3; channel++)
                    job->sums[x][channel] += in[channel] * in[3];
                job->sums[x][3] += in[3];
            }
        }
    }
    for (size_t x = 0; x < width; x++, out += 4) {
        for (int channel = 0; channel < 3; channel++)
            out[channel] = (guint8)(job->sums[x][channel] / MAX(1, job->sums[x][3]));
        out[3] = (guint8)(job->sums[x][3] / (uint32_t)(across * down));
    }
}

static bool read_rows(png_reading *job, png_structp png, png_infop info, int times)
{
    if (setjmp(png_jmpbuf(png)))
        return false;
    png_set_read_fn(png, job, take_bytes);
    png_read_info(png, info);
    png_set_expand(png);
    png_set_strip_16(png);
    png_set_gray_to_rgb(png);
    png_set_add_alpha(png, 255, PNG_FILLER_AFTER);
    png_read_update_info(png, info);

    int width = (int)png_get_image_width(png, info), height = (int)png_get_image_height(png, info);
    int across = MIN(times, width), down = MIN(times, height);
    job->row = mz_allocate(job->context, png_get_rowbytes(png, info), 1);
    job->sums = mz_allocate(job->context, (size_t)(width / across), sizeof *job->sums);
    job->small = gdk_pixbuf_new(GDK_COLORSPACE_RGB, TRUE, 8, width / across, height / down);
    if (!job->row || !job->sums || !job->small)
        return mz_fail(job->context, "out of memory for the picture %s", job->left.path);
    for (int y = 0; y < height / down; y++) {
        if (mz_interrupted(job->context))
            return false;
        size_t start = (size_t)y * (size_t)gdk_pixbuf_get_rowstride(job->small);
        read_small_row(job, png, across, down, gdk_pixbuf_get_pixels(job->small) + start);
    }
    return true;
}

/* Each pixel is the mean of a square of `times` a side. */
static GdkPixbuf *read_large_png(mz_context *context, mz_picture_file file, int times)
{
    png_reading job = {.context = context, .left = file};
    png_structp png = png_create_read_struct(PNG_LIBPNG_VER_STRING, &job, on_error, on_warning);
    png_infop info = png_create_info_struct(png);
    if (!(info ? read_rows(&job, png, info, times) : mz_fail(context, "out of memory")))
        g_clear_object(&job.small);
    png_destroy_read_struct(&png, &info, NULL);
    free(job.row);
    free(job.sums);
    return job.small;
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

cairo_surface_t *mz_read_raster(mz_context *context, mz_picture_file file, int enough)
{
    int width, height;
    int times = mz_png_in_rows(file, &width, &height) ? reduction(width, height, enough) : 1;
    GdkPixbuf *stored = times > 1 && mz_check_picture(context, width, height)
                            ? read_large_png(context, file, times)
                            : decode(context, file, enough);
    if (!stored)
        return NULL;
    const char orientation[] = {(char)('0' + mz_chunk_orientation(file)), '\0'};
    gdk_pixbuf_set_option(stored, "orientation", orientation); /* unless the loader has set one */
    g_autoptr(GdkPixbuf) upright = gdk_pixbuf_apply_embedded_orientation(stored);
    g_object_unref(stored);
    cairo_surface_t *pixels = upright ? to_surface(upright) : NULL;
    if (pixels && cairo_surface_status(pixels) == CAIRO_STATUS_SUCCESS)
        return pixels;
    cairo_surface_destroy(pixels);
    mz_fail(context, "out of memory for the picture %s", file.path);
    return NULL;
}
