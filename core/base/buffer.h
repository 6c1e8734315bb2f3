/* A growing string of bytes. */
#ifndef MZ_BUFFER_H
#define MZ_BUFFER_H

#include "context.h"

/* Begin with all zeros, and free `bytes` at the end. Once memory fails the buffer is `failed`, with
 * the message set, and takes nothing more; so look once, when it is finished. */
typedef struct mz_buffer {
    char *bytes;
    size_t length, capacity;
    bool failed;
} mz_buffer;

/* Leaves a NUL after the bytes, which `length` does not count. False if the buffer has failed. */
bool mz_append(mz_context *context, mz_buffer *buffer, const void *bytes, size_t length);

#endif
