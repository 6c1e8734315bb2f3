/* Rows and columns for cells that come with none. */
#include "mesh.h"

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
        return a->row > b->row ? 1 : -1;
    if (a->x != b->x)
        return a->x > b->x ? 1 : -1;
    return (a->cell > b->cell) - (a->cell < b->cell);
}

mz_place *mz_places_from_centers(mz_context *context, const mz_grid *grid, uint32_t count)
{
    spot *spots = mz_allocate(context, count, sizeof *spots);
    mz_place *places = spots ? mz_allocate(context, count, sizeof *places) : NULL;
    if (!places) {
        free(spots);
        return NULL;
    }
    mz_box box = MZ_EMPTY_BOX;
    for (mz_cell cell = 0; cell < count; cell++)
        mz_include(&box, grid->centers[cell]);
    const int64_t one = mz_quantize(1);
    for (mz_cell cell = 0; cell < count; cell++) {
        mz_point center = grid->centers[cell];
        spots[cell] = (spot){(mz_quantize(center.y - box.top) + one / 2) / one,
                             mz_quantize(center.x - box.left), cell};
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
