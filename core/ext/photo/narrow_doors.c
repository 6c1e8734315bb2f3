/* A grid has one shortest door, but a side that is a fair door between small cells is a chink
 * between large ones. Such a side is walled up. */
#include "photo.h"

#include "core/ext/shapes/half_edges.h"

#include <mazefolio/sets.h>

#define LEAST_SHARE 0.4 /* of the width of the cells on its two sides */

/* A gap in the border is not widened as the walls are smoothed, so it must be wide already. */
#define ROOMY_OPENING 0.8

static mz_point rounded(mz_point point)
{
    return (mz_point){round(point.x * 10000) / 10000 + 0.0, round(point.y * 10000) / 10000 + 0.0};
}

/* The width of the door in a half-edge as such a share, seen from its first cell; else 0. */
static double door_share(const mz_half_edges *mesh, const double *areas, uint32_t half)
{
    uint32_t face = mesh->halves[half].face, other = mz_half_beyond(mesh, half);
    double length = mz_half_length(mesh, half);
    if (other == MZ_NONE || other < face || mz_quantize(length) < mz_quantize(mesh->shortest_door))
        return 0;
    return length / sqrt((areas[face] + areas[other]) / 2);
}

/* No side of the border is split, so each is known by where it starts. */
static void copy_words(const mz_grid *source, mz_grid *grid)
{
    grid->words = source->words;
    for (mz_cell cell = 0; cell < source->graph.cell_count; cell++) {
        for (uint32_t old = 0; old < mz_side_count(source, cell); old++) {
            mz_side side = mz_side_at(source, cell, old);
            for (uint32_t own = 0; side.link && own < mz_side_count(grid, cell); own++) {
                if (mz_distance(mz_side_at(grid, cell, own).from, rounded(side.from)) == 0)
                    grid->mesh.sides[grid->mesh.first[cell] + own].link = true;
            }
        }
    }
}

mz_grid *mz_close_narrow_doors(mz_context *context, const mz_grid *grid)
{
    MZ_LOCAL_ARENA(arena, context);
    uint32_t count = grid->graph.cell_count;
    double *areas = mz_take(&arena, count, sizeof *areas);
    mz_sets pieces = {mz_take(&arena, count, sizeof(int32_t))};
    if (arena.failed)
        return NULL;
    /* A little less, so that rounding closes no door. */
    double shortest = round(grid->shortest_door * 1000 - 1) / 1000;
    mz_half_edges mesh = {.context = context, .shortest_door = shortest};
    for (mz_cell cell = 0; cell < count && !mesh.failed; cell++) {
        for (uint32_t side = 0; side < mz_side_count(grid, cell); side++)
            mz_sketch(&mesh, rounded(mz_side_at(grid, cell, side).from));
        mz_ring ring = mz_end_sketch(&mesh);
        areas[cell] = mz_ring_area(ring);
        mz_add_face(&mesh, ring,
                    (mz_face){.tile = cell, .center = rounded(mz_cell_center(grid, cell))});
    }
    mz_pair_twins(&mesh);

    /* The wide doors first, so that a narrow one stays only where it joins two pieces. */
    uint32_t halves = mesh.half_count;
    for (int narrow = 0; narrow < 2; narrow++) {
        for (uint32_t half = 0; half < halves && !mesh.failed; half++) {
            double share = door_share(&mesh, areas, half);
            if (share == 0 || (share < LEAST_SHARE) != narrow)
                continue;
            if (!mz_unite(pieces, mesh.halves[half].face, mz_half_beyond(&mesh, half)) && narrow)
                mz_half_wall_up(&mesh, half);
        }
    }
    mz_grid *closed = mz_half_edges_grid(&mesh, NULL);
    if (!closed)
        return NULL;
    closed->roomy_opening = ROOMY_OPENING;
    if (grid->words.present)
        copy_words(grid, closed);
    return closed;
}
