/* A number for every point of a rectangle about the origin, such as a picture's darkness. */
#ifndef MZ_FIELD_H
#define MZ_FIELD_H

#include "core/base/arena.h"
#include "core/base/geometry.h"

typedef struct mz_field {
    int columns, rows;
    double width, height; /* in the grid's units */
    float *values;        /* at the middles of the squares, row by row */
} mz_field;

static inline size_t mz_field_count(const mz_field *field)
{
    return (size_t)field->columns * (size_t)field->rows;
}

/* The middle of a square. */
static inline mz_point mz_field_point(const mz_field *field, int column, int row)
{
    return (mz_point){((column + 0.5) / field->columns - 0.5) * field->width,
                      ((row + 0.5) / field->rows - 0.5) * field->height};
}

/* A field of zeros over a rectangle, with a few squares to a unit. Its values are NULL if the arena
 * has failed, as are those of the copies below. */
mz_field mz_field_new(mz_arena *arena, double width, double height);

mz_field mz_field_copy(mz_arena *arena, const mz_field *field);

/* The value at a point, between those of the squares round it. The edges go on for ever. */
double mz_field_at(const mz_field *field, mz_point point);

/* Blurs a field in place, nearly as a Gaussian of this deviation in units would. */
bool mz_field_blur(mz_context *context, mz_field *field, double deviation);

#endif
