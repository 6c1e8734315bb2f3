/* What a picture's file says that its loader passes over. Any bytes are safe to read. */
#ifndef MZ_ART_CONTAINER_H
#define MZ_ART_CONTAINER_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef struct mz_picture_file {
    const uint8_t *at;
    size_t length;
    const char *path; /* for messages */
} mz_picture_file;

bool mz_looks_like_svg(mz_picture_file file);
bool mz_is_webp(mz_picture_file file);

/* Whether this is a PNG whose rows come in order, and if so its size. */
bool mz_png_in_rows(mz_picture_file file, int *width, int *height);

/* Whether a JPEG or a WebP ends too soon. Their loaders fill in what is missing. */
bool mz_is_cut_short(mz_picture_file file);

/* The EXIF orientation of a WebP or a PNG, from 1 to 8, or 0 if it has none. */
int mz_chunk_orientation(mz_picture_file file);

#endif
