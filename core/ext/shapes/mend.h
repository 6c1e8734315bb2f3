/* Turning the offcuts along an outline into cells that a pencil can pass through. */
#ifndef MZ_MEND_H
#define MZ_MEND_H

#include "half_edges.h"

/* Makes one side of each run of edges along a straight line, or along an arc of a radial tiling. */
void mz_join_runs(mz_half_edges *mesh);

/* Cuts faces at their narrow necks, merges slivers into their neighbours, places the centres,
 * and leaves no side as long as the shortest door that cannot be walked through. */
void mz_mend(mz_half_edges *mesh);

#endif
