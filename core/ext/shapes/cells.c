/* From a finished patchwork to a grid. */
#include "half_edges.h"

#include <stdlib.h>
#include <string.h>

bool mz_cut_from(const mz_grid *grid, const char *tiling)
{
    const char *name = mz_grid_tiling_name(grid);
    return name && strcmp(name, tiling) == 0;
}

typedef struct lists {
    uint64_t *order; /* each cell's tile and patch, in the high and the low half */
    uint32_t *first, *loops;
    uint32_t *numbers; /* for each corner, its number among those still in use, + 1 */
    mz_point *corners, *centers;
    mz_place *places;
    bool *arcs;
    mz_cell *tiles;
} lists;

static bool allocate(const mz_patchwork *work, lists *all)
{
    mz_context *context = work->context;
    size_t patches = work->patch_count;
    return (all->order = mz_allocate(context, patches, sizeof *all->order)) &&
           (all->first = mz_allocate(context, patches + 1, sizeof *all->first)) &&
           (all->loops = mz_allocate(context, work->seam_count, sizeof *all->loops)) &&
           (all->numbers = mz_allocate(context, work->corner_count, sizeof *all->numbers)) &&
           (all->corners = mz_allocate(context, work->corner_count, sizeof *all->corners)) &&
           (all->centers = mz_allocate(context, patches, sizeof *all->centers)) &&
           (all->places = mz_allocate(context, patches, sizeof *all->places)) &&
           (all->arcs = mz_allocate(context, work->seam_count, sizeof *all->arcs)) &&
           (all->tiles = mz_allocate(context, patches, sizeof *all->tiles));
}

static int compare_keys(const void *first, const void *second)
{
    uint64_t a = *(const uint64_t *)first, b = *(const uint64_t *)second;
    return (a > b) - (a < b);
}

static void list_faces(const mz_patchwork *work, lists *all, mz_faces *faces)
{
    for (uint32_t patch = 0; patch < work->patch_count; patch++) {
        if (work->patches[patch].seam != MZ_NONE)
            all->order[faces->count++] = (uint64_t)work->patches[patch].tile << 32 | patch;
    }
    qsort(all->order, faces->count, sizeof *all->order, compare_keys);

    uint32_t length = 0;
    for (mz_cell cell = 0; cell < faces->count; cell++) {
        uint32_t patch = (uint32_t)all->order[cell];
        MZ_EACH_SEAM (seam, work, patch) {
            uint32_t *number = &all->numbers[work->seams[seam].corner];
            if (!*number) {
                all->corners[faces->corner_count++] = mz_seam_from(work, seam);
                *number = faces->corner_count;
            }
            all->arcs[length] = work->seams[seam].arc;
            all->loops[length++] = *number - 1;
        }
        all->first[cell + 1] = length;
        all->centers[cell] = work->patches[patch].center;
        all->tiles[cell] = work->patches[patch].tile;
    }
}

/* Rows and columns count from the shape's own first, except that rings count from the centre. */
static void list_places(const mz_grid *tiling, lists *all, uint32_t count)
{
    mz_place least = {INT32_MAX, INT32_MAX};
    for (mz_cell cell = 0; cell < count; cell++) {
        mz_place place = all->places[cell] = mz_place_of(&tiling->graph, all->tiles[cell]);
        least.row = place.row < least.row ? place.row : least.row;
        least.column = place.column < least.column ? place.column : least.column;
    }
    if (mz_cut_from(tiling, "polar"))
        return;
    for (mz_cell cell = 0; cell < count; cell++) {
        all->places[cell].row -= least.row;
        all->places[cell].column -= least.column;
    }
}

mz_grid *mz_patchwork_grid(mz_patchwork *work, const mz_grid *tiling, double shortest_door,
                           mz_cell **tiles)
{
    lists all = {0};
    mz_grid *grid = NULL;
    if (!work->failed && allocate(work, &all)) {
        mz_faces faces = {.corners = all.corners,
                          .first = all.first,
                          .loops = all.loops,
                          .arcs = all.arcs,
                          .centers = all.centers,
                          .shortest_door = shortest_door};
        list_faces(work, &all, &faces);
        if (tiling) {
            list_places(tiling, &all, faces.count);
            faces.places = all.places;
            faces.tiling = mz_grid_tiling_name(tiling);
        }
        grid = mz_grid_from_faces(work->context, &faces);
    }
    if (grid && tiles)
        *tiles = all.tiles;
    else
        free(all.tiles);
    free(all.order);
    free(all.first);
    free(all.loops);
    free(all.numbers);
    free(all.corners);
    free(all.centers);
    free(all.places);
    free(all.arcs);
    return grid;
}
