/* A figure as SVG paths, several times smaller and faster than through Cairo. */
#ifndef MZ_SVG_H
#define MZ_SVG_H

#include "renderers/figure/figure.h"

#include <stdio.h>

/* Writes the layers of one part, with point p at origin + scale x p, to a thousandth of a unit.
 * Errors in writing are left on the stream. */
bool mz_write_svg_paths(mz_context *context, FILE *stream, const mz_figure *figure, mz_part part,
                        mz_point origin, double scale);

#endif
