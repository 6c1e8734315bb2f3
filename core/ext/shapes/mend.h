/* Turning the offcuts along an outline into cells that a pencil can pass through. */
#ifndef MZ_MEND_H
#define MZ_MEND_H

#include "half_edges.h"

/* Makes one side of each run of seams along a straight line, or along an arc of a polar tiling. */
void mz_join_seams(mz_patchwork *work, const mz_grid *tiling);

/* Cuts patches at their narrow necks, merges slivers into their neighbours, places the centres,
 * and leaves no side as long as `shortest_door` that cannot be walked through. */
void mz_mend(mz_patchwork *work, const mz_grid *tiling, double shortest_door);

#endif
