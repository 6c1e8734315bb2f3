/* Reading JSON that is not trusted, a piece at a time.
 *
 * Jansson parses every value, but its tree is too large for a whole document: 1,060 MB for the
 * 81 MB of a million-cell maze, which loads in 240 MB this way. So long lists and objects are first
 * cut at their commas, and it is given one item after another.
 *
 * The first fault sets the message and fails the arena. From then on lists are empty, numbers are
 * 0 and refusals are ignored, so a reader looks only before it relies on what it has read. */
#ifndef MZ_JSON_READER_H
#define MZ_JSON_READER_H

#include "core/base/arena.h"

#include <jansson.h>

/* This bounds every recursion over a value. */
#define MZ_JSON_DEEPEST 64

/* One value, not yet parsed. It points into the text, and at the value that holds it. */
typedef struct mz_json {
    mz_arena *arena;
    const char *source;      /* the start of the whole text, to count lines from */
    const char *begin, *end; /* NULL for a member that is absent */
    const struct mz_json *parent;
    const char *name; /* in its parent, if that is an object */
    size_t index;     /* in its parent, if that is a list */
} mz_json;

/* A walk over the items of a list, or the members of an object. */
typedef struct mz_json_cursor {
    mz_json rest;
    mz_json key, item; /* the current ones; `key` is absent in a list */
    size_t count;      /* items so far */
    bool object;
} mz_json_cursor;

/* Finds the one value of a text. Refuses UTF-16, deep nesting and a cut-off end. */
mz_json mz_json_open(mz_arena *arena, const char *text, size_t length);

/* Refuses the text that a value is part of. Returns false. */
bool mz_json_fail(const mz_json *value, const char *format, ...)
    __attribute__((format(printf, 2, 3)));

static inline bool mz_json_is_list(const mz_json *value)
{
    return value->begin && *value->begin == '[';
}

static inline bool mz_json_is_object(const mz_json *value)
{
    return value->begin && *value->begin == '{';
}

/* Whether it is a list or an object that is better walked than parsed whole. */
static inline bool mz_json_is_long(const mz_json *value)
{
    return (mz_json_is_list(value) || mz_json_is_object(value)) && value->end - value->begin > 4096;
}

/* Release the result with json_decref(). */
json_t *mz_json_parse(const mz_json *value);

/* Checks the syntax of a value that nothing else reads. */
void mz_json_check(const mz_json *value);

/* `value` must be a list or an object, unless the text is refused already. */
mz_json_cursor mz_json_enter(const mz_json *value);

/* False at the end, and after a fault. */
bool mz_json_next(mz_json_cursor *at);

#endif
