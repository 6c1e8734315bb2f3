#include "silhouette.h"

#include "art/art.h"
#include "trace.h"

#include <stdlib.h>
#include <string.h>

#define WORKING_SIDE 1400 /* pixels; enough for a maze some hundreds of cells across */
#define PIXEL_ART 64      /* a picture no larger was drawn square by square, and keeps its steps */
#define LEAST_CONTRAST 20 /* levels between shape and background; less is noise on blank paper */

#define GRAIN 0.0005       /* a share of lone pixels that only a camera or dithering leaves */
#define DUST 0.015         /* of the largest piece's side */
#define MOST_POINTS 200000 /* GEOS would take minutes over more, and no maze could show them */

static cairo_surface_t *render(mz_context *context, const mz_art *art)
{
    double side = fmax(art->width, art->height);
    bool blocky = art->pixels && side <= PIXEL_ART;
    double scale = blocky ? 16 : art->pixels ? fmin(1, WORKING_SIDE / side) : WORKING_SIDE / side;
    int width = (int)fmax(1, round(art->width * scale)),
        height = (int)fmax(1, round(art->height * scale));
    cairo_surface_t *image = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, width, height);
    cairo_t *cairo = cairo_create(image);
    bool good = true;
    if (blocky) {
        cairo_scale(cairo, scale, scale);
        cairo_set_source_surface(cairo, art->pixels, 0, 0);
        cairo_pattern_set_filter(cairo_get_source(cairo), CAIRO_FILTER_NEAREST);
        cairo_paint(cairo);
    } else {
        good = mz_art_paint(context, art, cairo, 0, 0, width, height);
    }
    if (good && cairo_status(cairo))
        good = mz_fail(context, "%s: %s", art->path, cairo_status_to_string(cairo_status(cairo)));
    cairo_destroy(cairo);
    cairo_surface_flush(image);
    if (good)
        return image;
    cairo_surface_destroy(image);
    return NULL;
}

/* How much each pixel is like the shape: its opacity, or its darkness on white paper. */
static void measure(cairo_surface_t *image, mz_levels *levels)
{
    const uint32_t *pixels = (const uint32_t *)cairo_image_surface_get_data(image);
    size_t count = (size_t)levels->width * (size_t)levels->height;
    bool transparent = false;
    for (size_t i = 0; i < count; i++)
        transparent = transparent || pixels[i] >> 24 < 32;
    for (size_t i = 0; i < count; i++) {
        uint32_t pixel = pixels[i], alpha = pixel >> 24;
        uint32_t light =
            (77 * (pixel >> 16 & 255) + 150 * (pixel >> 8 & 255) + 29 * (pixel & 255)) >> 8;
        levels->bytes[i] = (uint8_t)(transparent ? alpha : alpha - light);
    }
}

/* Otsu's method finds the two kinds of pixel, however grey both are; the edge lies halfway. */
static double find_threshold(const mz_levels *levels)
{
    double counts[256] = {0}, total = (double)levels->width * levels->height, sum = 0;
    for (size_t i = 0; i < (size_t)total; i++) {
        counts[levels->bytes[i]]++;
        sum += levels->bytes[i];
    }
    double below = 0, below_sum = 0, best = 0, middle = 0, contrast = 0;
    for (int level = 0; level < 255; level++) {
        below += counts[level];
        below_sum += level * counts[level];
        if (below == 0 || below == total)
            continue;
        double low = below_sum / below, high = (sum - below_sum) / (total - below);
        double spread = below * (total - below) * (high - low) * (high - low);
        if (spread > best) {
            best = spread;
            middle = (low + high) / 2;
            contrast = high - low;
        }
    }
    if (contrast < LEAST_CONTRAST)
        return sum / total > 127.5 ? -0.5 : 255.5;
    return floor(middle) + 0.5;
}

