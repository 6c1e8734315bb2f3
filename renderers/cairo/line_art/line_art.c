#include "line_art.h"

#include "blobs.h"
#include "gaps.h"
#include "pen_lines.h"
#include "renderers/cairo/tracing/ink.h"
#include "renderers/cairo/tracing/trace.h"
#include "thinning.h"
#include "tints.h"

#define VECTOR_SIDE 800  /* pixels */
#define RASTER_SIDE 1000 /* more, as a scan has its whole page round the drawing */
#define SURROUND 0.08    /* of the drawing's side: the paper that is kept round it */
#define COARSEST 10      /* pixels that one of the file's is reckoned to span, at the most */
#define ONE_INK 100      /* colours nearer than this to the commonest are shades of it */
#define MOST_CONTOURS 3000

/* A part of a picture, stretched over a box of a new image. */
static cairo_t *render(mz_context *context, mz_art *art, mz_box part, mz_box box, mz_point size)
{
    cairo_t *cairo =
        mz_cairo_on(cairo_image_surface_create(CAIRO_FORMAT_ARGB32, (int)size.x, (int)size.y));
    double across = (box.right - box.left) / (part.right - part.left);
    double down = (box.bottom - box.top) / (part.bottom - part.top);
    cairo_rectangle_t whole = {box.left - part.left * across, box.top - part.top * down,
                               art->width * across, art->height * down};
    if (mz_art_paint(context, art, cairo, whole) &&
        mz_check_cairo(context, cairo_status(cairo), art->path))
        return cairo;
    cairo_destroy(cairo);
    return NULL;
}

static cairo_t *render_drawing(mz_context *context, mz_art *art, bool invert, double *grain)
{
    mz_box part;
    if (!mz_art_extent(context, art, &part))
        return NULL;
    part = mz_box_grown(part, SURROUND * mz_longer_side(part));
    part = (mz_box){fmax(part.left, 0), fmax(part.top, 0), fmin(part.right, art->width),
                    fmin(part.bottom, art->height)};
    double scale = (art->pixels ? RASTER_SIDE : VECTOR_SIDE) / mz_longer_side(part);
    *grain = art->pixels && scale > 1 ? fmin(scale, COARSEST) : 0;
    mz_point size = {fmax(1, round((part.right - part.left) * scale)),
                     fmax(1, round((part.bottom - part.top) * scale))};
    cairo_t *cairo = render(context, art, part, (mz_box){0, 0, size.x, size.y}, size);
    if (cairo && invert) {
        cairo_set_source_rgb(cairo, 0, 0, 0);
        cairo_set_operator(cairo, CAIRO_OPERATOR_DEST_OVER);
        cairo_paint(cairo);
        cairo_set_source_rgb(cairo, 1, 1, 1);
        cairo_set_operator(cairo, CAIRO_OPERATOR_DIFFERENCE);
        cairo_paint(cairo);
    }
    return cairo;
}

static size_t on_bitmap(const mz_bitmap *bitmap, int x, int y)
{
    return mz_pixel_at(bitmap, (mz_point){x + MZ_BITMAP_MARGIN, y + MZ_BITMAP_MARGIN});
}

/* Marks all that is not the paper as ink. */
static bool mark_art(mz_bitmap *bitmap, const mz_pixels *image, bool photo, bool *on_dark)
{
    mz_levels ink;
    bool on_desk;
    if (!mz_find_ink(bitmap->arena, *image, photo, &ink, &on_desk))
        return false;
    for (int y = 0; y < ink.height; y++) {
        uint8_t *row = &bitmap->marks[on_bitmap(bitmap, ink.left, ink.top + y)];
        for (int x = 0; x < ink.width; x++)
            row[x] = mz_is_shape(&ink, (size_t)y * (size_t)ink.width + (size_t)x);
    }
    *on_dark = mz_rim_share(&ink) > 0.9 && mz_shape_area(&ink) > 0.5 * (double)mz_level_count(&ink);
    return true;
}

