/* The tilings that there are, and whole grids of them. */
#include "core/base/limits.h"
#include "formula.h"
#include "rings.h"

#include <string.h>

/* The build lists the files of tilings/, and NAME.c defines mz_NAME_tiling. */
#define DECLARE(name) extern const mz_tiling mz_##name##_tiling;
#define ADDRESS(name) &mz_##name##_tiling,

MZ_EACH_FILE(DECLARE)

const mz_tiling *const mz_tilings[] = {MZ_EACH_FILE(ADDRESS) NULL};

const mz_tiling *mz_find_tiling(mz_context *context, const char *name)
{
    for (const mz_tiling *const *tiling = mz_tilings; *tiling; tiling++) {
        if (strcmp((*tiling)->name, name) == 0)
            return *tiling;
    }
    mz_fail(context, "there is no tiling called '%.40s'", name);
    return NULL;
}

static bool check_size(mz_context *context, const mz_tiling *tiling, uint32_t columns,
                       uint32_t rows)
{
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
    mz_grid *grid = tiling->radial    ? mz_ring_grid(context, &MZ_PLAIN_RINGS, rows)
                    : tiling->lattice ? mz_lattice_grid(context, tiling, columns, rows)
                                      : mz_banded_grid(context, tiling, columns, rows);
    if (grid) {
        grid->size[0] = columns;
        grid->size[1] = rows;
    }
    return grid;
}

mz_grid *mz_grid_rings(mz_context *context, const mz_ring_form *form, uint32_t rings)
{
    if (!mz_check_ring_form(context, form, rings))
        return NULL;
    mz_extent extent = mz_measure_rings(form, rings);
    if (!mz_check_cells(context, extent.cells, "that is not on a plain square or hex grid"))
        return NULL;
    mz_grid *grid = mz_ring_grid(context, form, rings);
    if (grid) {
        grid->size[0] = grid->size[1] = rings;
        grid->rings = *form;
    }
    return grid;
}
