/* Storing what a small grid's formula gives. */
#include "formula.h"

/* Drawing and tuning ask for each side many times. Up to this size, reading it is so much quicker
 * than working it out that the memory is well spent. */
#define MOST_STORED_CELLS 250000

static bool store_shapes(mz_grid *grid)
{
    const mz_formula *formula = grid->formula;
    uint32_t cells = grid->floor_cells;
    mz_mesh mesh = {.corners = mz_take(&grid->memory, grid->corner_limit, sizeof *mesh.corners)};
    mesh.first = mz_take(&grid->memory, (size_t)cells + 1, sizeof *mesh.first);
    if (!mesh.first)
        return false;
    for (mz_cell cell = 0; cell < cells; cell++)
        mesh.first[cell + 1] = mesh.first[cell] + formula->side_count(grid, cell);
    mesh.sides = mz_take(&grid->memory, mesh.first[cells], sizeof *mesh.sides);
    mz_point *centers = mz_take(&grid->memory, cells, sizeof *centers);
    if (!centers)
        return false;

    for (mz_cell cell = 0; cell < cells; cell++) {
        centers[cell] = formula->center(grid, cell);
        for (uint32_t at = mesh.first[cell]; at < mesh.first[cell + 1]; at++) {
            mz_side side = formula->side_at(grid, cell, at - mesh.first[cell]);
            mesh.corners[side.from_corner] = side.from;
            mesh.sides[at] = (mz_mesh_side){side.from_corner, side.neighbor, side.edge,
                                            .arc = side.arc, .outer = side.outer};
        }
    }
    grid->mesh = mesh;
    grid->centers = centers;
    return true;
}

mz_grid *mz_finish_formula(mz_grid *grid)
{
    if (!grid || grid->floor_cells > MOST_STORED_CELLS)
        return grid;
    return mz_grid_finish(grid, store_shapes(grid) &&
                                    mz_graph_tabulate(&grid->memory, &grid->graph, &grid->graph));
}
