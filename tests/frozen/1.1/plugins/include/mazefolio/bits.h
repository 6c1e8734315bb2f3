/* Sets of small integers, one bit each. */
#ifndef MAZEFOLIO_BITS_H
#define MAZEFOLIO_BITS_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* How many words hold `count` bits; never 0. */
static inline size_t mz_bit_words(size_t count)
{
    return count / 64 + 1;
}

static inline bool mz_bit(const uint64_t *bits, uint32_t index)
{
    return bits[index / 64] >> (index % 64) & 1;
}

static inline void mz_set_bit(uint64_t *bits, uint32_t index)
{
    bits[index / 64] |= UINT64_C(1) << (index % 64);
}

static inline void mz_clear_bit(uint64_t *bits, uint32_t index)
{
    bits[index / 64] &= ~(UINT64_C(1) << (index % 64));
}

/* How many members a set made for `count` bits has. */
static inline size_t mz_count_bits(const uint64_t *bits, size_t count)
{
    size_t total = 0;
    for (size_t word = 0; word < mz_bit_words(count); word++) {
        /* Sums of pairs, nibbles and bytes: popcount may be a library call. */
        uint64_t sums = bits[word] - (bits[word] >> 1 & UINT64_MAX / 3);
        sums = (sums & UINT64_MAX / 5) + (sums >> 2 & UINT64_MAX / 5);
        total += ((sums + (sums >> 4)) & UINT64_MAX / 17) * (UINT64_MAX / 255) >> 56;
    }
    return total;
}

/* Removes the lowest bit from a word that has one, and returns its number. */
static inline uint32_t mz_take_bit(uint64_t *word)
{
    uint32_t index = (uint32_t)__builtin_ctzll(*word);
    *word &= *word - 1;
    return index;
}

#endif
