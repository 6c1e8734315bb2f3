/* Running a plugin on a maze, which is itself never changed. */
#ifndef MZ_RUN_H
#define MZ_RUN_H

#include "request.h"

/* A generator starts from the maze's pinned passages alone. The count of passages is checked
 * against the promise, and a solver's route is checked in full. */
bool mz_run(mz_context *context, const mz_request *request, const mz_maze *maze, mz_result *result);

/* Frees what a result holds. */
void mz_result_clear(mz_result *result);

#endif
