#include "large_png.h"

#include <png.h>
#include <stdlib.h>
#include <string.h>

typedef struct reader {
    mz_context *context;
    const char *path;
    mz_file_bytes left;
    uint8_t *row;
    uint32_t (*sums)[4]; /* for each pixel of the small row: its colours times alpha, and alpha */
    GdkPixbuf *small;
} reader;

bool mz_png_in_rows(mz_file_bytes file, int *width, int *height)
{
    enum { WIDTH = 16, HEIGHT = 20, INTERLACED = 28 };
    if (!mz_is_png(file) || file.length <= INTERLACED || file.at[INTERLACED])
        return false;
    *width = (int)(png_get_uint_32(file.at + WIDTH) & INT32_MAX);
    *height = (int)(png_get_uint_32(file.at + HEIGHT) & INT32_MAX);
    return true;
}

static void take_bytes(png_structp png, png_bytep bytes, size_t length)
{
    reader *job = png_get_io_ptr(png);
    if (length > job->left.length)
        png_error(png, "it ends too soon");
    memcpy(bytes, job->left.at, length);
    job->left = (mz_file_bytes){job->left.at + length, job->left.length - length};
}

static void on_error(png_structp png, png_const_charp message)
{
    const reader *job = png_get_error_ptr(png);
    mz_fail(job->context, "the picture %s is damaged: %s", job->path, message);
    png_longjmp(png, 1);
}

static void on_warning(png_structp png, png_const_charp message)
{
    (void)png, (void)message;
}

static void read_small_row(reader *job, png_structp png, int across, int down, guint8 *out)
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

static bool read_rows(reader *job, png_structp png, png_infop info, int times)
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
        return mz_fail(job->context, "out of memory for the picture %s", job->path);
    for (int y = 0; y < height / down; y++) {
        if (mz_interrupted(job->context))
            return false;
        size_t start = (size_t)y * (size_t)gdk_pixbuf_get_rowstride(job->small);
        read_small_row(job, png, across, down, gdk_pixbuf_get_pixels(job->small) + start);
    }
    return true;
}

GdkPixbuf *mz_read_large_png(mz_context *context, const char *path, mz_file_bytes file, int times)
{
    reader job = {.context = context, .path = path, .left = file};
    png_structp png = png_create_read_struct(PNG_LIBPNG_VER_STRING, &job, on_error, on_warning);
    png_infop info = png ? png_create_info_struct(png) : NULL;
    if (!(info ? read_rows(&job, png, info, times) : mz_fail(context, "out of memory")))
        g_clear_object(&job.small);
    png_destroy_read_struct(&png, &info, NULL);
    free(job.row);
    free(job.sums);
    return job.small;
}
