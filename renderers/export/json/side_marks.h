/* The marks that a grid's sides may have, as lists of runs: a cell, its first side and a count. */
#ifndef MZ_JSON_SIDE_MARKS_H
#define MZ_JSON_SIDE_MARKS_H

#include "document.h"

typedef enum { MZ_INKED_SIDES, MZ_OUTER_SIDES, MZ_LINK_SIDES } mz_side_mark;

void mz_write_side_marks(mz_json_writer *out, const char *key, const mz_grid *grid,
                         mz_side_mark mark);
void mz_read_side_marks(const mz_json *list, const mz_grid *grid, mz_side_mark mark);

#endif