/* Floods the paper outside, which is then marked 2, and gives the area of all the rest. */
static double flood_outside(mz_bitmap *bitmap)
{
    mz_seek_pieces(bitmap, false);
    mz_next_piece(bitmap, &(size_t){0});
    return (double)(bitmap->area - bitmap->flood.count);
}

/* Whether the art has broad areas of colour, beside its commonest one or beside dark lines. */
static bool is_clip_art(const mz_bitmap *bitmap, const mz_pixels *image, const mz_palette *palette)
{
    double inked = 0, dark = 0, colored = 0, others = 0;
    for (int label = 1; label < palette->count; label++) {
        uint32_t color = palette->colors[label];
        colored += mz_is_dark(color) ? 0 : (double)palette->areas[label];
        others += mz_color_distance(color, palette->colors[1]) > ONE_INK
                      ? (double)palette->areas[label]
                      : 0;
    }
    double broad = 0.03 * bitmap->side * bitmap->side;
    if (colored <= broad)
        return false;
    for (int y = 0; y < image->height; y++) {
        for (int x = 0; x < image->width; x++) {
            bool art = bitmap->marks[on_bitmap(bitmap, x, y)] != MZ_PAPER;
            inked += art;
            dark += art && mz_is_dark(mz_color_on_white(mz_pixel_row(image, y)[x]));
        }
    }
    others += mz_is_dark(palette->colors[1]) ? 0 : dark;
    return others > 0.01 * inked || colored > 6 * broad;
}

/* In clip art only the dark is ink, and whatever is too thin to be an area of colour. */
static void keep_lines_only(mz_bitmap *bitmap, const mz_pixels *image, mz_palette *palette)
{
    mz_flood *flood = &bitmap->flood;
    flood->count = 0;
    for (size_t at = 0; at < bitmap->area; at++) {
        flood->marks[at] = bitmap->marks[at] != MZ_PAPER;
        if (palette->labels[at] != MZ_UNLABELLED)
            mz_flood_reach(flood, at, 1, 2);
    }
    mz_flood_spread(flood, 1, 2, (size_t)(8 + 4 * bitmap->grain), NULL, NULL);
    for (int y = 0; y < image->height; y++) {
        for (int x = 0; x < image->width; x++) {
            size_t at = on_bitmap(bitmap, x, y);
            if (flood->marks[at] == 2 && !mz_is_dark(mz_color_on_white(mz_pixel_row(image, y)[x])))
                bitmap->marks[at] = MZ_PAPER;
        }
    }
    mz_seek_pieces(bitmap, true);
    for (size_t at = 0; mz_next_piece(bitmap, &at);) {
        if (mz_longer_side(mz_piece_bounds(bitmap)) < 0.015 * bitmap->side)
            mz_mark_piece(bitmap, MZ_PAPER);
    }
}

/* The palette of another picture, which is stretched over the drawing. */
static bool borrow_palette(mz_bitmap *bitmap, mz_art *art, mz_palette *palette)
{
    mz_box box = MZ_EMPTY_BOX, part;
    for (size_t at = 0; at < bitmap->area; at++) {
        if (bitmap->marks[at] != MZ_PAPER)
            mz_include(&box, mz_minus(mz_pixel_middle(bitmap, at),
                                      (mz_point){MZ_BITMAP_MARGIN, MZ_BITMAP_MARGIN}));
    }
    mz_context *context = bitmap->arena->context;
    mz_point size = {bitmap->width - 2 * MZ_BITMAP_MARGIN, bitmap->height - 2 * MZ_BITMAP_MARGIN};
    mz_bitmap other = *bitmap;
    other.marks = mz_take(bitmap->arena, bitmap->area, 1);
    bool measured = other.marks && mz_art_extent(context, art, &part);
    cairo_t *cairo =
        measured ? render(context, art, part, mz_box_grown(box, bitmap->pen), size) : NULL;
    if (!cairo)
        return false;
    mz_pixels image = mz_pixels_of(cairo_get_target(cairo));
    for (int y = 0; y < image.height; y++) {
        for (int x = 0; x < image.width; x++)
            other.marks[on_bitmap(bitmap, x, y)] = mz_pixel_row(&image, y)[x] >> 31;
    }
    bool found = mz_find_palette(&other, &image, palette);
    cairo_destroy(cairo);
    return found;
}

