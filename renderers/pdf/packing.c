#include "packing.h"

#include <libdeflate.h>
#include <stdlib.h>

/* The usual level takes three times as long, to save a few parts in a hundred. */
enum { LEVEL = 1 };

bool mz_pdf_pack(mz_context *context, const mz_buffer *data, mz_buffer *packed)
{
    if (data->failed)
        return false;
    struct libdeflate_compressor *packer = libdeflate_alloc_compressor(LEVEL);
    size_t most = libdeflate_zlib_compress_bound(NULL, data->length);
    char *room = packer ? malloc(most) : NULL;
    bool ok =
        room ? mz_append(context, packed, room,
                         libdeflate_zlib_compress(packer, data->bytes, data->length, room, most))
             : mz_fail(context, "out of memory");
    free(room);
    libdeflate_free_compressor(packer);
    return ok;
}
