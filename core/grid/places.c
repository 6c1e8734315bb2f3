/* Rows and columns: for cells that come with none, and finding a cell by them. */
#include "core/base/list.h"
#include "grid.h"

#include <stdlib.h>

/* A thin tiling at the cell limit reaches this far. */
#define FARTHEST 2e7

bool mz_check_point(mz_context *context, mz_point point)
{
    return (fabs(point.x) <= FARTHEST && fabs(point.y) <= FARTHEST) ||
           mz_fail(context, "the point %g, %g is not within %.0f of the origin", point.x, point.y,
                   FARTHEST);
}

typedef struct spot {
    int64_t row, x;
    mz_cell cell;
} spot;

static int compare_spots(const void *left, const void *right)
{
    const spot *a = left, *b = right;
    if (a->row != b->row)
        return MZ_COMPARE(a->row, b->row);
    return a->x != b->x ? MZ_COMPARE(a->x, b->x) : MZ_COMPARE(a->cell, b->cell);
}

mz_place *mz_places_from_centers(mz_context *context, mz_grid *grid)
{
    const mz_point *centers = grid->centers;
    uint32_t count = grid->floor_cells;
    mz_place *places = mz_take(&grid->memory, count, sizeof *places);
    spot *spots = places ? mz_allocate(context, count, sizeof *spots) : NULL;
    if (!spots)
        return NULL;
    mz_box box = MZ_EMPTY_BOX;
    for (mz_cell cell = 0; cell < count; cell++)
        mz_include(&box, centers[cell]);
    const int64_t one = mz_quantize(1);
    for (mz_cell cell = 0; cell < count; cell++) {
        spots[cell] = (spot){(mz_quantize(centers[cell].y - box.top) + one / 2) / one,
                             mz_quantize(centers[cell].x - box.left), cell};
    }
    qsort(spots, count, sizeof *spots, compare_spots);

    /* Empty rows are left out, and a cell whose column is taken moves right. */
    mz_place place = {-1, -1};
    for (uint32_t at = 0; at < count; at++) {
        if (at == 0 || spots[at].row != spots[at - 1].row)
            place = (mz_place){place.row + 1, -1};
        int64_t column = (spots[at].x + one / 2) / one;
        place.column = column > place.column && column < count ? (int32_t)column : place.column + 1;
        places[spots[at].cell] = place;
    }
    free(spots);
    return places;
}

static spot spot_of(const mz_grid *grid, mz_cell cell)
{
    mz_place place = mz_place_of(&grid->graph, cell);
    return (spot){place.row, place.column, cell};
}

/* Threads may race to sort a grid's cells; the first to finish is kept. */
static const mz_cell *cells_by_place(mz_context *context, mz_grid *grid)
{
    mz_cell *kept = atomic_load(&grid->by_place);
    if (kept)
        return kept;
    MZ_LOCAL_ARENA(scratch, context);
    spot *spots = mz_take(&scratch, grid->floor_cells, sizeof *spots);
    mz_cell *cells = spots ? mz_allocate(context, grid->floor_cells, sizeof *cells) : NULL;
    if (!cells)
        return NULL;
    for (mz_cell cell = 0; cell < grid->floor_cells; cell++)
        spots[cell] = spot_of(grid, cell);
    qsort(spots, grid->floor_cells, sizeof *spots, compare_spots);
    for (uint32_t at = 0; at < grid->floor_cells; at++)
        cells[at] = spots[at].cell;
    if (atomic_compare_exchange_strong(&grid->by_place, &kept, cells))
        return cells;
    free(cells);
    return kept;
}

/* The first cell at a place whose id is `least` or more, or MZ_NONE. */
static mz_cell search_from(const mz_grid *grid, const mz_cell *cells, mz_place place, mz_cell least)
{
    const spot wanted = {place.row, place.column, least};
    mz_cell found = MZ_NONE;
    for (uint32_t low = 0, high = grid->floor_cells; low < high;) {
        uint32_t middle = low + (high - low) / 2;
        spot at = spot_of(grid, cells[middle]);
        if (compare_spots(&at, &wanted) < 0) {
            low = middle + 1;
        } else {
            high = middle;
            found = at.row == place.row && at.x == place.column ? at.cell : MZ_NONE;
        }
    }
    return found;
}

/* An outline may cut one tile into two cells. The one that is found is the first from where a whole
 * rectangle would have it, which seeds depend on. */
bool mz_cell_at(mz_context *context, mz_grid *grid, mz_place place, mz_cell *cell)
{
    uint64_t in_rectangle = (uint64_t)place.row * grid->graph.columns + (uint64_t)place.column;
    mz_cell guess = *cell = (mz_cell)(in_rectangle % grid->floor_cells);
    mz_place at = mz_place_of(&grid->graph, guess);
    if (at.row == place.row && at.column == place.column)
        return true;
    const mz_cell *cells = cells_by_place(context, grid);
    if (cells && (*cell = search_from(grid, cells, place, guess)) == MZ_NONE)
        *cell = search_from(grid, cells, place, 0);
    return cells != NULL;
}
