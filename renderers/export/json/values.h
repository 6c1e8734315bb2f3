/* Checked numbers and lists out of JSON that is not trusted. A message names the value by its
 * path, as "passages[3]". */
#ifndef MZ_JSON_VALUES_H
#define MZ_JSON_VALUES_H

#include "core/base/geometry.h"
#include "text.h"

/* The numbers that are allowed. */
typedef struct mz_json_range {
    double least, most;
    bool whole;
} mz_json_range;

static inline mz_json_range mz_ids_below(size_t count)
{
    return (mz_json_range){0, (double)count - 1, true};
}

#define MZ_COORDINATES ((mz_json_range){-1e6, 1e6, false})

/* Whether a member is there, and is not null. */
bool mz_span_is_given(mz_span span);

bool mz_read_number(mz_context *context, mz_span span, const char *path, mz_json_range range,
                    double *number);

/* Counts a list's items without parsing them, and refuses more than `most`. */
bool mz_read_length(mz_context *context, mz_span span, const char *path, size_t most,
                    size_t *length);

/* Refuses a list that has not exactly one item for each of `cells`. */
bool mz_read_cell_list(mz_context *context, mz_span span, const char *path, size_t cells);

/* Item `index` of the list at `path`: a list of exactly `width` numbers, or with a width of 0 a
 * number alone. An index of SIZE_MAX stands for the value at `path` itself. */
bool mz_read_tuple(mz_context *context, mz_span span, const char *path, size_t index, size_t width,
                   mz_json_range range, double *numbers);

/* A list of such items, whole, not negative and at most 2 wide. Free it with free(). */
uint32_t *mz_read_ids(mz_context *context, mz_span span, const char *path, size_t width,
                      mz_json_range range, size_t *length);

/* A list of [x, y]. Free it with free(). */
mz_point *mz_read_points(mz_context *context, mz_span span, const char *path, size_t *length);

#endif
