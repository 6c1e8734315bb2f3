/* The answer as one line along the passages' centre lines. It breaks under bridges and at stairs.
 */
#ifndef MZ_SOLUTION_H
#define MZ_SOLUTION_H

#include "sketch.h"

void mz_draw_solution(mz_sketch *sketch);

#endif
