/* A file that appears under its name only once it is whole. */
#ifndef MZ_OUTPUT_H
#define MZ_OUTPUT_H

#include "core/base/context.h"

#include <stdio.h>

typedef struct mz_output {
    FILE *stream;    /* write here; errors are found by mz_output_commit */
    char *target;    /* the name that it will have, links followed; NULL for a device or pipe */
    char *temporary; /* where it is until then */
    struct mz_output *next, **link; /* in a list of outputs; `link` is what points to this one */
    bool set_aside;                 /* it has a second owner */
    char *bytes;                    /* of one in memory, once it is committed */
    size_t length;
    char path[]; /* as the user gave it, for messages */
} mz_output;

/* `list`, unless NULL, holds the output until it is freed. One thread may change a list. */
mz_output *mz_output_open(mz_context *context, const char *path, mz_output **list);

/* An output with no file, whose commit sets `bytes`. */
mz_output *mz_output_in_memory(mz_context *context);

/* Removes the unfinished files of a list. A signal handler may call this as the process ends. */
void mz_output_abandon_all(const mz_output *list);

/* Checks that all was written and gives the file its name. The output must still be freed. */
bool mz_output_commit(mz_context *context, mz_output *output);

/* A commit in two steps, for files that must agree. The first checks that all was written, and
 * returns the output for a second owner, who frees it too; the second gives the file its name. */
mz_output *mz_output_set_aside(mz_context *context, mz_output *output);
bool mz_output_rename(mz_context *context, mz_output *output);

/* Removes the file unless it was committed. Accepts NULL. */
void mz_output_free(mz_output *output);

#endif
