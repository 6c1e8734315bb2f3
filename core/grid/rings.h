/* Rings of width 1 about a middle room: the polar tiling, in all of its forms.
 *
 * The room is row 0 however many rings it takes, and each ring round it is the next row. Columns
 * run clockwise: from the top, or from a fan's left end. */
#ifndef MZ_RINGS_H
#define MZ_RINGS_H

#include "tiling.h"

#define MZ_PLAIN_RINGS ((mz_ring_form){.center = 1, .sectors = 6, .arc = 360})

/* Refuses a form that cannot be drawn with so many rings. */
bool mz_check_ring_form(mz_context *context, const mz_ring_form *form, uint32_t rings);

/* `rings` counts those that the room takes. */
mz_extent mz_measure_rings(const mz_ring_form *form, uint32_t rings);

/* How many cells lie between the radii `ring` and `ring` + 1. Within the room it is `sectors`. */
uint64_t mz_ring_cells(const mz_ring_form *form, uint64_t ring);

/* The form must have been checked, and the size be within the limit. */
struct mz_grid *mz_ring_grid(mz_context *context, const mz_ring_form *form, uint32_t ring_count);

#endif
