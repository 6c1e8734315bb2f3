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

static int compare_placed(const void *left, const void *right)
{
    const mz_placed_cell *a = left, *b = right;
    if (a->row != b->row)
        return MZ_COMPARE(a->row, b->row);
    return a->across != b->across ? MZ_COMPARE(a->across, b->across) : MZ_COMPARE(a->cell, b->cell);
}

void mz_sort_placed_cells(mz_placed_cell *cells, uint32_t count)
{
    uint32_t sorted = 1;
    while (sorted < count && compare_placed(&cells[sorted - 1], &cells[sorted]) < 0)
        sorted++;
    if (sorted < count)
        qsort(cells, count, sizeof *cells, compare_placed);
}

/* The whole number nearest a quantized length. */
static int64_t nearest_whole(int64_t length)
{
    return (length + mz_quantize(0.5)) / mz_quantize(1);
}

mz_place *mz_places_from_centers(mz_context *context, mz_grid *grid)
{
    uint32_t count = grid->floor_cells;
    mz_place *places = mz_take(&grid->memory, count, sizeof *places);
    mz_placed_cell *cells = places ? mz_allocate(context, count, sizeof *cells) : NULL;
    if (!cells)
        return NULL;
    mz_box box = MZ_EMPTY_BOX;
    for (mz_cell cell = 0; cell < count; cell++)
        mz_include(&box, grid->centers[cell]);
    for (mz_cell cell = 0; cell < count; cell++) {
        mz_point at = mz_minus(grid->centers[cell], (mz_point){box.left, box.top});
        int32_t row = (int32_t)nearest_whole(mz_quantize(at.y));
        cells[cell] = (mz_placed_cell){row, cell, mz_quantize(at.x)};
    }
    mz_sort_placed_cells(cells, count);

    /* Empty rows are left out, and a cell whose column is taken moves right. */
    mz_place place = {-1, -1};
    for (uint32_t at = 0; at < count; at++) {
        if (at == 0 || cells[at].row != cells[at - 1].row)
            place = (mz_place){place.row + 1, -1};
        int64_t column = nearest_whole(cells[at].across);
        place.column = column > place.column && column < count ? (int32_t)column : place.column + 1;
        places[cells[at].cell] = place;
    }
    free(cells);
    return places;
}

/* Threads may race to sort a grid's cells; the first to finish is kept. */
static bool sort_by_place(mz_context *context, mz_grid *grid)
{
    mz_placed_cell *cells = mz_allocate(context, grid->floor_cells, sizeof *cells), *none = NULL;
    if (!cells)
        return false;
    for (mz_cell cell = 0; cell < grid->floor_cells; cell++) {
        mz_place place = mz_place_of(&grid->graph, cell);
        cells[cell] = (mz_placed_cell){place.row, cell, place.column};
    }
    mz_sort_placed_cells(cells, grid->floor_cells);
    if (!atomic_compare_exchange_strong(&grid->by_place, &none, cells))
        free(cells);
    return true;
}

/* The first cell at a place whose id is `least` or more, or MZ_NONE. */
static mz_cell search_from(const mz_grid *grid, mz_place place, mz_cell least)
{
    const mz_placed_cell *cells = grid->by_place, wanted = {place.row, least, place.column};
    mz_cell found = MZ_NONE;
    for (uint32_t low = 0, high = grid->floor_cells; low < high;) {
        uint32_t middle = low + (high - low) / 2;
        const mz_placed_cell *at = &cells[middle];
        if (compare_placed(at, &wanted) < 0) {
            low = middle + 1;
        } else {
            high = middle;
            found = at->row == place.row && at->across == place.column ? at->cell : MZ_NONE;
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
    if (!grid->by_place && !sort_by_place(context, grid))
        return false;
    if ((*cell = search_from(grid, place, guess)) == MZ_NONE)
        *cell = search_from(grid, place, 0);
    return true;
}
