/* From an outline's rings to the area that a maze can fill. */
#ifndef MZ_REGION_H
#define MZ_REGION_H

#include "fit.h"
#include "geos.h"

/* The outline as polygons on the tiling, less what is too thin for a corridor, and with the rule
 * for islands applied. NULL if the session has failed or the report says it is refused. */
mz_shape mz_region(mz_geos *geos, const mz_outline *outline, const mz_fitting *fitting,
                   mz_fit_report *report);

/* The polygons of a shape without the holes too small to show, which are counted. */
mz_shape mz_fill_pinholes(mz_geos *geos, mz_shape shape, uint32_t *filled);

#endif
