/* The `lettering` member of a grid: the links between its letters, and its usual ends. */
#ifndef MZ_JSON_LETTERING_H
#define MZ_JSON_LETTERING_H

#include "document.h"

void mz_write_lettering(mz_json_writer *out, const mz_grid *grid);

/* The grid is flat, and not yet shared. */
void mz_read_lettering(const mz_json *value, mz_grid *grid);

#endif
