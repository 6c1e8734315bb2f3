/* From an outline's rings to the area that a maze can fill. */
#ifndef MZ_REGION_H
#define MZ_REGION_H

#include "geos.h"
#include "islands.h"

typedef struct mz_fitting {
    double scale; /* a point of the outline lands at point x scale + offset on the tiling */
    mz_point offset;
    bool invert; /* the shape is what the outline leaves of `frame`, which is on the tiling */
    mz_box frame;
    bool whole_cells;
    mz_islands islands;
    bool linked; /* its pieces are joined already, and no other way between them is wanted */
} mz_fitting;

/* What became of the shape, for the caller to tell the user. */
typedef struct mz_fit_report {
    uint32_t pieces;      /* how many of them were large enough to hold a cell */
    uint32_t lost_pieces; /* and how many were not */
    uint32_t lost_holes;  /* too small to show, and so filled */
    double lost_share;    /* of the area, in parts too thin for a corridor */
    bool too_fine;        /* too much of it was */
    bool refused;         /* no grid was made, as it is too fine or has islands; nothing failed */
} mz_fit_report;

/* The outline as polygons on the tiling, less what is too thin for a corridor, and with the rule
 * for islands applied. NULL if the session has failed or the report says it is refused. */
mz_shape mz_region(mz_geos *geos, const mz_outline *outline, const mz_fitting *fitting,
                   mz_fit_report *report);

/* The area that some rings wind round. */
mz_shape mz_wound_area(mz_geos *geos, const mz_ring *rings, uint32_t count);

/* A polygon less its strokes that are thinner than this. */
mz_shape mz_roomy_part(mz_geos *geos, mz_shape piece, double thinnest);

/* The region with its polygons joined by the shortest straight corridors. One of very many
 * polygons comes back as it is. */
mz_shape mz_add_causeways(mz_geos *geos, mz_shape region);

/* The polygons of a shape without the holes too small to show, which add to `filled` if given. */
mz_shape mz_fill_pinholes(mz_geos *geos, mz_shape shape, uint32_t *filled);

#endif
