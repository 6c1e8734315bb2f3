/* From the text of a seed to the state of a random sequence. */
#ifndef MZ_SEED_H
#define MZ_SEED_H

#include <mazefolio/random.h>

#include <stddef.h>

/* Folds one piece of text into a state, which starts at 0. A seed and then the labels of a puzzle
 * and a stage give that stage a stream of its own. */
static inline uint64_t mz_seed_fold(uint64_t state, const char *text, size_t length)
{
    /* The length goes first, so that "1", "23" and "12", "3" differ. */
    state = mz_random_bits(&(mz_random){state ^ length});
    for (size_t at = 0; at < length; at++)
        state = mz_random_bits(&(mz_random){state ^ (unsigned char)text[at]});
    return state;
}

#endif
