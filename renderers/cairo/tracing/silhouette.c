#include "silhouette.h"

#include "ink.h"
#include "trace.h"

#include <string.h>

#define PIXEL_ART 64       /* a picture no larger was drawn square by square, and keeps its steps */
#define DUST 0.015         /* of the largest piece's side */
#define MOST_POINTS 200000 /* GEOS would take minutes over more, and no maze could show them */
#define THIN 0.03          /* of a shape's side: the mean width of strokes that are only lines */

static bool read_ink(mz_arena *arena, mz_art *art, mz_levels *ink, bool *on_desk)
{
    double side = fmax(art->width, art->height);
    bool blocky = art->pixels && side <= PIXEL_ART;
    double scale = blocky        ? 16
                   : art->pixels ? fmin(1, MZ_TRACED_SIDE / side)
                                 : MZ_TRACED_SIDE / side;
    int width = (int)fmax(1, round(art->width * scale));
    int height = (int)fmax(1, round(art->height * scale));
    cairo_t *cairo = mz_cairo_on(cairo_image_surface_create(CAIRO_FORMAT_ARGB32, width, height));
    bool good = true;
    if (blocky) {
        cairo_scale(cairo, scale, scale);
        cairo_set_source_surface(cairo, art->pixels, 0, 0);
        cairo_pattern_set_filter(cairo_get_source(cairo), CAIRO_FILTER_NEAREST);
        cairo_paint(cairo);
    } else {
        good = mz_art_paint(arena->context, art, cairo, (cairo_rectangle_t){0, 0, width, height});
    }
    good = good && mz_check_cairo(arena->context, cairo_status(cairo), art->path) &&
           mz_find_ink(arena, mz_pixels_of(cairo_get_target(cairo)), art->pixels != NULL, ink,
                       on_desk);
    cairo_destroy(cairo);
    return good;
}

static void invert(mz_levels *ink)
{
    for (size_t i = 0; i < mz_level_count(ink); i++)
        ink->bytes[i] = 255 - ink->bytes[i];
    ink->threshold = 255 - ink->threshold;
}

/* Light lines on a dark ground are turned before they are filled, and dark lines after. */
static bool invert_and_fill(mz_context *context, mz_levels *ink, mz_tracing tracing)
{
    bool invert_first = tracing.invert && mz_rim_share(ink) > 0.5;
    if (invert_first)
        invert(ink);
    if (tracing.fill && !mz_fill_enclosed(context, ink))
        return false;
    if (tracing.invert && !invert_first)
        invert(ink);
    return true;
}

/* How far in from one of the picture's sides a thin ruled line along it ends, or 0. Sides go
 * clockwise from the top. */
static int ruled_depth(const mz_levels *ink, int side)
{
    int length = side % 2 ? ink->height : ink->width;
    int across = side % 2 ? ink->width : ink->height, first = -1;
    for (int depth = 0; depth < across / 8; depth++) {
        int line = side == 1 || side == 2 ? across - 1 - depth : depth, inked = 0;
        for (int along = 0; along < length; along++)
            inked +=
                mz_is_shape(ink, side % 2 ? along * ink->width + line : line * ink->width + along);
        if (first < 0 && 4 * inked > 3 * length)
            first = depth;
        else if (first >= 0 && 4 * inked < length)
            return depth - first < THIN * across ? depth + 2 : 0;
    }
    return 0;
}

/* A thin frame round a page is no part of what is drawn in it. */
static void erase_frame(mz_levels *ink)
{
    int depths[4];
    for (int side = 0; side < 4; side++) {
        if (!(depths[side] = ruled_depth(ink, side)))
            return;
    }
    for (int erasing = 0; erasing < 2; erasing++) {
        size_t within = 0;
        for (int y = 0; y < ink->height; y++) {
            for (int x = 0; x < ink->width; x++) {
                uint8_t *level = &ink->bytes[y * ink->width + x];
                if (y >= depths[0] && x < ink->width - depths[1] && y < ink->height - depths[2] &&
                    x >= depths[3])
                    within += *level > ink->threshold;
                else if (erasing)
                    *level = 0;
            }
        }
        if (200 * within < mz_level_count(ink))
            return;
    }
}

static bool trace(mz_context *context, const char *path, const mz_levels *ink, mz_outline *outline)
{
    if (!mz_trace(context, ink, outline))
        return false;
    if (outline->point_count > MOST_POINTS)
        return mz_fail(context,
                       "%s is too intricate for a mask: its edges are %u pixels long and the limit "
                       "is %d; use a plain silhouette",
                       path, outline->point_count, MOST_POINTS);
    for (uint32_t i = 0; i < outline->ring_count; i++) {
        mz_box box = mz_ring_bounds(mz_outline_ring(outline, i));
        outline->dust = fmax(outline->dust, DUST * mz_longer_side(box));
    }
    return true;
}

/* This uses up the levels. */
static bool examine(mz_context *context, mz_levels *ink, mz_tracing tracing,
                    const mz_outline *outline, mz_tracing_report *report)
{
    double area = mz_shape_area(ink), length = 0;
    for (uint32_t i = 0; i < outline->ring_count; i++)
        length += mz_ring_length(mz_outline_ring(outline, i));
    mz_box box = mz_outline_bounds(outline);
    double width = box.right - box.left, height = box.bottom - box.top;
    bool thin =
        area > 0 && 2 * area < THIN * length * fmax(width, height) && 2 * area < width * height;

    report->surrounds =
        !thin && mz_rim_share(ink) > 0.9 && area < 0.99 * (double)mz_level_count(ink);
    report->is_open = thin && tracing.fill;
    if (!thin || tracing.fill)
        return true;
    bool filled = mz_fill_enclosed(context, ink);
    report->is_outline = mz_shape_area(ink) > 2 * area;
    return filled;
}

bool mz_silhouette(mz_context *context, mz_art *art, mz_tracing tracing, mz_outline *outline,
                   mz_tracing_report *report)
{
    *report = (mz_tracing_report){0};
    MZ_LOCAL_ARENA(arena, context);
    mz_levels ink;
    if (!read_ink(&arena, art, &ink, &report->on_desk))
        return false;
    erase_frame(&ink);
    return invert_and_fill(context, &ink, tracing) && trace(context, art->path, &ink, outline) &&
           examine(context, &ink, tracing, outline, report);
}

bool mz_outline_cover(mz_context *context, const mz_outline *outline, int columns, int rows,
                      uint8_t *squares)
{
    mz_box box = mz_outline_bounds(outline);
    cairo_surface_t *image = cairo_image_surface_create(CAIRO_FORMAT_A8, columns, rows);
    cairo_t *cairo = mz_cairo_on(image);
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
    cairo_surface_flush(image);
    size_t stride = (size_t)cairo_image_surface_get_stride(image);
    for (size_t row = 0; !status && row < (size_t)rows; row++)
        memcpy(squares + row * (size_t)columns, cairo_image_surface_get_data(image) + row * stride,
               (size_t)columns);
    cairo_destroy(cairo);
    return mz_check_cairo(context, status, "cannot measure the shape");
}
