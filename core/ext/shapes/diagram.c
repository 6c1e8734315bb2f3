#include "diagram.h"

/* The points p with normal . p = offset. */
typedef struct line {
    mz_point normal;
    double offset;
} line;

static line border_between(const mz_diagram *all, uint32_t site, uint32_t other)
{
    if (other >= all->count) {
        line sides[] = {{{0, 1}, 0}, {{1, 0}, all->columns}, {{0, 1}, all->rows}, {{1, 0}, 0}};
        return sides[other - all->count];
    }
    mz_point normal = mz_minus(all->sites[other], all->sites[site]);
    return (line){normal, mz_dot(normal, mz_between(all->sites[site], all->sites[other], 0.5))};
}

static double past(line border, mz_point point)
{
    return mz_dot(border.normal, point) - border.offset;
}

void mz_diagram_cut(const mz_diagram *all, uint32_t site, uint32_t other, mz_diagram_cell *cell)
{
    line border = border_between(all, site, other);
    bool any = false;
    for (uint32_t i = 0; i < cell->count; i++)
        any = any || past(border, cell->corners[i]) > 0;
    if (!any || cell->count == MZ_MOST_DIAGRAM_SIDES)
        return;
    mz_diagram_cell old = *cell;
    cell->count = 0;
    for (uint32_t i = 0; i < old.count; i++) {
        uint32_t next = (i + 1) % old.count;
        double here = past(border, old.corners[i]), there = past(border, old.corners[next]);
        if (here <= 0) {
            cell->corners[cell->count] = old.corners[i];
            cell->beyond[cell->count++] = old.beyond[i];
        }
        if ((here > 0) != (there > 0)) {
            cell->corners[cell->count] =
                mz_between(old.corners[i], old.corners[next], here / (here - there));
            cell->beyond[cell->count++] = here > 0 ? old.beyond[i] : other;
        }
    }
}

void mz_diagram_begin(const mz_diagram *all, mz_diagram_cell *cell)
{
    mz_point corners[] = {{0, 0}, {all->columns, 0}, {all->columns, all->rows}, {0, all->rows}};
    for (cell->count = 0; cell->count < 4; cell->count++) {
        cell->corners[cell->count] = corners[cell->count];
        cell->beyond[cell->count] = all->count + cell->count;
    }
}

/* Where three cells meet. It is worked out from their numbers in order, so that all three agree
 * to the last bit. */
static mz_point meeting_of(const mz_diagram *all, uint32_t a, uint32_t b, uint32_t c)
{
    uint32_t low = a < b && a < c ? a : b < c ? b : c, high = a > b && a > c ? a : b > c ? b : c;
    line one = border_between(all, low, a ^ b ^ c ^ low ^ high),
         two = border_between(all, low, high);
    mz_point point = {one.offset * two.normal.y - two.offset * one.normal.y,
                      two.offset * one.normal.x - one.offset * two.normal.x};
    return mz_times(point, 1 / mz_cross(one.normal, two.normal));
}

void mz_diagram_add(const mz_diagram *all, uint32_t site, mz_diagram_cell *cell,
                    mz_half_edges *mesh)
{
    for (uint32_t i = 0, last = cell->count - 1; i < cell->count; last = i++)
        cell->corners[i] = meeting_of(all, site, cell->beyond[last], cell->beyond[i]);
    mz_ring ring = {cell->corners, cell->count};
    mz_add_face(mesh, ring, (mz_face){.tile = site, .center = mz_ring_centroid(ring)});
}
