/* The shape in a picture, as an outline. */
#ifndef MZ_SILHOUETTE_H
#define MZ_SILHOUETTE_H

#include "core/ext/shapes/outline.h"
#include "renderers/cairo/art/art.h"

/* The longest side at which a picture is traced: enough for a maze hundreds of cells across. */
#define MZ_TRACED_SIDE 1400

typedef struct mz_tracing {
    bool invert; /* the background is the shape */
    bool fill;   /* all that the shape encloses is shape too */
} mz_tracing;

/* What the owner of the picture may not have expected. */
typedef struct mz_tracing_report {
    bool on_desk;    /* what lay round a sheet of paper was left out */
    bool surrounds;  /* the shape is all round the rim, as a background would be */
    bool is_outline; /* the shape is thin lines, which enclose much more */
    bool is_open;    /* it was to be filled, but is still thin lines */
} mz_tracing_report;

/* Adds the shape's rings to `outline`. A blank picture adds none. */
bool mz_silhouette(mz_context *context, mz_art *art, mz_tracing tracing, mz_outline *outline,
                   mz_tracing_report *report);

/* Lays columns x rows squares over the bounds, and sets how much of each is inside, to 255. */
bool mz_outline_cover(mz_context *context, const mz_outline *outline, int columns, int rows,
                      uint8_t *squares);

#endif
