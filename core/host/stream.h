/* An endless square maze as lines of text, in memory that does not grow with its height. */
#ifndef MZ_STREAM_H
#define MZ_STREAM_H

#include "run.h"

#define MZ_MAX_STREAM_WIDTH 1000000

typedef struct mz_stream {
    uint32_t width; /* cells, from 1 to MZ_MAX_STREAM_WIDTH */
    uint64_t rows;  /* 0 for no end */

    /* Takes one line, of 2 x width + 1 characters and a newline. False ends the stream. */
    bool (*write)(void *reader, const char *line, size_t length);
    void *reader;
} mz_stream;

/* Runs a generator with the trait MZ_STREAMS. It carves what it would on a whole grid of that
 * size from the same seed. False, with a message, unless the last row was written. */
bool mz_run_stream(mz_context *context, const mz_request *request, const mz_stream *stream);

#endif
