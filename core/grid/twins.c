/* Finding the two faces that share each side. */
#include "core/base/arena.h"
#include "core/base/list.h"
#include "mesh.h"

#include <stdlib.h>

/* A side, filed under the lower of its two corners. */
typedef struct entry {
    uint32_t higher, side;
    mz_cell cell;
} entry;

static int compare_entries(const void *left, const void *right)
{
    return MZ_COMPARE(((const entry *)left)->higher, ((const entry *)right)->higher);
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

/* A pass of a counting sort: the first, with no entries, counts; the second fills. */
static inline void file_sides(const mz_mesh *mesh, uint32_t cells, uint32_t *starts, entry *entries)
{
    for (mz_cell cell = 0; cell < cells; cell++) {
        for (uint32_t side = mesh->first[cell]; side < mesh->first[cell + 1]; side++) {
            uint32_t from = mesh->sides[side].corner, to = mz_mesh_end(mesh, cell, side);
            uint32_t lower = from < to ? from : to;
            if (entries)
                entries[starts[lower + 1]++] = (entry){from < to ? to : from, side, cell};
            else
                starts[lower + 2]++;
        }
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

bool mz_mesh_match(mz_context *context, mz_mesh *mesh, uint32_t cells, uint32_t corners,
                   uint32_t *twins)
{
    MZ_LOCAL_ARENA(scratch, context);
    uint32_t *starts = mz_take(&scratch, (size_t)corners + 2, sizeof *starts);
    entry *entries = mz_take(&scratch, mesh->first[cells], sizeof *entries);
    if (!entries)
        return false;
    file_sides(mesh, cells, starts, NULL);
    for (uint32_t corner = 0; corner < corners; corner++)
        starts[corner + 2] += starts[corner + 1];
    file_sides(mesh, cells, starts, entries);

    for (uint32_t corner = 0; corner < corners; corner++) {
        uint32_t count = starts[corner + 1] - starts[corner];
        if ((corner % 4096 == 0 && mz_interrupted(context)) ||
            !pair_up(context, mesh, entries + starts[corner], count, twins))
            return false;
    }
    return true;
}
