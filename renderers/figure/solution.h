/* The answer as one line along the passages' centre lines. It breaks under bridges, at stairs
 * and at seams. */
#ifndef MZ_SOLUTION_H
#define MZ_SOLUTION_H

#include "sketch.h"

/* With no course, it takes the smooth one. */
void mz_draw_solution(mz_sketch *sketch, const mz_course *course);

#endif
