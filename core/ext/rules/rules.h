/* Running a rule: from a maze to a puzzle whose one answer is proven. */
#ifndef MZ_RULES_H
#define MZ_RULES_H

#include "refine.h"

typedef struct mz_rule_aim {
    mz_interval effort;
    bool may_shrink; /* the caller chose the size, and can choose another */
} mz_rule_aim;

typedef struct mz_proof {
    mz_objection objection;             /* unless it is sound, the result is of no use */
    mz_route_metrics forward, backward; /* measured on the states */
    uint32_t size_cap;                  /* or 0 */
    uint32_t loops_closed;              /* before the rule was given the maze */
    uint64_t steps;                     /* of work */
} mz_proof;

/* As mz_run. The result also has the answer as its route, and the rule's members. */
bool mz_run_rule(mz_context *context, const mz_request *request, mz_rule_aim aim,
                 const mz_maze *maze, mz_result *result, mz_proof *proof);

#endif
