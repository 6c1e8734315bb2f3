/* Closing the gaps that a pen has left in an outline. */
#ifndef MZ_GAPS_H
#define MZ_GAPS_H

#include "bitmap.h"

/* Carries a thinned line on from its loose end to other ink, wherever that short step shuts off
 * much paper from the outside. */
bool mz_close_gaps(mz_bitmap *bitmap);

#endif
