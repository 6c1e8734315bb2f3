/* Thinning a drawing's lines to their middles, and following them from pixel to pixel. */
#ifndef MZ_THINNING_H
#define MZ_THINNING_H

#include "bitmap.h"

/* Leaves lines one pixel wide, joined as they were. Blobs stay as they are. */
void mz_thin(mz_bitmap *bitmap);

/* Erases the short spurs that corners and rough edges leave in thinned lines. */
void mz_prune_spurs(mz_bitmap *bitmap);

/* Whether a pixel of a thinned line has a neighbour that is a blob's. */
bool mz_touches_blob(const mz_bitmap *bitmap, size_t at);

/* Whether it is a line's loose end; and whether a line ends or branches there in any way. */
bool mz_is_loose_end(const mz_bitmap *bitmap, size_t at);
bool mz_is_node(const mz_bitmap *bitmap, size_t at);

/* A neighbour on the line other than `previous`. There must be one. */
size_t mz_onward(const mz_bitmap *bitmap, size_t at, size_t previous);

/* Puts the pixels from a loose end in the flood's queue, up to a node or a count. The last is that
 * node. */
void mz_follow_from_end(mz_bitmap *bitmap, size_t end, size_t most);

#endif
