/* Measuring a maze, in linear time. With loops, the measures are those of the tree of shortest
 * routes. */
#ifndef MZ_METRICS_H
#define MZ_METRICS_H

#include "effort.h"
#include "texture.h"

/* All that concerns the solution is 0 where there is none. */
typedef struct mz_metrics {
    mz_texture texture;
    uint32_t solution_length;           /* in cells */
    mz_route_metrics forward, backward; /* from the start, and from the goal */
    uint64_t effort;                    /* of the easier of the two */
} mz_metrics;

/* A `blind` solver must search open ground as if it were corridors. */
bool mz_measure(mz_context *context, const mz_maze *maze, bool blind, mz_metrics *metrics);

#endif
