#include "values.h"

#include "core/base/limits.h"

#include <stdio.h>
#include <stdlib.h>

/* No grid within the limit has more edges or corners than this. */
#define LONGEST_LIST ((size_t)MZ_MAX_CELLS * 8)

bool mz_span_is_given(mz_span span)
{
    return span.begin && !mz_span_reads(span, "null");
}

static bool refuse(mz_context *context, const char *path, size_t index, const char *problem)
{
    if (index == SIZE_MAX)
        return mz_fail(context, "%s %s", path, problem);
    return mz_fail(context, "%s[%zu] %s", path, index, problem);
}

bool mz_read_tuple(mz_context *context, mz_span span, const char *path, size_t index, size_t width,
                   mz_json_range range, double *numbers)
{
    if (!span.begin)
        return refuse(context, path, index, "is missing");
    json_t *value = NULL;
    if (!mz_span_is_long(span) && !(value = mz_span_parse(context, span)))
        return false;
    size_t count = width ? width : 1;
    bool shaped = width == 0 || json_array_size(value) == width;
    for (size_t item = 0; shaped && item < count; item++) {
        json_t *number = width ? json_array_get(value, item) : value;
        numbers[item] = json_number_value(number);
        shaped = json_is_number(number) && (!range.whole || numbers[item] == floor(numbers[item]));
    }
    json_decref(value);

    char problem[160];
    const char *noun = range.whole ? "whole number" : "number";
    if (!shaped) {
        if (width)
            (void)snprintf(problem, sizeof problem, "must be a list of %zu %ss", width, noun);
        else
            (void)snprintf(problem, sizeof problem, "must be a %s", noun);
        return refuse(context, path, index, problem);
    }
    for (size_t item = 0; item < count; item++) {
        if (numbers[item] < range.least || numbers[item] > range.most) {
            (void)snprintf(problem, sizeof problem,
                           "is out of range: %.15g is not from %.15g to %.15g", numbers[item],
                           range.least, range.most);
            return refuse(context, path, index, problem);
        }
    }
    return true;
}

bool mz_read_number(mz_context *context, mz_span span, const char *path, mz_json_range range,
                    double *number)
{
    return mz_read_tuple(context, span, path, SIZE_MAX, 0, range, number);
}

bool mz_read_length(mz_context *context, mz_span span, const char *path, size_t most,
                    size_t *length)
{
    *length = 0;
    if (!span.begin)
        return mz_fail(context, "%s is missing", path);
    if (!mz_span_is_list(span))
        return mz_span_check(context, span) && mz_fail(context, "%s must be a list", path);
    mz_json_items walk = mz_json_items_of(span);
    while (mz_json_next(context, &walk)) {
        if (walk.count > most)
            return mz_fail(context, "%s has more items than the limit of %zu", path, most);
    }
    *length = walk.count;
    return !walk.failed;
}

bool mz_read_cell_list(mz_context *context, mz_span span, const char *path, size_t cells)
{
    size_t length;
    if (!mz_read_length(context, span, path, MZ_MAX_CELLS, &length))
        return false;
    return length == cells ||
           mz_fail(context, "%s has %zu items, but there are %zu cells", path, length, cells);
}

uint32_t *mz_read_ids(mz_context *context, mz_span span, const char *path, size_t width,
                      mz_json_range range, size_t *length)
{
    if (!mz_read_length(context, span, path, LONGEST_LIST, length))
        return NULL;
    size_t each = width ? width : 1;
    uint32_t *ids = mz_allocate(context, *length, each * sizeof *ids);
    mz_json_items walk = mz_json_items_of(span);
    for (size_t index = 0; ids && index < *length; index++) {
        double numbers[2] = {0};
        if (!mz_json_next(context, &walk) ||
            !mz_read_tuple(context, walk.value, path, index, width, range, numbers)) {
            free(ids);
            return NULL;
        }
        ids[index * each] = (uint32_t)numbers[0];
        if (width == 2)
            ids[index * each + 1] = (uint32_t)numbers[1];
    }
    return ids;
}

mz_point *mz_read_points(mz_context *context, mz_span span, const char *path, size_t *length)
{
    if (!mz_read_length(context, span, path, LONGEST_LIST, length))
        return NULL;
    mz_point *points = mz_allocate(context, *length, sizeof *points);
    mz_json_items walk = mz_json_items_of(span);
    for (size_t index = 0; points && index < *length; index++) {
        double numbers[2] = {0};
        if (!mz_json_next(context, &walk) ||
            !mz_read_tuple(context, walk.value, path, index, 2, MZ_COORDINATES, numbers)) {
            free(points);
            return NULL;
        }
        points[index] = (mz_point){numbers[0], numbers[1]};
    }
    return points;
}
