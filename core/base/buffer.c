#include "buffer.h"

#include <string.h>

bool mz_append(mz_context *context, mz_buffer *buffer, const void *bytes, size_t length)
{
    size_t needed = buffer->length + length + 1;
    if (buffer->failed || !mz_reserve(context, &buffer->bytes, &buffer->capacity, needed, 1)) {
        buffer->failed = true;
        return false;
    }
    if (length > 0)
        memcpy(buffer->bytes + buffer->length, bytes, length);
    buffer->length += length;
    buffer->bytes[buffer->length] = '\0';
    return true;
}
