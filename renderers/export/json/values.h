/* Checked members, numbers and lists out of JSON. Each function refuses a value that is absent. */
#ifndef MZ_JSON_VALUES_H
#define MZ_JSON_VALUES_H

#include "core/base/limits.h"
#include "reader.h"

#include <stdint.h>

#define MZ_JSON_MOST_MEMBERS 32

/* No grid within the limit has more edges or corners than this. */
#define MZ_JSON_LONGEST ((size_t)MZ_MAX_CELLS * 8)

/* An object, as far as it is known to its reader. */
typedef struct mz_json_object {
    const char *names[MZ_JSON_MOST_MEMBERS]; /* the reader sets these; the last stays NULL */
    mz_json members[MZ_JSON_MOST_MEMBERS];
} mz_json_object;

/* The numbers that are allowed. */
typedef struct mz_json_range {
    double least, most;
    bool whole;
} mz_json_range;

#define MZ_JSON_COORDINATES ((mz_json_range){-1e6, 1e6, false})

static inline mz_json_range mz_ids_below(size_t count)
{
    return (mz_json_range){0, (double)count - 1, true};
}

/* Fails with a message that follows the value's path, as "grid.faces[3] is missing". */
void mz_json_refuse(const mz_json *value, const char *format, ...)
    __attribute__((format(printf, 2, 3)));

/* Whether the value is written exactly so. */
bool mz_json_reads(const mz_json *value, const char *text);

/* Whether a member is there, and is not null. */
bool mz_json_is_given(const mz_json *value);

/* Finds the members that the object names, and checks the syntax of all others. */
void mz_json_read_object(const mz_json *value, mz_json_object *object);

/* One of those that the object names. */
const mz_json *mz_json_member(const mz_json_object *object, const char *name);

/* A plain word, and so safe to repeat in a message. */
const char *mz_json_read_word(const mz_json *value);

/* A whole number below `count`. */
uint32_t mz_json_read_id(const mz_json *value, size_t count);

/* A list of exactly `width` numbers, or with a width of 0 a number alone. */
void mz_json_read_numbers(const mz_json *value, size_t width, mz_json_range range, double *numbers);

/* Counts a list's items without parsing them, and refuses more than `most`. */
size_t mz_json_read_length(const mz_json *list, size_t most);

/* A list of such numbers, at most 2 wide. They are stored as uint32_t if they are whole, and else
 * as double, so a list of pairs gives an array of mz_pair or of mz_point. */
void *mz_json_read_list(const mz_json *list, size_t width, mz_json_range range, size_t *length);

#endif
