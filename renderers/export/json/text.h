/* JSON text, read a piece at a time.
 *
 * Jansson parses every value, but its tree takes some twenty times the size of the text. So long
 * lists and objects are first cut at their commas, and it is given one item after another. */
#ifndef MZ_JSON_TEXT_H
#define MZ_JSON_TEXT_H

#include "core/base/context.h"

#include <jansson.h>

/* This bounds every recursion over a value. */
#define MZ_JSON_DEEPEST 64

/* The text of one value, not yet parsed. `begin` is NULL for one that is absent. */
typedef struct mz_span {
    const char *begin, *end;
    const char *source; /* the start of the whole text, to count lines from */
} mz_span;

/* A walk over the items of a list, or the members of an object. */
typedef struct mz_json_items {
    mz_span rest;
    mz_span key, value; /* of the current item; `key` is absent in a list */
    size_t count;       /* items so far */
    bool object, failed;
} mz_json_items;

/* Finds the one value of a text. Refuses UTF-16, deep nesting and a cut-off end. */
bool mz_json_open(mz_context *context, const char *text, size_t length, mz_span *value);

static inline bool mz_span_is_list(mz_span span)
{
    return span.begin && *span.begin == '[';
}

static inline bool mz_span_is_object(mz_span span)
{
    return span.begin && *span.begin == '{';
}

/* Whether the value is written exactly so. */
bool mz_span_reads(mz_span span, const char *text);

/* Whether it is a list or an object that is better walked than parsed whole. */
bool mz_span_is_long(mz_span span);

/* Release the result with json_decref(). */
json_t *mz_span_parse(mz_context *context, mz_span span);

/* Checks the syntax of a value that nothing else reads. */
bool mz_span_check(mz_context *context, mz_span span);

/* `span` must be a list or an object. */
mz_json_items mz_json_items_of(mz_span span);

/* False at the end, and also on an error, which sets `failed`. */
bool mz_json_next(mz_context *context, mz_json_items *walk);

/* Finds the named members of an object, and checks the syntax of all others. */
bool mz_span_members(mz_context *context, mz_span object, const char *const *names, size_t count,
                     mz_span *members);

#endif