static bool is_grainy(const mz_levels *levels, double threshold)
{
    size_t width = (size_t)levels->width, count = width * (size_t)levels->height, lone = 0;
    const uint8_t *bytes = levels->bytes;
    for (size_t i = width; i + width < count; i++) {
        int around = (bytes[i - 1] > threshold) + (bytes[i + 1] > threshold) +
                     (bytes[i - width] > threshold) + (bytes[i + width] > threshold);
        lone += around == (bytes[i] > threshold ? 0 : 4);
    }
    return lone > 20 && (double)lone > GRAIN * (double)count;
}

static void soften_line(uint8_t *bytes, size_t count, size_t step)
{
    for (int pass = 0; pass < 10; pass++) {
        int previous = bytes[0];
        for (size_t i = 0; i < count; i++) {
            int here = bytes[i * step], next = i + 1 < count ? bytes[(i + 1) * step] : here;
            bytes[i * step] = (uint8_t)((previous + here + next + 1) / 3);
            previous = here;
        }
    }
}

static void soften(mz_levels *levels)
{
    size_t width = (size_t)levels->width, height = (size_t)levels->height;
    for (size_t row = 0; row < height; row++)
        soften_line(levels->bytes + row * width, width, 1);
    for (size_t column = 0; column < width; column++)
        soften_line(levels->bytes + column, height, width);
}

static bool trace(mz_context *context, const char *path, mz_levels *levels, mz_outline *outline)
{
    if (is_grainy(levels, find_threshold(levels)))
        soften(levels);
    if (!mz_trace(context, levels, find_threshold(levels), outline))
        return false;
    if (outline->point_count > MOST_POINTS)
        return mz_fail(context,
                       "%s is too intricate for a mask: its edges are %u pixels long and the limit "
                       "is %d; use a plain silhouette",
                       path, outline->point_count, MOST_POINTS);
    for (uint32_t i = 0; i < outline->ring_count; i++) {
        mz_box box = mz_ring_bounds(mz_outline_ring(outline, i));
        outline->dust =
            fmax(outline->dust, DUST * fmax(box.right - box.left, box.bottom - box.top));
    }
    return true;
}

bool mz_silhouette(mz_context *context, const char *path, bool invert, mz_outline *outline)
{
    mz_art *art = mz_art_open(context, path);
    cairo_surface_t *image = art ? render(context, art) : NULL;
    mz_art_free(art);
    if (!image)
        return false;
    mz_levels levels = {NULL, cairo_image_surface_get_width(image),
                        cairo_image_surface_get_height(image)};
    size_t count = (size_t)levels.width * (size_t)levels.height;
    levels.bytes = mz_allocate(context, count, 1);
    if (levels.bytes)
        measure(image, &levels);
    cairo_surface_destroy(image);
    for (size_t i = 0; levels.bytes && invert && i < count; i++)
        levels.bytes[i] = 255 - levels.bytes[i];
    bool good = levels.bytes && trace(context, path, &levels, outline);
    free(levels.bytes);
    return good;
}

bool mz_outline_cover(mz_context *context, const mz_outline *outline, mz_box box, int columns,
                      int rows, uint8_t *squares)
{
    cairo_surface_t *image = cairo_image_surface_create(CAIRO_FORMAT_A8, columns, rows);
    cairo_t *cairo = cairo_create(image);
    cairo_scale(cairo, columns / (box.right - box.left), rows / (box.bottom - box.top));
    cairo_translate(cairo, -box.left, -box.top);
    for (uint32_t i = 0; i < outline->ring_count; i++) {
        mz_ring ring = mz_outline_ring(outline, i);
        cairo_new_sub_path(cairo);
        for (uint32_t j = 0; j < ring.count; j++)
            cairo_line_to(cairo, ring.points[j].x, ring.points[j].y);
    }
    cairo_fill(cairo);
    cairo_status_t status = cairo_status(cairo);
    cairo_destroy(cairo);
    cairo_surface_flush(image);
    size_t stride = (size_t)cairo_image_surface_get_stride(image);
    for (size_t row = 0; !status && row < (size_t)rows; row++)
        memcpy(squares + row * (size_t)columns, cairo_image_surface_get_data(image) + row * stride,
               (size_t)columns);
    cairo_surface_destroy(image);
    return !status ||
           mz_fail(context, "cannot measure the shape: %s", cairo_status_to_string(status));
}
