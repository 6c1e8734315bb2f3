#include "container.h"

#include <string.h>

static bool holds(mz_picture_file file, size_t offset, const char *text, size_t length)
{
    return offset + length <= file.length && memcmp(file.at + offset, text, length) == 0;
}

/* A whole number of `size` bytes, or 0 past the end. */
static size_t number_at(mz_picture_file file, size_t offset, size_t size, bool big_endian)
{
    size_t number = 0;
    for (size_t i = 0; offset + size <= file.length && i < size; i++)
        number = number << 8 | file.at[offset + (big_endian ? i : size - 1 - i)];
    return number;
}

bool mz_looks_like_svg(mz_picture_file file)
{
    if (holds(file, 0, "\x1f\x8b", 2))
        return true;
    /* In UTF-8 or UTF-16, only these can come before the first tag. */
    static const char lead[] = "\xef\xbb\xbf\xff\xfe \t\r\n";
    size_t at = 0;
    while (at < file.length && memchr(lead, file.at[at], sizeof lead))
        at++;
    /* A HEIC or an AVIF begins with a length that may read as "<". */
    return at < file.length && file.at[at] == '<' && !(at == 3 && file.at[0] == 0);
}

static bool is_png(mz_picture_file file)
{
    return holds(file, 0, "\x89PNG", 4);
}

bool mz_png_in_rows(mz_picture_file file, int *width, int *height)
{
    enum { WIDTH = 16, HEIGHT = 20, INTERLACED = 28 };
    *width = (int)(number_at(file, WIDTH, 4, true) & INT32_MAX);
    *height = (int)(number_at(file, HEIGHT, 4, true) & INT32_MAX);
    return is_png(file) && holds(file, INTERLACED, "\0", 1);
}

bool mz_is_webp(mz_picture_file file)
{
    return holds(file, 0, "RIFF", 4) && holds(file, 8, "WEBP", 4);
}

bool mz_is_cut_short(mz_picture_file file)
{
    enum { MARKER = 0xff, SCAN = 0xda };
    if (mz_is_webp(file))
        return file.length < number_at(file, 4, 4, false) + 8;
    if (!holds(file, 0, "\xff\xd8", 2))
        return false;
    /* The segments before the scan may hold a thumbnail with an end marker of its own. */
    size_t at = 2;
    while (at + 4 <= file.length && file.at[at] == MARKER && file.at[at + 1] != SCAN &&
           file.at[at + 1] != MARKER)
        at += 2 + number_at(file, at + 2, 2, true);
    return at >= file.length || !memmem(file.at + at, file.length - at, "\xff\xd9", 2);
}

static int exif_orientation(mz_picture_file exif)
{
    enum { ORIENTATION = 0x112, ENTRY = 12 };
    if (holds(exif, 0, "Exif\0\0", 6))
        exif = (mz_picture_file){exif.at + 6, exif.length - 6, exif.path};
    bool big_endian = holds(exif, 0, "MM", 2);
    size_t directory = number_at(exif, 4, 4, big_endian);
    for (size_t index = 0; index < number_at(exif, directory, 2, big_endian); index++) {
        size_t entry = directory + 2 + index * ENTRY;
        size_t value = number_at(exif, entry + 8, 2, big_endian);
        if (number_at(exif, entry, 2, big_endian) == ORIENTATION && value <= 8)
            return (int)value;
    }
    return 0;
}

int mz_chunk_orientation(mz_picture_file file)
{
    bool png = is_png(file);
    for (size_t at = png ? 8 : 12; (png || mz_is_webp(file)) && at + 8 <= file.length;) {
        size_t length = number_at(file, png ? at : at + 4, 4, png);
        if (length > file.length - at - 8)
            break;
        if (png ? holds(file, at + 4, "eXIf", 4) : holds(file, at, "EXIF", 4))
            return exif_orientation((mz_picture_file){file.at + at + 8, length, file.path});
        at += 8 + length + (png ? 4 : length % 2);
    }
    return 0;
}
