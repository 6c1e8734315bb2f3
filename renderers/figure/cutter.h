/* Walls as closed outlines, for a laser cutter or a router. This alone needs GEOS. */
#ifndef MZ_CUTTER_H
#define MZ_CUTTER_H

#include "figure.h"

/* Replaces the figure's walls, and the cells beneath them, by the outline of all that lies within
 * `reach` of either, drawn with a line of this weight. */
bool mz_outline_walls(mz_context *context, mz_figure *figure, double reach, double weight);

#endif
