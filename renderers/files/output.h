/* A file that appears under its name only once it is whole. */
#ifndef MZ_OUTPUT_H
#define MZ_OUTPUT_H

#include "context.h"

#include <stdio.h>

typedef struct mz_output {
    FILE *stream;    /* write here; errors are found by mz_output_commit */
    char *path;      /* as the user gave it, for messages */
    char *target;    /* the name that it will have, links followed; NULL for a device or pipe */
    char *temporary; /* where it is until then */
} mz_output;

mz_output *mz_output_open(mz_context *context, const char *path);

/* Checks that all was written and gives the file its name. The output must still be freed. */
bool mz_output_commit(mz_context *context, mz_output *output);

/* A commit in two steps, for files that must agree. The first checks that all was written, and
 * moves the file to a new output; the second gives that one its name. Both must be freed. */
mz_output *mz_output_set_aside(mz_context *context, mz_output *output);
bool mz_output_rename(mz_context *context, mz_output *output);

/* Removes the file unless it was committed. Accepts NULL. */
void mz_output_free(mz_output *output);

#endif
