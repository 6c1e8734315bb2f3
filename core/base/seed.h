/* From the text of a seed to the state of a random sequence. */
#ifndef MZ_SEED_H
#define MZ_SEED_H

#include <stddef.h>
#include <stdint.h>

/* Folds one piece of text into a state, which starts at 0. A seed and then the labels of a puzzle
 * and a stage give that stage a stream of its own. */
uint64_t mz_seed_fold(uint64_t state, const char *text, size_t length);

#endif
