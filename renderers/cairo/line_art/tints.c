#include "tints.h"

#include "pen_lines.h"
#include "renderers/cairo/tracing/trace.h"

#include <string.h>

#define PLAIN_EDGE 75   /* the least distance between two colours that a line parts */
#define EDGE_PEN 0.008  /* of the side; two edges that are nearer than twice this make one line */
#define SPECK 0.0002    /* of the side's square: a smaller patch of colour is left out */
#define HIGHLIGHT 0.004 /* and a smaller one has no line round it */
#define EYE 0.01
#define DARKEST_TINT 0.6

static bool is_same_label(void *labels, size_t from, size_t to)
{
    return ((const uint8_t *)labels)[from] == ((const uint8_t *)labels)[to];
}

/* Patches smaller than an area take the labels round them. */
static void drop_patches(mz_bitmap *bitmap, uint8_t *labels, double least)
{
    mz_flood *flood = &bitmap->flood;
    for (size_t at = 0; at < bitmap->area; at++)
        flood->marks[at] = labels[at] != 0 && labels[at] != MZ_UNLABELLED;
    for (size_t at = 0; at < bitmap->area; at++) {
        if (flood->marks[at] != 1)
            continue;
        flood->count = 0;
        mz_flood_reach(flood, at, 1, 2);
        mz_flood_spread(flood, 1, 2, SIZE_MAX, is_same_label, labels);
        for (size_t index = 0; (double)flood->count < least && index < flood->count; index++)
            labels[flood->queue[index]] = MZ_UNLABELLED;
    }
    mz_spread_labels(bitmap, labels, MZ_UNLABELLED, 0);
}

void mz_label_under_ink(mz_bitmap *bitmap, mz_palette *palette)
{
    /* The blurred rim of a colour is that colour's, as far as any ink. */
    for (size_t at = 0; at < bitmap->area; at++)
        palette->labels[at] = bitmap->marks[at] == MZ_PAPER ? palette->labels[at] : 0;
    mz_spread_labels(bitmap, palette->labels, MZ_UNLABELLED, 1);
    for (size_t at = 0; at < bitmap->area; at++) {
        if (bitmap->marks[at] != MZ_PAPER)
            palette->labels[at] = MZ_UNLABELLED;
    }
    drop_patches(bitmap, palette->labels, SPECK * bitmap->side * bitmap->side);
}

static void ink_disc(mz_bitmap *bitmap, size_t at, int radius)
{
    for (int y = -radius; y <= radius; y++) {
        int reach = (int)sqrt(radius * radius - y * y);
        uint8_t *row = &bitmap->marks[at + (size_t)((ptrdiff_t)y * bitmap->width)];
        for (int x = -reach; x <= reach; x++)
            row[x] = row[x] == MZ_PAPER ? MZ_LINE_INK : row[x];
    }
}

void mz_ink_color_edges(mz_bitmap *bitmap, const mz_palette *palette)
{
    uint8_t *labels = mz_take(bitmap->arena, bitmap->area, 1), *edges = bitmap->flood.marks;
    if (!labels)
        return;
    memcpy(labels, palette->labels, bitmap->area);
    drop_patches(bitmap, labels, HIGHLIGHT * bitmap->side * bitmap->side / 2);
    size_t row = (size_t)bitmap->width;
    memset(edges, 0, bitmap->area);
    for (size_t at = 0; at + row < bitmap->area; at++) {
        for (size_t other = at + 1; other <= at + row; other += row - 1) {
            uint8_t a = labels[at], b = labels[other];
            edges[at] |= a != b && bitmap->marks[at] == MZ_PAPER &&
                         (!a || !b ||
                          mz_color_distance(palette->colors[a], palette->colors[b]) > PLAIN_EDGE);
        }
    }
    int radius = (int)fmin(EDGE_PEN * bitmap->side + 1, MZ_BITMAP_MARGIN / 2.0);
    for (size_t at = 0; at < bitmap->area; at++) {
        if (edges[at])
            ink_disc(bitmap, at, radius);
    }
}

void mz_label_by_region(mz_bitmap *bitmap, mz_palette *palette)
{
    const mz_flood *flood = &bitmap->flood;
    mz_seek_pieces(bitmap, false);
    for (size_t at = 0; mz_next_piece(bitmap, &at);) {
        size_t votes[256] = {0};
        for (size_t index = 0; at > 0 && index < flood->count; index++)
            votes[palette->labels[flood->queue[index]]]++;
        int best = 0;
        for (int label = 1; label < palette->count; label++) {
            if (votes[label] > (best ? votes[best] : votes[0] / 3))
                best = label;
        }
        /* What is black in colour and paper in outline is the white of an eye, or a highlight. */
        if (mz_is_dark(palette->colors[best]) &&
            (double)flood->count < EYE * bitmap->side * bitmap->side)
            best = 0;
        for (size_t index = 0; index < flood->count; index++)
            palette->labels[flood->queue[index]] = (uint8_t)best;
    }
    mz_label_under_ink(bitmap, palette);
}

bool mz_trace_areas(mz_bitmap *bitmap, mz_contour contour, double least_area, mz_artwork *artwork)
{
    mz_context *context = bitmap->arena->context;
    mz_levels levels = {bitmap->flood.marks, bitmap->width, bitmap->height, .threshold = 127.5,
                        .rounded = true};
    mz_outline *outline = mz_outline_new(context);
    bool good = outline && mz_trace(context, &levels, outline);
    for (uint32_t index = 0; good && index < outline->ring_count; index++) {
        mz_ring ring = mz_outline_ring(outline, index);
        contour.count = ring.count;
        good = fabs(mz_ring_area(ring)) < least_area ||
               mz_add_simplified(context, artwork, contour, (mz_point *)ring.points);
    }
    mz_outline_free(outline);
    return good;
}

static uint32_t lightened(uint32_t color)
{
    double lightness = mz_lightness(color),
           wanted = DARKEST_TINT + (1 - DARKEST_TINT) * lightness * lightness;
    double white = lightness < wanted ? (wanted - lightness) / (1 - lightness) : 0;
    uint32_t tint = 0;
    for (int shift = 0; shift < 24; shift += 8)
        tint |= (uint32_t)lround((color >> shift & 255) * (1 - white) + 255 * white) << shift;
    return tint;
}

/* Each area takes in those that will be painted over it, so that no paper shows between them. */
bool mz_trace_tints(mz_bitmap *bitmap, const mz_palette *palette, mz_artwork *artwork)
{
    bool used[256] = {0}, colored = false, good = true;
    for (size_t at = 0; at < bitmap->area; at++)
        used[palette->labels[at]] = true;
    for (int label = 1; label < palette->count; label++)
        colored |= used[label] && mz_color_distance(palette->colors[label], 0xffffff) > 20;
    for (int label = 1; good && colored && label < palette->count; label++) {
        if (!used[label])
            continue;
        for (size_t at = 0; at < bitmap->area; at++)
            bitmap->flood.marks[at] = palette->labels[at] >= label ? 255 : 0;
        mz_contour tint = {MZ_TINT, .color = lightened(palette->colors[label])};
        good = mz_trace_areas(bitmap, tint, SPECK * bitmap->side * bitmap->side, artwork);
    }
    return good;
}
