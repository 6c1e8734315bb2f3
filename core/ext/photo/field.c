#include "field.h"

#include <stdlib.h>
#include <string.h>

#define SQUARES_A_UNIT 4.0
#define MOST_SQUARES 4e6

mz_field mz_field_new(mz_arena *arena, double width, double height)
{
    double fineness = fmin(SQUARES_A_UNIT, sqrt(MOST_SQUARES / (width * height)));
    mz_field field = {(int)ceil(width * fineness), (int)ceil(height * fineness), width, height,
                      NULL};
    field.values = mz_take(arena, mz_field_count(&field), sizeof *field.values);
    return field;
}

mz_field mz_field_copy(mz_arena *arena, const mz_field *field)
{
    mz_field copy = *field;
    copy.values = mz_take(arena, mz_field_count(field), sizeof *copy.values);
    if (copy.values)
        memcpy(copy.values, field->values, mz_field_count(field) * sizeof *copy.values);
    return copy;
}

static double within(double place, int count)
{
    return place < 0 ? 0 : place > count - 1 ? count - 1 : place;
}

double mz_field_at(const mz_field *field, mz_point point)
{
    double x = within((point.x / field->width + 0.5) * field->columns - 0.5, field->columns);
    double y = within((point.y / field->height + 0.5) * field->rows - 0.5, field->rows);
    int column = (int)x, row = (int)y;
    const float *above = field->values + (size_t)row * (size_t)field->columns + column;
    const float *below = row + 1 < field->rows ? above + field->columns : above;
    int next = column + 1 < field->columns;
    double top = above[0] + (x - column) * (above[next] - above[0]);
    double bottom = below[0] + (x - column) * (below[next] - below[0]);
    return top + (y - row) * (bottom - top);
}

/* Gives each value of a row or a column the mean of those within `reach` of it. */
static void average_line(float *line, int count, size_t stride, int reach, double *sums)
{
    for (int at = 0; at < count; at++)
        sums[at + 1] = sums[at] + line[(size_t)at * stride];
    for (int at = 0; at < count; at++) {
        int first = at > reach ? at - reach : 0, end = at + reach < count ? at + reach + 1 : count;
        line[(size_t)at * stride] = (float)((sums[end] - sums[first]) / (end - first));
    }
}

bool mz_field_blur(mz_context *context, mz_field *field, double deviation)
{
    /* Three means that each reach r squares have a variance of r (r + 1). */
    int reach = (int)(deviation * field->columns / field->width);
    size_t columns = (size_t)field->columns, rows = (size_t)field->rows;
    double *sums = mz_allocate(context, columns + rows + 1, sizeof *sums);
    if (!sums)
        return false;
    for (int pass = 0; pass < 3; pass++) {
        for (size_t row = 0; row < rows; row++)
            average_line(field->values + row * columns, field->columns, 1, reach, sums);
        for (size_t column = 0; column < columns; column++)
            average_line(field->values + column, field->rows, columns, reach, sums);
    }
    free(sums);
    return !mz_interrupted(context);
}
