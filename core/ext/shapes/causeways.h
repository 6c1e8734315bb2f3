/* Straight bridges, for the tilings on which a corridor of whole cells would be ragged. */
#ifndef MZ_CAUSEWAYS_H
#define MZ_CAUSEWAYS_H

#include "geos.h"

/* The region with its polygons joined by the shortest straight corridors. One of very many
 * polygons comes back as it is. */
mz_shape mz_add_causeways(mz_geos *geos, mz_shape region);

#endif
