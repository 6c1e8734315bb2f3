#include "seed.h"

#include <mazefolio/random.h>

uint64_t mz_seed_fold(uint64_t state, const char *text, size_t length)
{
    /* The length goes first, so that "1", "23" and "12", "3" differ. */
    state = mz_random_bits(&(mz_random){state ^ length});
    for (size_t at = 0; at < length; at++)
        state = mz_random_bits(&(mz_random){state ^ (unsigned char)text[at]});
    return state;
}
