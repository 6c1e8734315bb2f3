#include "thinning.h"

/* A bit for each neighbour that is ink, in the order of `around`. */
static unsigned inked_around(const mz_bitmap *bitmap, size_t at)
{
    unsigned bits = 0;
    for (int way = 0; way < 8; way++)
        bits |= (unsigned)(bitmap->marks[at + bitmap->around[way]] != MZ_PAPER) << way;
    return bits;
}

static bool has(unsigned bits, int way)
{
    return bits >> way % 8 & 1;
}

/* Whether ink and paper stay joined as they were if this pixel goes. */
static bool is_simple(unsigned bits)
{
    int pieces = 0;
    for (int way = 0; way < 8; way += 2)
        pieces += !has(bits, way) && (has(bits, way + 1) || has(bits, way + 2));
    return pieces == 1;
}

/* The test of Guo and Hall (1989), whose two passes peel opposite sides. */
static bool peels(unsigned bits, int pass)
{
    int early = 0, late = 0, first = pass % 2 ? 0 : 4;
    for (int way = 0; way < 8; way += 2) {
        early += has(bits, way + 7) || has(bits, way);
        late += has(bits, way) || has(bits, way + 1);
    }
    int fewer = early < late ? early : late;
    bool sheltered =
        (has(bits, first) || has(bits, first + 1) || !has(bits, first + 3)) && has(bits, first + 2);
    return is_simple(bits) && fewer >= 2 && fewer <= 3 && !sheltered;
}

static size_t list_lines(mz_bitmap *bitmap)
{
    size_t count = 0;
    for (size_t at = 0; at < bitmap->area; at++) {
        if (bitmap->marks[at] == MZ_LINE_INK)
            bitmap->flood.queue[count++] = (uint32_t)at;
    }
    return count;
}

/* Erases each pixel that is not needed, so that one within a line has just two neighbours. */
static void remove_steps(mz_bitmap *bitmap)
{
    for (bool changed = true; changed;) {
        changed = false;
        for (size_t index = 0, count = list_lines(bitmap); index < count; index++) {
            uint32_t at = bitmap->flood.queue[index];
            unsigned bits = inked_around(bitmap, at);
            if (is_simple(bits) && __builtin_popcount(bits) > 1) {
                bitmap->marks[at] = MZ_PAPER;
                changed = true;
            }
        }
    }
}

void mz_thin(mz_bitmap *bitmap)
{
    bool table[2][256];
    for (unsigned bits = 0; bits < 512; bits++)
        table[bits / 256][bits % 256] = peels(bits % 256, (int)bits / 256);
    uint32_t *pixels = bitmap->flood.queue;
    uint8_t *doomed = bitmap->flood.marks;
    size_t count = list_lines(bitmap);
    for (int pass = 0, idle = 0; idle < 2; pass++) {
        for (size_t index = 0; index < count; index++)
            doomed[index] = table[pass % 2][inked_around(bitmap, pixels[index])];
        size_t kept = 0;
        for (size_t index = 0; index < count; index++) {
            if (doomed[index])
                bitmap->marks[pixels[index]] = MZ_PAPER;
            else
                pixels[kept++] = pixels[index];
        }
        idle = kept == count ? idle + 1 : 0;
        count = kept;
    }
    remove_steps(bitmap);
}

bool mz_touches_blob(const mz_bitmap *bitmap, size_t at)
{
    for (int way = 0; way < 8; way++) {
        if (bitmap->marks[at + bitmap->around[way]] == MZ_BLOB_INK)
            return true;
    }
    return false;
}

bool mz_is_loose_end(const mz_bitmap *bitmap, size_t at)
{
    return bitmap->marks[at] == MZ_LINE_INK && __builtin_popcount(inked_around(bitmap, at)) == 1 &&
           !mz_touches_blob(bitmap, at);
}

bool mz_is_node(const mz_bitmap *bitmap, size_t at)
{
    return __builtin_popcount(inked_around(bitmap, at)) != 2 || mz_touches_blob(bitmap, at);
}

size_t mz_onward(const mz_bitmap *bitmap, size_t at, size_t previous)
{
    int way = 0;
    while (way < 7 && (bitmap->marks[at + bitmap->around[way]] != MZ_LINE_INK ||
                       at + bitmap->around[way] == previous))
        way++;
    return at + bitmap->around[way];
}

void mz_follow_from_end(mz_bitmap *bitmap, size_t end, size_t most)
{
    uint32_t *pixels = bitmap->flood.queue;
    size_t count = 1;
    pixels[0] = (uint32_t)end;
    do {
        pixels[count] =
            (uint32_t)mz_onward(bitmap, pixels[count - 1], pixels[count - 1 - (count > 1)]);
        count++;
    } while (count < most && !mz_is_node(bitmap, pixels[count - 1]));
    bitmap->flood.count = count;
}

void mz_prune_spurs(mz_bitmap *bitmap)
{
    const mz_flood *flood = &bitmap->flood;
    for (size_t at = 0; at < bitmap->area; at++) {
        if (!mz_is_loose_end(bitmap, at))
            continue;
        mz_follow_from_end(bitmap, at, (size_t)(0.06 * bitmap->side));
        size_t root = flood->queue[flood->count - 1];
        double length = mz_distance(mz_pixel_middle(bitmap, at), mz_pixel_middle(bitmap, root));
        /* What a spur adds to the ink that its root would have without it. */
        double jut = length + bitmap->depth[at] - bitmap->depth[root];
        if (!mz_is_node(bitmap, root) || mz_is_loose_end(bitmap, root) ||
            jut > 0.8 * bitmap->depth[root] + 2 + 1.5 * bitmap->grain)
            continue;
        bitmap->flood.count--;
        mz_mark_piece(bitmap, MZ_PAPER);
    }
    remove_steps(bitmap);
}
