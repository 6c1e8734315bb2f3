/* Random numbers that are the same with every compiler and in every release: the SplitMix64
 * sequence, and Lemire's unbiased bounded draw.
 *
 * Make one draw per statement, because C leaves the order of a call's arguments open. */
#ifndef MAZEFOLIO_RANDOM_H
#define MAZEFOLIO_RANDOM_H

#include <stdint.h>

/* Any state is a good seed. */
typedef struct mz_random {
    uint64_t state;
} mz_random;

/* Scrambles 64 bits, one to one. */
static inline uint64_t mz_mix(uint64_t bits)
{
    bits = (bits ^ (bits >> 30)) * UINT64_C(0xbf58476d1ce4e5b9);
    bits = (bits ^ (bits >> 27)) * UINT64_C(0x94d049bb133111eb);
    return bits ^ (bits >> 31);
}

static inline uint64_t mz_random_bits(mz_random *random)
{
    random->state += UINT64_C(0x9e3779b97f4a7c15);
    return mz_mix(random->state);
}

/* As making so many draws of 64 bits and ignoring them. */
static inline void mz_random_skip(mz_random *random, uint64_t draws)
{
    random->state += draws * UINT64_C(0x9e3779b97f4a7c15);
}

/* A number from 0 to bound - 1, each as likely. The bound is at least 1. */
static inline uint32_t mz_random_below(mz_random *random, uint32_t bound)
{
    uint64_t product = (mz_random_bits(random) >> 32) * bound;
    if (__builtin_expect((uint32_t)product < bound, 0)) {
        uint32_t uneven = (0 - bound) % bound;
        while ((uint32_t)product < uneven)
            product = (mz_random_bits(random) >> 32) * bound;
    }
    return (uint32_t)(product >> 32);
}

#endif
