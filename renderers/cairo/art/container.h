/* What a picture's file says that its loader passes over. Any bytes are safe to read. */
#ifndef MZ_ART_CONTAINER_H
#define MZ_ART_CONTAINER_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef struct mz_file_bytes {
    const uint8_t *at;
    size_t length;
} mz_file_bytes;

bool mz_is_png(mz_file_bytes file);
bool mz_is_webp(mz_file_bytes file);

/* Whether a JPEG or a WebP ends too soon. Their loaders fill in what is missing. */
bool mz_is_cut_short(mz_file_bytes file);

/* The EXIF orientation of a WebP or a PNG, from 1 to 8, or 0 if it has none. */
int mz_chunk_orientation(mz_file_bytes file);

#endif
