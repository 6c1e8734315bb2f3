#include "art.h"

#include "raster.h"

#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static bool read_file(mz_context *context, mz_art *art, int enough)
{
    struct stat status;
    if (stat(art->path, &status) == 0 && !S_ISREG(status.st_mode))
        return mz_fail(context, "%s is not a picture but a %s", art->path,
                       S_ISDIR(status.st_mode) ? "folder" : "device or pipe");
    int descriptor = open(art->path, O_RDONLY | O_CLOEXEC);
    g_autoptr(GMappedFile) mapped =
        descriptor < 0 ? NULL : g_mapped_file_new_from_fd(descriptor, FALSE, NULL);
    int cause = errno;
    if (descriptor >= 0)
        close(descriptor);
    if (!mapped)
        return mz_fail(context, "cannot read the picture %s: %s", art->path, strerror(cause));

    mz_picture_file file = {(const uint8_t *)g_mapped_file_get_contents(mapped),
                            g_mapped_file_get_length(mapped), art->path};
    if (file.length == 0)
        return mz_fail(context, "the picture %s is empty", art->path);
    if (mz_looks_like_svg(file)) {
        bool read = mz_svg_read(context, &art->svg, art->path);
        art->width = art->svg.width;
        art->height = art->svg.height;
        return read;
    }
    if (!(art->pixels = mz_read_raster(context, file, enough)))
        return false;
    art->width = cairo_image_surface_get_width(art->pixels);
    art->height = cairo_image_surface_get_height(art->pixels);
    art->translucent = cairo_image_surface_get_format(art->pixels) == CAIRO_FORMAT_ARGB32;
    return true;
}

mz_art *mz_art_open(mz_context *context, const char *path, int enough)
{
    mz_art *art = g_new0(mz_art, 1);
    art->path = g_strdup(path);
    if (!read_file(context, art, enough))
        g_clear_pointer(&art, mz_art_free);
    return art;
}

void mz_art_free(mz_art *art)
{
    if (art) {
        cairo_surface_destroy(art->pixels);
        mz_svg_clear(&art->svg);
        g_free(art->path);
        g_free(art);
    }
}

bool mz_art_paint(mz_context *context, mz_art *art, cairo_t *cairo, cairo_rectangle_t box)
{
    /* A scale of nothing would leave Cairo in error for good. */
    if (!(box.width > 1e-4 && box.height > 1e-4))
        return true;
    cairo_save(cairo);
    cairo_translate(cairo, box.x, box.y);
    cairo_scale(cairo, box.width / art->width, box.height / art->height);
    cairo_new_path(cairo);
    cairo_rectangle(cairo, 0, 0, art->width, art->height);
    bool painted = true;
    if (art->pixels) {
        cairo_set_source_surface(cairo, art->pixels, 0, 0);
        /* Without this the edge pixels fade into nothing. */
        cairo_pattern_set_extend(cairo_get_source(cairo), CAIRO_EXTEND_PAD);
        cairo_fill(cairo);
    } else {
        cairo_clip(cairo);
        painted = mz_svg_paint(context, &art->svg, cairo);
    }
    cairo_restore(cairo);
    return painted;
}

bool mz_art_extent(mz_context *context, mz_art *art, mz_box *extent)
{
    enum { SIDE = 400, FAINT = 12 };
    double scale = SIDE / fmax(art->width, art->height);
    int width = (int)ceil(art->width * scale), height = (int)ceil(art->height * scale);
    cairo_t *cairo = mz_cairo_on(cairo_image_surface_create(CAIRO_FORMAT_ARGB32, width, height));
    bool painted = mz_art_paint(context, art, cairo, (cairo_rectangle_t){0, 0, width, height});

    const uint32_t *pixel = mz_pixels_of(cairo_get_target(cairo)).first;
    mz_box opaque = MZ_EMPTY_BOX, inked = MZ_EMPTY_BOX;
    bool transparent = false;
    for (int y = 0; pixel && y < height; y++) {
        for (int x = 0; x < width; x++, pixel++) {
            int alpha = (int)(*pixel >> 24);
            int darkest = (int)MIN(MIN(*pixel >> 16 & 255, *pixel >> 8 & 255), *pixel & 255);
            transparent |= alpha <= FAINT;
            if (alpha > FAINT)
                mz_include(&opaque, (mz_point){x, y});
            if (alpha - darkest > FAINT)
                mz_include(&inked, (mz_point){x, y});
        }
    }
    cairo_destroy(cairo);

    mz_box used = transparent ? opaque : inked;
    *extent = (mz_box){0, 0, art->width, art->height};
    if (used.left <= used.right)
        *extent = (mz_box){art->width * fmax(0, used.left - 1) / width,
                           art->height * fmax(0, used.top - 1) / height,
                           art->width * fmin(1, (used.right + 2) / width),
                           art->height * fmin(1, (used.bottom + 2) / height)};
    return painted;
}

static uint8_t grey_on_white(uint32_t pixel, bool translucent)
{
    uint32_t light = 299 * (pixel >> 16 & 255) + 587 * (pixel >> 8 & 255) + 114 * (pixel & 255);
    return (uint8_t)((light + 500) / 1000 + (translucent ? 255 - (pixel >> 24) : 0));
}

uint8_t *mz_art_greys(mz_context *context, mz_art *art, int *width, int *height)
{
    enum { SVG_SIDE = 1024 };
    double scale = art->pixels ? 1 : SVG_SIDE / fmax(art->width, art->height);
    *width = (int)fmax(1, round(art->width * scale));
    *height = (int)fmax(1, round(art->height * scale));
    cairo_t *cairo =
        mz_cairo_on(art->pixels ? cairo_surface_reference(art->pixels)
                                : cairo_image_surface_create(CAIRO_FORMAT_ARGB32, *width, *height));
    bool drawn = art->pixels ||
                 mz_art_paint(context, art, cairo, (cairo_rectangle_t){0, 0, *width, *height});
    drawn = drawn && mz_check_cairo(context, cairo_status(cairo), "cannot read the picture");

    size_t count = (size_t)*width * (size_t)*height;
    uint8_t *greys = drawn ? mz_allocate(context, count, 1) : NULL;
    const uint32_t *pixels = mz_pixels_of(cairo_get_target(cairo)).first;
    for (size_t index = 0; greys && index < count; index++)
        greys[index] = grey_on_white(pixels[index], !art->pixels || art->translucent);
    cairo_destroy(cairo);
    return greys;
}
