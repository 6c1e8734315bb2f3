/* A line drawing or clip art as artwork: the middles of its lines, its blobs and its colours. */
#ifndef MZ_LINE_ART_H
#define MZ_LINE_ART_H

#include "core/ext/shapes/outline.h"
#include "core/grid/artwork.h"
#include "renderers/cairo/art/art.h"

typedef struct mz_line_art_request {
    mz_art *drawing;
    /* For a picture of the library: the same subject in colour, roughly alike, which tints it. NULL
     * for any other, which may be a page with a frame and a caption. */
    mz_art *colors;
    bool invert; /* the lines are light, on a dark ground */
} mz_line_art_request;

/* Adds to `artwork`, and adds to `enclosed` the rings round all that its lines enclose, in the same
 * units. A blank picture adds nothing. `on_dark` is set if the whole ground was taken for ink. */
bool mz_trace_line_art(mz_context *context, mz_line_art_request request, mz_artwork *artwork,
                       mz_outline *enclosed, bool *on_dark);

#endif
