/* Fixed weights for cells or edges: those that a script gave, or else random ones. */
#ifndef MZ_GENERATORS_WEIGHTS_H
#define MZ_GENERATORS_WEIGHTS_H

#include <mazefolio/plugin.h>

typedef struct weights {
    const uint32_t *ranks; /* of the given weights, or NULL */
    uint64_t salt;
} weights;

/* The bits of a finite number, arranged to sort as the numbers do. */
static inline uint64_t ordered_bits(double number)
{
    union {
        double number;
        uint64_t bits;
    } value = {number + 0.0}; /* adding turns -0 into 0 */
    return value.bits >> 63 ? ~value.bits : value.bits | UINT64_C(1) << 63;
}

/* Each value's place in order. Equal values come in random order, so that a coarse map of weights
 * still gives a different maze for each seed. A radix sort, which can be cancelled. */
static inline const uint32_t *rank_values(mz_job *job, const double *values, uint32_t count)
{
    uint32_t *order = mz_scratch(job, count, sizeof *order);
    uint32_t *spare = mz_scratch(job, count, sizeof *spare);
    for (uint32_t id = 0; id < count; id++)
        order[id] = id;
    mz_shuffle(job, order, count);
    for (unsigned shift = 0; shift < 64; shift += 8) {
        uint32_t starts[257] = {0};
        for (uint32_t id = 0; id < count; id++)
            starts[(ordered_bits(values[id]) >> shift & 255) + 1]++;
        for (unsigned digit = 0; digit < 256; digit++)
            starts[digit + 1] += starts[digit];
        for (uint32_t index = 0; index < count; index++) {
            spare[starts[ordered_bits(values[order[index]]) >> shift & 255]++] = order[index];
            mz_poll(job);
        }
        uint32_t *sorted = spare;
        spare = order;
        order = sorted;
    }
    for (uint32_t rank = 0; rank < count; rank++)
        spare[order[rank]] = rank;
    return spare;
}

/* `given` may be NULL. */
static inline weights new_weights(mz_job *job, const double *given, uint32_t count)
{
    uint64_t salt = mz_random_bits(&job->random);
    return (weights){given ? rank_values(job, given, count) : NULL, salt};
}

/* The key of a cell or an edge for a heap. A random weight is a hash, and takes no memory. */
static inline uint64_t weight_key(weights weight, uint32_t id)
{
    return mz_heap_key(weight.ranks ? weight.ranks[id] : mz_hash(weight.salt, id), id);
}

#endif
