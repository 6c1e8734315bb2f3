/* Cutting a tiling to an outline. */
#ifndef MZ_FIT_H
#define MZ_FIT_H

#include "core/grid/grid.h"
#include "outline.h"

/* What to do with a shape in separate pieces. */
typedef enum { MZ_BRIDGE_ISLANDS, MZ_KEEP_LARGEST, MZ_REFUSE_ISLANDS } mz_islands;

typedef struct mz_fitting {
    double scale; /* a point of the outline lands at point x scale + offset on the tiling */
    mz_point offset;
    bool invert; /* the shape is what the outline leaves of `frame`, which is on the tiling */
    mz_box frame;
    bool whole_cells;
    mz_islands islands;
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

/* A connected grid in the shape of the outline, which must lie well within the flat `tiling`. */
mz_grid *mz_fit(mz_context *context, const mz_grid *tiling, const mz_outline *outline,
                const mz_fitting *fitting, mz_fit_report *report);

#endif
