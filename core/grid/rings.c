#include "rings.h"

/* Far past every limit, an estimate of the cells is enough to refuse. */
#define MOST_COUNTED_RINGS 100000

bool mz_check_ring_form(mz_context *context, const mz_ring_form *form, uint32_t rings)
{
    uint64_t turns = (uint64_t)form->arc * form->sides, straights = turns / 360;
    if (form->center < 1 || form->center > rings)
        return mz_fail(context, "a middle room of %u rings does not fit in %u", form->center,
                       rings);
    if (form->arc < 1 || form->arc > 360)
        return mz_fail(context, "an arc of %u degrees is not from 1 to 360", form->arc);
    if (120 * (uint64_t)form->sectors < form->arc || form->sectors > MOST_COUNTED_RINGS)
        return mz_fail(context, "%u sectors are too few or too many for an arc of %u degrees",
                       form->sectors, form->arc);
    if (form->sides > 0 && (form->sides < 3 || turns % 360 != 0 || form->sectors % straights != 0))
        return mz_fail(context, "rings of %u sides cannot have %u sectors in %u degrees",
                       form->sides, form->sectors, form->arc);
    return true;
}

/* A ring's length in thousandths of a whole circle's. A polygon's is measured square to the
 * slanting cells at its corners, which are its narrowest. */
static uint64_t girth(const mz_ring_form *form)
{
    double half = MZ_PI / (form->sides ? form->sides : 1);
    double polygon = form->sides ? sin(half) / half : 1;
    return (uint64_t)llround(1000 * polygon) * form->arc / 360;
}

/* A ring has twice the cells of the one inside it when they would otherwise be over 1.5 wide.
 * The test is 2 pi (ring + 1/2) / cells > 3/2, with pi as 355/113. */
uint64_t mz_ring_cells(const mz_ring_form *form, uint64_t ring)
{
    uint64_t cells = form->sectors, length = 710 * (2 * ring + 1) * girth(form);
    while (ring > form->center && !form->spokes && length > 339000 * cells)
        cells *= 2;
    return cells;
}

mz_extent mz_measure_rings(const mz_ring_form *form, uint32_t rings)
{
    double cells = rings > MOST_COUNTED_RINGS ? MZ_PI * rings * rings : 1;
    for (uint32_t ring = form->center; rings <= MOST_COUNTED_RINGS && ring < rings; ring++)
        cells += (double)mz_ring_cells(form, ring);
    return (mz_extent){.cells = cells, .width = 2.0 * rings, .height = 2.0 * rings};
}
