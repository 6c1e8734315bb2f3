/* Irregular cells of even size. */
#ifndef MZ_VORONOI_H
#define MZ_VORONOI_H

#include "core/grid/grid.h"

/* columns x rows relaxed Voronoi cells that fill a rectangle of that many units. */
mz_grid *mz_voronoi(mz_context *context, uint32_t columns, uint32_t rows, uint64_t seed);

#endif
