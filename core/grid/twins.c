/* Finding the two faces that share each side. */
#include "grid.h"
#include "mesh.h"

#include <stdlib.h>

/* A side, filed under the lower of its two corners. */
typedef struct entry {
    uint32_t higher, side;
    mz_cell cell;
} entry;

static int compare_entries(const void *left, const void *right)
{
    uint32_t a = ((const entry *)left)->higher, b = ((const entry *)right)->higher;
    return (a > b) - (a < b);
}

/* Nearly every corner has a handful of sides, for which qsort's overhead would dominate. */
static void sort_entries(entry *entries, uint32_t count)
{
    if (count > 16) {
        qsort(entries, count, sizeof *entries, compare_entries);
        return;
    }
    for (uint32_t next = 1; next < count; next++) {
        entry moved = entries[next];
        uint32_t at = next;
        for (; at > 0 && entries[at - 1].higher > moved.higher; at--)
            entries[at] = entries[at - 1];
        entries[at] = moved;
    }
}

/* A counting sort, whose first pass counts and whose second fills. */
static void file_sides(const mz_grid *grid, uint32_t *starts, entry *entries)
{
    const mz_mesh *mesh = grid->mesh;
    for (int pass = 0; pass < 2; pass++) {
        for (mz_cell cell = 0; cell < grid->floor_cells; cell++) {
            for (uint32_t side = mesh->first[cell]; side < mesh->first[cell + 1]; side++) {
                uint32_t from = mesh->sides[side].corner;
                uint32_t to = mesh->sides[mz_mesh_next(mesh, cell, side)].corner;
                uint32_t lower = from < to ? from : to;
                if (pass == 0)
                    starts[lower + 2]++;
                else
                    entries[starts[lower + 1]++] = (entry){from < to ? to : from, side, cell};
            }
        }
        for (uint32_t corner = 0; pass == 0 && corner < grid->corner_limit; corner++)
            starts[corner + 2] += starts[corner + 1];
    }
}

static bool pair_up(mz_context *context, mz_mesh *mesh, entry *entries, uint32_t count,
                    uint32_t *twins)
{
    sort_entries(entries, count);
    for (uint32_t at = 0; at < count; at++) {
        entry a = entries[at];
        twins[a.side] = MZ_NONE;
        if (at == 0 || entries[at - 1].higher != a.higher)
            continue;
        entry b = entries[at - 1];
        if (twins[b.side] != MZ_NONE || a.cell == b.cell ||
            mesh->sides[a.side].corner == mesh->sides[b.side].corner) {
            mz_point corner = mesh->corners[a.higher];
            return mz_fail(context, "cells overlap at %g, %g", corner.x, corner.y);
        }
        twins[a.side] = b.side;
        twins[b.side] = a.side;
        mesh->sides[a.side].neighbor = b.cell;
        mesh->sides[b.side].neighbor = a.cell;
    }
    return true;
}

uint32_t *mz_mesh_match(mz_context *context, mz_grid *grid)
{
    uint32_t sides = grid->mesh->first[grid->floor_cells];
    uint32_t *starts = mz_allocate(context, (size_t)grid->corner_limit + 2, sizeof *starts);
    entry *entries = mz_allocate(context, sides, sizeof *entries);
    uint32_t *twins = mz_allocate(context, sides, sizeof *twins);
    bool good = starts && entries && twins;
    if (good)
        file_sides(grid, starts, entries);
    for (uint32_t corner = 0; good && corner < grid->corner_limit; corner++) {
        good = (corner % 4096 != 0 || !mz_interrupted(context)) &&
               pair_up(context, grid->mesh, entries + starts[corner],
                       starts[corner + 1] - starts[corner], twins);
    }
    free(starts);
    free(entries);
    if (good)
        return twins;
    free(twins);
    return NULL;
}
