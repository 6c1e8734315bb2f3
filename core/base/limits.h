/* The stated limits. Each is checked before the memory for the work is taken. */
#ifndef MZ_LIMITS_H
#define MZ_LIMITS_H

#include "context.h"

#define MZ_MAX_LATTICE_CELLS 400000000
#define MZ_MAX_CELLS 10000000
#define MZ_MAX_RELAXED_CELLS 250000
#define MZ_MAX_RULE_CELLS 10000
#define MZ_MAX_STATES 1000000
#define MZ_MAX_MOVES 16000000
#define MZ_MAX_ROUTE_STEPS 4000000 /* in one search of routes that enter no cell twice */
#define MZ_MAX_PICTURE_SIDE 32767
#define MZ_MAX_PICTURE_PIXELS 250000000
#define MZ_MAX_PAGE_SIDE 14400

/* Refuses more than MZ_MAX_CELLS. `what` ends the message: "that is drawn or exported". */
bool mz_check_cells(mz_context *context, double cells, const char *what);

/* Refuses a picture, to be read or written, with too long a side or too many pixels. */
bool mz_check_picture(mz_context *context, double width, double height);

#endif
