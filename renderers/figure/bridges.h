/* Crossings. A bridge has two rails, and casts a shadow on the passage beneath it at either side,
 * in what are here called the mouths of the tunnel. */
#ifndef MZ_BRIDGES_H
#define MZ_BRIDGES_H

#include "centerline.h"
#include "sketch.h"

/* The side at mouth 2n or 2n + 1, which are those of crossing n. Puts the path on its floor. */
mz_side mz_tunnel_mouth(mz_path *path, const mz_sketch *sketch, uint32_t mouth);

void mz_draw_shadows(mz_sketch *sketch);
void mz_draw_rails(mz_sketch *sketch, mz_tip tip);

/* A bridge's corners may have no wall, so where walls are thick each gets a post. */
void mz_draw_posts(mz_sketch *sketch, mz_part part, mz_pen pen);

/* Adds what is seen of one of a crossing's two cells: the deck, or the two mouths beside it. */
void mz_path_crossing(mz_path *path, const mz_sketch *sketch, mz_cell cell);

/* Like mz_centerline_through, but out of sight beneath the bridge. */
void mz_centerline_under(mz_path *path, const mz_weights *weights, mz_door from, mz_door to);

#endif
