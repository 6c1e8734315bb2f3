/* The `drawing` member of a grid: its artwork, and which of its sides are inked or outer. */
#ifndef MZ_JSON_ARTWORK_H
#define MZ_JSON_ARTWORK_H

#include "core/grid/grid.h"
#include "values.h"
#include "writer.h"

void mz_write_artwork(mz_json_writer *out, const mz_grid *grid);

/* Gives it to a flat grid of polygons that has just been read. Look at the arena for failure. */
void mz_read_artwork(const mz_json *value, mz_grid *grid);

#endif
