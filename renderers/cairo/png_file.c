#include "png_file.h"

#include <math.h>
#include <png.h>
#include <stdlib.h>

typedef struct sink {
    cairo_write_func_t write;
    void *closure;
} sink;

static int color_type(const mz_pixels *image)
{
    uint32_t differences = 0, common = UINT32_MAX;
    for (int y = 0; y < image->height; y++) {
        const uint32_t *row = mz_pixel_row(image, y);
        for (int x = 0; x < image->width; x++) {
            differences |= row[x] ^ row[x] >> 8;
            common &= row[x];
        }
    }
    return (differences & 0xffff ? PNG_COLOR_MASK_COLOR : 0) |
           (common >> 24 != 255 ? PNG_COLOR_MASK_ALPHA : 0);
}

static void pack(const uint32_t *row, int width, int type, png_byte *out)
{
    int first_shift = type & PNG_COLOR_MASK_COLOR ? 16 : 0;
    for (int x = 0; x < width; x++) {
        uint32_t alpha = row[x] >> 24;
        for (int shift = first_shift; shift >= 0; shift -= 8) {
            uint32_t value = row[x] >> shift & 255;
            /* Cairo stores colours multiplied by their alpha. */
            *out++ =
                (png_byte)(alpha == 255 || alpha == 0 ? value : (value * 255 + alpha / 2) / alpha);
        }
        if (type & PNG_COLOR_MASK_ALPHA)
            *out++ = (png_byte)alpha;
    }
}

static void on_error(png_structp png, png_const_charp message)
{
    mz_fail(png_get_error_ptr(png), "cannot make the PNG: %s", message);
    png_longjmp(png, 1);
}

static void on_write(png_structp png, png_bytep bytes, size_t length)
{
    const sink *out = png_get_io_ptr(png);
    out->write(out->closure, bytes, (unsigned)length);
}

static bool encode(mz_context *context, png_structp png, png_infop info, const mz_pixels *image,
                   double dpi, png_byte *packed)
{
    if (setjmp(png_jmpbuf(png)))
        return false;
    int type = color_type(image);
    png_uint_32 per_metre = (png_uint_32)lround(dpi / 0.0254);
    png_set_IHDR(png, info, (png_uint_32)image->width, (png_uint_32)image->height, 8, type,
                 PNG_INTERLACE_NONE, PNG_COMPRESSION_TYPE_DEFAULT, PNG_FILTER_TYPE_DEFAULT);
    png_set_pHYs(png, info, per_metre, per_metre, PNG_RESOLUTION_METER);
    /* Most rows of a maze repeat the one above, and trying every filter takes most of the time. */
    png_set_filter(png, PNG_FILTER_TYPE_BASE, PNG_FILTER_UP);
    png_write_info(png, info);
    for (int y = 0; y < image->height; y++) {
        if (mz_interrupted(context))
            return false;
        pack(mz_pixel_row(image, y), image->width, type, packed);
        png_write_row(png, packed);
    }
    png_write_end(png, info);
    return true;
}

bool mz_png_write(mz_context *context, mz_pixels image, double dpi, cairo_write_func_t write,
                  void *closure)
{
    png_byte *packed = mz_allocate(context, (size_t)image.width, 4);
    png_structp png = png_create_write_struct(PNG_LIBPNG_VER_STRING, context, on_error, NULL);
    png_infop info = png_create_info_struct(png);
    png_set_write_fn(png, &(sink){write, closure}, on_write, NULL);
    bool written = packed && info ? encode(context, png, info, &image, dpi, packed)
                                  : mz_fail(context, "out of memory");
    png_destroy_write_struct(&png, &info);
    free(packed);
    return written;
}
