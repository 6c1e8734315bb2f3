/* Each site starts in a unit square of its own, so its cell is the rectangle cut by the bisectors
 * with the few sites around it. Unlike GEOS's diagram this takes linear time, can be interrupted,
 * and gives the same cells for a seed whatever is installed. */
#include "shapes.h"

#include "core/base/arena.h"
#include "core/base/limits.h"
#include "diagram.h"

#include <mazefolio/random.h>
#include <stdlib.h>
#include <string.h>

#define RELAXATIONS 3
#define SHORTEST_DOOR 0.4
#define REACH 4 /* squares; no site from farther away comes near enough to matter */

static void find_cell(const mz_diagram *all, uint32_t site, mz_diagram_cell *cell)
{
    int column = (int)(site % (uint32_t)all->columns), row = (int)(site / (uint32_t)all->columns);
    mz_diagram_begin(all, cell);
    /* Nearest first, so that the far ones have nothing left to cut. */
    for (int reach = 1; reach <= REACH; reach++) {
        for (int y = row - reach; y <= row + reach; y++) {
            for (int x = column - reach; x <= column + reach;
                 x += abs(y - row) == reach ? 1 : 2 * reach) {
                if (x < 0 || y < 0 || x >= all->columns || y >= all->rows)
                    continue;
                mz_diagram_cut(all, site, (uint32_t)(y * all->columns + x), cell);
            }
        }
    }
}

mz_grid *mz_voronoi(mz_context *context, uint32_t columns, uint32_t rows, uint64_t seed)
{
    if (!mz_check_cells(context, (double)columns * rows, "on a Voronoi grid"))
        return NULL;
    MZ_LOCAL_ARENA(arena, context);
    mz_diagram all = {(int)columns, (int)rows, columns * rows, NULL};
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
    mz_diagram_cell cell;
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
        mz_diagram_add(&all, site, &cell, &mesh);
    }
    return mz_half_edges_grid(&mesh, NULL);
}
