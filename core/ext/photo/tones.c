/* From a picture's pixels to the darkness of each cell. */
#include "photo.h"

#include <stdlib.h>

#define LEVELS 1024
#define CLIPPED 0.01 /* the share of a picture that becomes pure white, and the same for black */
#define DETAIL 0.5   /* units; what is finer does not count toward the contrast */
#define LEAST_RANGE 0.02

/* The mean grey, from 0 to 1, of a box of pixels or of parts of them. */
static double mean_grey(mz_greys greys, mz_box box)
{
    double sum = 0, area = 0;
    for (int y = (int)fmax(0, box.top); y < box.bottom && y < greys.rows; y++) {
        double height = fmin(y + 1, box.bottom) - fmax(y, box.top);
        const uint8_t *row = greys.pixels + (size_t)y * (size_t)greys.columns;
        for (int x = (int)fmax(0, box.left); x < box.right && x < greys.columns; x++) {
            double part = height * (fmin(x + 1, box.right) - fmax(x, box.left));
            sum += part * row[x];
            area += part;
        }
    }
    return sum / area / 255;
}

static void resample(mz_greys greys, bool negative, mz_field *field)
{
    double pixels_a_unit = fmin(greys.columns / field->width, greys.rows / field->height);
    /* A box no smaller than a pixel blends the pixels of a picture that is enlarged. */
    double half = fmax(1, pixels_a_unit * field->width / field->columns) / 2;
    mz_point middle = {greys.columns / 2.0, greys.rows / 2.0};
    float *value = field->values;
    for (int row = 0; row < field->rows; row++) {
        for (int column = 0; column < field->columns; column++) {
            mz_point at =
                mz_plus(middle, mz_times(mz_field_point(field, column, row), pixels_a_unit));
            double grey =
                mean_grey(greys, (mz_box){at.x - half, at.y - half, at.x + half, at.y + half});
            *value++ = (float)(negative ? grey : 1 - grey);
        }
    }
}

typedef struct histogram {
    size_t counts[LEVELS], total;
} histogram;

/* The darkness that this share of a picture is lighter than. */
static double percentile(const histogram *tones, double share)
{
    size_t rank = (size_t)(share * (double)(tones->total - 1)), seen = tones->counts[0];
    int level = 0;
    while (seen <= rank)
        seen += tones->counts[++level];
    return level / (LEVELS - 1.0);
}

/* A straight stretch keeps the likeness, as a curve would not. */
static bool set_contrast(mz_context *context, mz_photo *photo, double contrast)
{
    MZ_LOCAL_ARENA(arena, context);
    mz_field *field = &photo->darkness, soft = mz_field_copy(&arena, field);
    if (arena.failed || !mz_field_blur(context, &soft, DETAIL))
        return false;
    histogram tones = {.total = mz_field_count(field)};
    double mean = 0;
    for (size_t at = 0; at < tones.total; at++) {
        tones.counts[lround(fmin(1, fmax(0, soft.values[at])) * (LEVELS - 1))]++;
        mean += soft.values[at] / (double)tones.total;
    }
    photo->range = percentile(&tones, 1) - percentile(&tones, 0);
    if (contrast == 0 || photo->range < LEAST_RANGE)
        return true;

    /* A small subject on a plain ground would be all that is clipped. */
    bool sparse = percentile(&tones, 1 - CLIPPED) - percentile(&tones, CLIPPED) < photo->range / 3;
    double white = percentile(&tones, sparse ? 0 : CLIPPED);
    double range = percentile(&tones, sparse ? 1 : 1 - CLIPPED) - white;
    for (size_t at = 0; at < tones.total; at++) {
        double darkness = (mean - white + contrast * (field->values[at] - mean)) / range;
        field->values[at] = (float)fmin(1, fmax(0, darkness));
    }
    return true;
}

mz_photo *mz_photo_new(mz_context *context, mz_greys greys, double width, double height,
                       mz_exposure exposure)
{
    mz_photo *photo = mz_allocate(context, 1, sizeof *photo);
    if (!photo)
        return NULL;
    photo->memory.context = context;
    photo->darkness = mz_field_new(&photo->memory, width, height);
    if (photo->darkness.values) {
        resample(greys, exposure.negative, &photo->darkness);
        if (set_contrast(context, photo, exposure.contrast))
            return photo;
    }
    mz_photo_free(photo);
    return NULL;
}

void mz_photo_free(mz_photo *photo)
{
    if (photo)
        mz_arena_free(&photo->memory);
    free(photo);
}

bool mz_photo_tones(mz_context *context, const mz_photo *photo, const mz_grid *grid, double *tones)
{
    /* The middles of the four equal parts of a triangle, by their shares of two of its sides. */
    static const mz_point parts[] = {
        {1 / 6.0, 1 / 6.0}, {2 / 3.0, 1 / 6.0}, {1 / 6.0, 2 / 3.0}, {1 / 3.0, 1 / 3.0}};
    mz_point middle = mz_box_middle(grid->bounds);
    for (mz_cell cell = 0; cell < grid->graph.cell_count; cell++) {
        mz_point center = mz_cell_center(grid, cell), origin = mz_minus(center, middle);
        double area = 1e-9, sum = area * mz_field_at(&photo->darkness, origin);
        for (uint32_t index = 0; index < mz_side_count(grid, cell); index++) {
            mz_side side = mz_side_at(grid, cell, index);
            mz_point from = mz_minus(side.from, center), to = mz_minus(side.to, center);
            double weight = fabs(mz_cross(from, to));
            for (size_t part = 0; part < sizeof parts / sizeof *parts; part++) {
                mz_point way = mz_plus(mz_times(from, parts[part].x), mz_times(to, parts[part].y));
                sum += weight * mz_field_at(&photo->darkness, mz_plus(origin, way));
                area += weight;
            }
        }
        tones[cell] = sum / area;
        if (mz_interrupted(context))
            return false;
    }
    return true;
}
