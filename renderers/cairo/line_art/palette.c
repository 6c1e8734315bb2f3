#include "palette.h"

#include "core/base/list.h"

#include <stdlib.h>

#define FLAT 14           /* colours a few pixels apart differ by less, away from any edge */
#define ALIKE 34          /* nearer colours are one */
#define LEAST_SHARE 0.001 /* of the drawing, that a colour must cover */

/* Colours are counted in bins, by the high four bits of each channel. */
enum { BINS = 4096 };

typedef struct bin {
    double sums[3];
    uint32_t count, key;
} bin;

static int channel(uint32_t color, int index)
{
    return (int)(color >> (16 - 8 * index) & 255);
}

uint32_t mz_color_on_white(uint32_t pixel)
{
    return (pixel & 0xffffff) + (~pixel >> 24) * 0x010101;
}

double mz_color_distance(uint32_t a, uint32_t b)
{
    int sum = 0;
    for (int index = 0; a != b && index < 3; index++)
        sum += (channel(a, index) - channel(b, index)) * (channel(a, index) - channel(b, index));
    return sqrt(sum);
}

double mz_lightness(uint32_t color)
{
    return (0.299 * channel(color, 0) + 0.587 * channel(color, 1) + 0.114 * channel(color, 2)) /
           255;
}

bool mz_is_dark(uint32_t color)
{
    return mz_lightness(color) < 0.28 && channel(color, 0) < 120 && channel(color, 2) < 120;
}

static uint32_t key_of(uint32_t color)
{
    return (color >> 12 & 0xf00) | (color >> 8 & 0xf0) | (color >> 4 & 0xf);
}

static uint32_t mean_of(const bin *own)
{
    uint32_t color = 0;
    for (int index = 0; index < 3; index++)
        color = color << 8 | (uint32_t)lround(own->sums[index] / own->count);
    return color;
}

static bool is_flat(const mz_pixels *image, int x, int y, int reach)
{
    if (x < reach || y < reach || x + reach >= image->width || y + reach >= image->height)
        return false;
    const uint32_t *pixel = mz_pixel_row(image, y) + x;
    const uint32_t around[] = {pixel[-reach], pixel[reach], mz_pixel_row(image, y - reach)[x],
                               mz_pixel_row(image, y + reach)[x]};
    for (int way = 0; way < 4; way++) {
        if (around[way] != *pixel &&
            mz_color_distance(mz_color_on_white(around[way]), mz_color_on_white(*pixel)) > FLAT)
            return false;
    }
    return true;
}

static int fullest_first(const void *first, const void *second)
{
    const bin *a = first, *b = second;
    return a->count != b->count ? MZ_COMPARE(b->count, a->count) : MZ_COMPARE(a->key, b->key);
}

/* The commonest colours come first, and each takes those that are like it. Sets each bin's label.
 */
static void choose_colors(bin *bins, double least, mz_palette *palette, uint8_t *labels)
{
    qsort(bins, BINS, sizeof *bins, fullest_first);
    for (const bin *own = bins; own < bins + BINS && own->count > 0; own++) {
        uint32_t color = mean_of(own);
        int nearest = 0;
        double distance = INFINITY;
        for (int label = 1; label < palette->count; label++) {
            if (mz_color_distance(color, palette->colors[label]) < distance) {
                distance = mz_color_distance(color, palette->colors[label]);
                nearest = label;
            }
        }
        bool room = own->count >= least && palette->count < MZ_MOST_COLORS;
        if (!nearest || (distance > ALIKE && room))
            palette->colors[nearest = palette->count++] = color;
        labels[own->key] = (uint8_t)nearest;
        palette->areas[nearest] += own->count;
    }
}

bool mz_find_palette(const mz_bitmap *bitmap, const mz_pixels *image, mz_palette *palette)
{
    *palette = (mz_palette){1, {0xffffff}, .labels = mz_take(bitmap->arena, bitmap->area, 1)};
    bin *bins = mz_take(bitmap->arena, BINS, sizeof *bins);
    if (!bins)
        return false;
    uint8_t of_bin[BINS] = {0};
    for (int labelling = 0; labelling < 2; labelling++) {
        for (int y = 0; y < image->height; y++) {
            size_t at = mz_pixel_at(bitmap, (mz_point){MZ_BITMAP_MARGIN, MZ_BITMAP_MARGIN + y});
            for (int x = 0; x < image->width; x++, at++) {
                if (bitmap->marks[at] == MZ_PAPER || palette->labels[at] == MZ_UNLABELLED)
                    continue;
                uint32_t color = mz_color_on_white(mz_pixel_row(image, y)[x]);
                bin *own = &bins[key_of(color)];
                if (labelling) {
                    palette->labels[at] = of_bin[key_of(color)];
                } else if (is_flat(image, x, y, (int)fmax(2, 1.5 * bitmap->grain))) {
                    for (int index = 0; index < 3; index++)
                        own->sums[index] += channel(color, index);
                    own->count++;
                    own->key = key_of(color);
                } else {
                    palette->labels[at] = MZ_UNLABELLED;
                }
            }
        }
        if (!labelling)
            choose_colors(bins, LEAST_SHARE * bitmap->side * bitmap->side / 2, palette, of_bin);
    }
    return true;
}
