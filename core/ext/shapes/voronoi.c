/* Each site starts in a unit square of its own, so its cell is the rectangle cut by the bisectors
 * with the few sites around it. Unlike GEOS's diagram this takes linear time, can be interrupted,
 * and gives the same cells for a seed whatever is installed. */
#include "shapes.h"

#include "core/base/arena.h"
#include "core/base/limits.h"
#include "half_edges.h"

#include <mazefolio/random.h>
#include <stdlib.h>
#include <string.h>

#define RELAXATIONS 3
#define SHORTEST_DOOR 0.4
#define REACH 4 /* squares; no site from farther away comes near enough to matter */
#define MOST_SIDES ((2 * REACH + 1) * (2 * REACH + 1) + 4)

typedef struct diagram {
    int columns, rows;
    uint32_t count; /* of sites. The next four numbers name the top, right, bottom and left. */
    mz_point *sites;
} diagram;

typedef struct polygon {
    uint32_t count;
    mz_point corners[MOST_SIDES];
    uint32_t beyond[MOST_SIDES]; /* the site across the side that starts at each corner */
} polygon;

/* The points p with normal . p = offset. */
typedef struct line {
    mz_point normal;
    double offset;
} line;

static line border_between(const diagram *all, uint32_t site, uint32_t other)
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

static void cut(polygon *cell, line border, uint32_t other)
{
    bool any = false;
    for (uint32_t i = 0; i < cell->count; i++)
        any = any || past(border, cell->corners[i]) > 0;
    if (!any)
        return;
    polygon old = *cell;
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

static void find_cell(const diagram *all, uint32_t site, polygon *cell)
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

/* Where three cells meet. It is worked out from their numbers in order, so that all three agree
 * to the last bit. */
static mz_point meeting_of(const diagram *all, uint32_t a, uint32_t b, uint32_t c)
{
    uint32_t low = a < b && a < c ? a : b < c ? b : c, high = a > b && a > c ? a : b > c ? b : c;
    line one = border_between(all, low, a ^ b ^ c ^ low ^ high),
         two = border_between(all, low, high);
    mz_point point = {one.offset * two.normal.y - two.offset * one.normal.y,
                      two.offset * one.normal.x - one.offset * two.normal.x};
    return mz_times(point, 1 / mz_cross(one.normal, two.normal));
}

mz_grid *mz_voronoi(mz_context *context, uint32_t columns, uint32_t rows, uint64_t seed)
{
    if (!mz_check_cells(context, (double)columns * rows, "on a Voronoi grid"))
        return NULL;
    MZ_LOCAL_ARENA(arena, context);
    diagram all = {(int)columns, (int)rows, columns * rows, NULL};
    all.sites = mz_take(&arena, all.count, sizeof *all.sites);
    mz_point *moved = mz_take(&arena, all.count, sizeof *moved);
    if (arena.failed)
        return NULL;
    mz_random random = {seed};
    for (uint32_t site = 0; site < all.count; site++) {
        uint32_t row = site / columns;
        all.sites[site].x = site % columns + (mz_random_below(&random, 1 << 24) + 0.5) / (1 << 24);
        all.sites[site].y = row + (mz_random_below(&random, 1 << 24) + 0.5) / (1 << 24);
    }

    /* Lloyd's relaxation: every site moves to the middle of its cell. */
    polygon cell;
    for (int round = 0; round < RELAXATIONS; round++) {
        for (uint32_t site = 0; site < all.count; site++) {
            if (mz_interrupted(context))
                return NULL;
            find_cell(&all, site, &cell);
            moved[site] = mz_ring_centroid((mz_ring){cell.corners, cell.count});
        }
        memcpy(all.sites, moved, all.count * sizeof *moved);
    }

    mz_half_edges mesh = {.context = context, .shortest_door = SHORTEST_DOOR};
    for (uint32_t site = 0; !mesh.failed && site < all.count; site++) {
        find_cell(&all, site, &cell);
        for (uint32_t i = 0, last = cell.count - 1; i < cell.count; last = i++)
            cell.corners[i] = meeting_of(&all, site, cell.beyond[last], cell.beyond[i]);
        mz_ring ring = {cell.corners, cell.count};
        mz_add_face(&mesh, ring, (mz_face){.tile = site, .center = mz_ring_centroid(ring)});
    }
    return mz_half_edges_grid(&mesh, NULL);
}