/* Thinning would make a knot of each speck of paper within a line. */
static void fill_pinholes(mz_bitmap *bitmap)
{
    double side = 0.006 * bitmap->side + 3 * bitmap->grain;
    mz_seek_pieces(bitmap, false);
    for (size_t at = 0; mz_next_piece(bitmap, &at);) {
        if ((double)bitmap->flood.count < side * side / 2)
            mz_mark_piece(bitmap, MZ_LINE_INK);
    }
}

/* Leaves the lines thinned and the blobs marked, and gives each pixel the label of its tint. */
static bool find_lines(mz_bitmap *bitmap, const mz_pixels *image, mz_art *colors,
                       mz_palette *palette)
{
    if (!mz_find_palette(bitmap, image, palette))
        return false;
    double whole = flood_outside(bitmap);
    bool clip_art = is_clip_art(bitmap, image, palette);
    if (clip_art)
        keep_lines_only(bitmap, image, palette);
    mz_find_blobs(bitmap, whole);
    mz_label_under_ink(bitmap, palette);
    if (clip_art)
        mz_ink_color_edges(bitmap, palette);
    else if (mz_is_dark(palette->colors[1]))
        palette->count = 1;
    fill_pinholes(bitmap);
    mz_measure_depth(bitmap);
    mz_thin(bitmap);
    mz_prune_spurs(bitmap);
    if (bitmap->arena->failed || !mz_close_gaps(bitmap) ||
        (colors && !borrow_palette(bitmap, colors, palette)))
        return false;
    if (colors)
        mz_label_by_region(bitmap, palette);
    return !mz_interrupted(bitmap->arena->context);
}

static bool trace_all(mz_bitmap *bitmap, const mz_palette *palette, mz_artwork *artwork,
                      mz_outline *enclosed)
{
    if (!mz_trace_tints(bitmap, palette, artwork))
        return false;
    uint8_t *levels = bitmap->flood.marks;
    for (size_t at = 0; at < bitmap->area; at++)
        levels[at] = bitmap->marks[at] == MZ_BLOB_INK ? 255 : 0;
    if (!mz_trace_areas(bitmap, (mz_contour){.kind = MZ_BLOB}, 0, artwork) ||
        !mz_trace_pen_lines(bitmap, artwork))
        return false;
    flood_outside(bitmap);
    for (size_t at = 0; at < bitmap->area; at++)
        levels[at] = levels[at] == 1 ? 255 : 0;
    mz_levels paper = {levels, bitmap->width, bitmap->height, .threshold = 127.5};
    return mz_trace(bitmap->arena->context, &paper, enclosed);
}

bool mz_trace_line_art(mz_context *context, mz_line_art_request request, mz_artwork *artwork,
                       mz_outline *enclosed, bool *on_dark)
{
    double grain = 0;
    cairo_t *cairo = render_drawing(context, request.drawing, request.invert, &grain);
    if (!cairo)
        return false;
    MZ_LOCAL_ARENA(arena, context);
    mz_pixels image = mz_pixels_of(cairo_get_target(cairo));
    mz_bitmap bitmap = mz_bitmap_new(&arena, image.width, image.height);
    bitmap.grain = grain;
    mz_palette palette;
    bool good =
        !arena.failed && mark_art(&bitmap, &image, request.drawing->pixels != NULL, on_dark);
    if (good)
        mz_erase_litter(&bitmap, !request.colors);
    if (good && bitmap.side > 0)
        good = find_lines(&bitmap, &image, request.colors, &palette) &&
               trace_all(&bitmap, &palette, artwork, enclosed);
    cairo_destroy(cairo);
    if (good && artwork->contours.count > MOST_CONTOURS)
        return mz_fail(context,
                       "%s is too intricate for a maze to fill: it has %zu lines and the limit is "
                       "%d; use a line drawing or plain clip art",
                       request.drawing->path, artwork->contours.count, MOST_CONTOURS);
    return good;
}
