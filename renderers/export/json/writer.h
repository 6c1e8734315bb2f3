/* Writing JSON straight to a stream, since Jansson writes only a tree, and that of a large maze is
 * too large (see reader.h). The writer sets the commas, the line breaks and the indents. */
#ifndef MZ_JSON_WRITER_H
#define MZ_JSON_WRITER_H

#include "reader.h"

#include <stdint.h>
#include <stdio.h>

/* Whether a space follows each colon, and each comma within a line. */
typedef enum mz_json_spacing { MZ_JSON_TIGHT, MZ_JSON_SPACED } mz_json_spacing;

/* A list or an object that is begun. */
typedef struct mz_json_level {
    size_t count, per_line;
    mz_json_spacing spacing;
    char closer;
} mz_json_level;

/* Begin with zeros but for the context and the stream, whose faults its owner checks. */
typedef struct mz_json_writer {
    mz_context *context;
    FILE *stream;
    bool failed; /* as when the user has asked to stop; long loops look at it */
    int depth;
    mz_json_level levels[MZ_JSON_DEEPEST + 4]; /* a maze at the deepest adds a few of its own */
} mz_json_writer;

/* Each value has a `key` in an object, and NULL elsewhere. Keys and strings are UTF-8. */
void mz_json_string(mz_json_writer *out, const char *key, const char *text);
void mz_json_literal(mz_json_writer *out, const char *key, const char *json);
void mz_json_exact(mz_json_writer *out, const char *key, double finite);
void mz_json_decimal(mz_json_writer *out, const char *key, int64_t units, int places);

/* `brackets` is "[]" or "{}". With no items to a line, they all stay on the current one. */
void mz_json_begin(mz_json_writer *out, const char *key, const char *brackets, size_t per_line,
                   mz_json_spacing spacing);
void mz_json_end(mz_json_writer *out);

#endif
