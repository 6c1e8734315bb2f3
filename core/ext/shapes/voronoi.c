/* Each site starts in a unit square of its own, so its cell is the rectangle cut by the bisectors
 * with the few sites around it. Unlike GEOS's diagram this takes linear time, can be interrupted,
 * and gives the same cells for a seed whatever is installed. */
#include "voronoi.h"

#include "core/base/limits.h"
#include "half_edges.h"

#include <mazefolio/random.h>
#include <stdlib.h>

#define RELAXATIONS 3
#define SHORTEST_DOOR 0.4
#define REACH 4 /* squares; no site from farther away comes near enough to matter */
#define MOST_SIDES ((2 * REACH + 1) * (2 * REACH + 1) + 4)

typedef struct field {
    int columns, rows;
    uint32_t count; /* of sites. The next four numbers name the top, right, bottom and left. */
    mz_point *sites;
} field;

typedef struct region {
    uint32_t count;
    mz_point corners[MOST_SIDES];
    uint32_t beyond[MOST_SIDES]; /* the site across the side that starts at each corner */
} region;

/* The points p with normal . p = offset. */
typedef struct line {
    mz_point normal;
    double offset;
} line;

static line border_between(const field *all, uint32_t site, uint32_t other)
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

static void cut(region *cell, line border, uint32_t other)
{
    bool any = false;
    for (uint32_t i = 0; i < cell->count; i++)
        any = any || past(border, cell->corners[i]) > 0;
    if (!any)
        return;
    region old = *cell;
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

static void find_region(const field *all, uint32_t site, region *cell)
{
    int column = (int)(site % (uint32_t)all->columns), row = (int)(site / (uint32_t)all->columns);
    mz_point corners[] = {{0, 0}, {all->columns, 0}, {all->columns, all->rows}, {0, all->rows}};
    for (cell->count = 0; cell->count < 4; cell->count++) {
        cell->corners[cell->count] = corners[cell->count];
        cell->beyond[cell->count] = all->count + cell->count;
    }
    /* Nearest first, so that the far ones have nothing left to cut. */
    for (int reach = 1; reach <= REACH; reach++) {
        for (int y = row - reach; y <= row + reach; y++) {
            for (int x = column - reach; x <= column + reach;
                 x += abs(y - row) == reach ? 1 : 2 * reach) {
                if (x < 0 || y < 0 || x >= all->columns || y >= all->rows)
                    continue;
                uint32_t other = (uint32_t)(y * all->columns + x);
                cut(cell, border_between(all, site, other), other);
            }
        }
    }
}

static void order(uint32_t *low, uint32_t *high)
{
    uint32_t a = *low, b = *high;
    *low = a < b ? a : b;
    *high = a < b ? b : a;
}

/* Where three regions meet, worked out alike for each of them so that they agree to the last bit.
 */
static mz_point meeting_of(const field *all, uint32_t a, uint32_t b, uint32_t c)
{
    order(&a, &b);
    order(&b, &c);
    order(&a, &b);
    line one = border_between(all, a, b), two = border_between(all, a, c);
    mz_point point = {one.offset * two.normal.y - two.offset * one.normal.y,
                      two.offset * one.normal.x - one.offset * two.normal.x};
    return mz_times(point, 1 / mz_cross(one.normal, two.normal));
}

/* Lloyd's relaxation: every site moves to the middle of its cell. */
static bool relax(mz_context *context, field *all)
{
    mz_point *moved = mz_allocate(context, all->count, sizeof *moved);
    region cell;
    uint32_t site = 0;
    for (; moved && site < all->count && !mz_interrupted(context); site++) {
        find_region(all, site, &cell);
        moved[site] = mz_ring_centroid((mz_ring){cell.corners, cell.count});
    }
    free(all->sites);
    all->sites = moved;
    return site == all->count;
}

static void add_cell(const field *all, uint32_t site, mz_patchwork *work)
{
    region cell;
    find_region(all, site, &cell);
    for (uint32_t i = 0, last = cell.count - 1; i < cell.count; last = i++)
        cell.corners[i] = meeting_of(all, site, cell.beyond[last], cell.beyond[i]);
    mz_ring ring = {cell.corners, cell.count};
    mz_patchwork_add(work, ring, (mz_patch){.tile = site, .center = mz_ring_centroid(ring)});
}

mz_grid *mz_voronoi(mz_context *context, uint32_t columns, uint32_t rows, uint64_t seed)
{
    if (!mz_check_cells(context, (double)columns * rows, "on a Voronoi grid"))
        return NULL;
    field all = {(int)columns, (int)rows, columns * rows, NULL};
    all.sites = mz_allocate(context, all.count, sizeof *all.sites);
    mz_random random = {seed};
    for (uint32_t site = 0; all.sites && site < all.count; site++) {
        uint32_t row = site / columns;
        all.sites[site].x = site % columns + (mz_random_below(&random, 1 << 24) + 0.5) / (1 << 24);
        all.sites[site].y = row + (mz_random_below(&random, 1 << 24) + 0.5) / (1 << 24);
    }
    bool good = all.sites != NULL;
    for (int round = 0; good && round < RELAXATIONS; round++)
        good = relax(context, &all);

    mz_patchwork work = {.context = context, .failed = !good};
    for (uint32_t site = 0; !work.failed && site < all.count; site++)
        add_cell(&all, site, &work);
    free(all.sites);
    mz_grid *grid = mz_patchwork_grid(&work, NULL, SHORTEST_DOOR, NULL);
    mz_patchwork_free(&work);
    return grid;
}
