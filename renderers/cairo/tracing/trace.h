/* Smooth outlines from pixels. */
#ifndef MZ_TRACE_H
#define MZ_TRACE_H

#include "core/ext/shapes/outline.h"
#include "levels.h"

/* Adds a ring round each piece of the shape. Corners stay sharp, and the steps of the pixels
 * between them are smoothed away. */
bool mz_trace(mz_context *context, const mz_levels *levels, mz_outline *outline);

#endif
