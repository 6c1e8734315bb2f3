/* Measuring a maze in linear time, and the scale of levels. With loops, the measures are those of
 * the tree of shortest routes.
 *
 * A step costs 1, and 3.7 more for each right angle turned. Effort is the cost of the solution,
 * and of each wrong branch there and back, times the chance of entering it. On open ground
 * the solution pays for no turn, and a wrong branch pays nothing. */
#ifndef MZ_METRICS_H
#define MZ_METRICS_H

#include "texture.h"
#include "tree.h"

/* Costs are whole numbers of 1/900 step, which makes a degree cost 37. */
#define MZ_STEP_COST 900
#define MZ_DEGREE_COST 37

/* The effort of level 1, in steps. It doubles with each level. */
#define MZ_FIRST_LEVEL_EFFORT 40

/* What a solver meets along the route of a tree. */
typedef struct mz_route_metrics {
    uint64_t effort;
    uint32_t decisions; /* cells, the last apart, with a branch too deep to be seen at a glance */
    uint32_t turns;
    uint32_t longest_straight; /* in steps */
} mz_route_metrics;

/* All that concerns the solution is 0 where there is none. */
typedef struct mz_metrics {
    mz_texture texture;
    uint32_t solution_length;           /* in cells */
    mz_route_metrics forward, backward; /* from the start, and from the goal */
    uint64_t effort;                    /* of the easier of the two */
} mz_metrics;

/* A `blind` solver must search open ground as if it were corridors. */
bool mz_measure(mz_context *context, const mz_maze *maze, bool blind, mz_metrics *metrics);

/* Walks the route from the root or, if the maze has no loops, `backward` from the tip. This fails
 * only when interrupted. */
bool mz_measure_route(mz_context *context, mz_tree *tree, bool backward, mz_route_metrics *walk);

/* The effort of a level from 1 to 10, given in thousandths. */
uint64_t mz_effort_of_level(uint32_t thousandths);

/* The level of an effort, which may lie off either end of the scale. It is only for show. */
double mz_level_of_effort(uint64_t effort);

#endif
