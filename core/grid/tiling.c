#include "tiling.h"

#include "core/base/limits.h"

#include <string.h>

static const mz_tiling *const tilings[] = {&mz_square_tiling,   &mz_hex_tiling,
                                           &mz_triangle_tiling, &mz_polar_tiling,
                                           &mz_octagon_tiling,  &mz_diagonal_tiling};

const mz_tiling *mz_find_tiling(mz_context *context, const char *name)
{
    for (size_t index = 0; index < sizeof tilings / sizeof(const mz_tiling *); index++) {
        if (strcmp(tilings[index]->name, name) == 0)
            return tilings[index];
    }
    mz_fail(context, "there is no tiling called '%.40s'", name);
    return NULL;
}

static bool check_size(mz_context *context, const mz_tiling *tiling, uint32_t columns,
                       uint32_t rows)
{
    if (columns == 0 || rows == 0)
        return mz_fail(context, "a grid needs at least one row and one column");
    double cells = tiling->measure(columns, rows).cells;
    if (!tiling->lattice)
        return mz_check_cells(context, cells, "that is not on a plain square or hex grid");
    return cells <= MZ_MAX_LATTICE_CELLS ||
           mz_fail(context, "%.0f cells are past the limit of %d million for a %s maze", cells,
                   MZ_MAX_LATTICE_CELLS / 1000000, tiling->name);
}

mz_grid *mz_grid_tile(mz_context *context, const char *name, uint32_t columns, uint32_t rows)
{
    const mz_tiling *tiling = mz_find_tiling(context, name);
    if (!tiling || !check_size(context, tiling, columns, rows))
        return NULL;
    mz_grid *grid =
        (tiling->lattice ? mz_lattice_grid : mz_sheet_grid)(context, tiling, columns, rows);
    if (grid) {
        grid->size[0] = columns;
        grid->size[1] = rows;
    }
    return grid;
}
