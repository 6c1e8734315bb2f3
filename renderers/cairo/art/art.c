#include "art.h"

#include "raster.h"
#include "svg.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static bool read_file(mz_context *context, mz_art *art, int enough)
{
    int descriptor = open(art->path, O_RDONLY | O_CLOEXEC);
    GMappedFile *file = descriptor < 0 ? NULL : g_mapped_file_new_from_fd(descriptor, FALSE, NULL);
    int cause = errno;
    if (descriptor >= 0)
        close(descriptor);
    if (!file)
        return mz_fail(context, "cannot read the picture %s: %s", art->path, strerror(cause));
    mz_file_bytes bytes = {(const uint8_t *)g_mapped_file_get_contents(file),
                           g_mapped_file_get_length(file)};
    bool read = bytes.length == 0          ? mz_fail(context, "the picture %s is empty", art->path)
                : mz_looks_like_svg(bytes) ? mz_read_svg(context, art)
                                           : mz_read_raster(context, art, bytes, enough);
    g_mapped_file_unref(file);
    return read;
}

mz_art *mz_art_open(mz_context *context, const char *path, int enough)
{
    struct stat status;
    if (stat(path, &status) == 0 && !S_ISREG(status.st_mode)) {
        mz_fail(context, "%s is not a picture but a %s", path,
                S_ISDIR(status.st_mode) ? "folder" : "device or pipe");
        return NULL;
    }
    mz_art *art = mz_allocate(context, 1, sizeof *art);
    if (!art || !(art->path = mz_duplicate(context, path, strlen(path) + 1, 1)) ||
        !read_file(context, art, enough)) {
        mz_art_free(art);
        art = NULL;
    }
    return art;
}

bool mz_art_paint(mz_context *context, mz_art *art, cairo_t *cairo, double x, double y,
                  double width, double height)
{
    /* A scale of nothing would leave Cairo in error for good. */
    if (!(width > 1e-4 && height > 1e-4))
        return true;
    cairo_save(cairo);
    cairo_translate(cairo, x, y);
    cairo_scale(cairo, width / art->width, height / art->height);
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
        painted = mz_paint_svg(context, art, cairo);
    }
    cairo_restore(cairo);
    return painted;
}

bool mz_art_extent(mz_context *context, mz_art *art, mz_box *extent)
{
    enum { SIDE = 400, FAINT = 12 };
    double scale = SIDE / fmax(art->width, art->height);
    int width = (int)ceil(art->width * scale), height = (int)ceil(art->height * scale);
    cairo_surface_t *image = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, width, height);
    cairo_t *cairo = cairo_create(image);
    bool painted = mz_art_paint(context, art, cairo, 0, 0, width, height);
    cairo_destroy(cairo);
    cairo_surface_flush(image);

    const uint32_t *pixel = (const uint32_t *)cairo_image_surface_get_data(image);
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
    cairo_surface_destroy(image);

    mz_box used = transparent ? opaque : inked;
    *extent = (mz_box){0, 0, art->width, art->height};
    if (used.left <= used.right)
        *extent = (mz_box){art->width * fmax(0, used.left - 1) / width,
                           art->height * fmax(0, used.top - 1) / height,
                           art->width * fmin(1, (used.right + 2) / width),
                           art->height * fmin(1, (used.bottom + 2) / height)};
    return painted;
}

void mz_art_free(mz_art *art)
{
    if (art) {
        cairo_surface_destroy(art->pixels);
        cairo_surface_destroy(art->recording);
        g_clear_object(&art->vectors);
        g_strfreev(art->omissions);
        free(art->path);
        free(art);
    }
}
