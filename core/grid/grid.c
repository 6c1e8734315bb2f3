#include "grid.h"

#include "core/base/list.h"

#include <stdlib.h>

mz_grid *mz_grid_new(mz_context *context, size_t cells, size_t sides, uint32_t corners)
{
    mz_grid *grid = mz_allocate(context, 1, sizeof *grid);
    if (!grid)
        return NULL;
    *grid = (mz_grid){.bounds = MZ_EMPTY_BOX,
                      .corner_limit = corners,
                      .floors = {1, 1},
                      .memory.context = context,
                      .references = 1};
    if (cells > 0)
        grid->centers = mz_take(&grid->memory, cells, sizeof *grid->centers);
    if (corners > 0) {
        grid->mesh.corners = mz_take(&grid->memory, corners, sizeof(mz_point));
        grid->mesh.first = mz_take(&grid->memory, cells + 1, sizeof(uint32_t));
        grid->mesh.sides = mz_take(&grid->memory, sides, sizeof(mz_mesh_side));
    }
    return mz_grid_finish(grid, !grid->memory.failed);
}

mz_grid *mz_grid_finish(mz_grid *grid, bool built)
{
    if (built)
        return grid;
    mz_grid_release(grid);
    return NULL;
}

void mz_grid_illustrate(mz_grid *grid, mz_artwork *artwork)
{
    grid->artwork = artwork;
    mz_include_artwork(&grid->bounds, artwork);
    for (uint32_t side = 0; side < grid->mesh.first[grid->floor_cells]; side++)
        grid->mesh.sides[side].outer = false;
}

mz_grid *mz_grid_retain(mz_grid *grid)
{
    atomic_fetch_add(&grid->references, 1);
    return grid;
}

void mz_grid_release(mz_grid *grid)
{
    if (!grid || atomic_fetch_sub(&grid->references, 1) > 1)
        return;
    mz_arena_free(&grid->memory);
    mz_artwork_free(grid->artwork);
    free(atomic_load(&grid->by_place));
    free(grid);
}

mz_point mz_cell_center(const mz_grid *grid, mz_cell cell)
{
    if (grid->centers)
        return grid->centers[cell];
    return grid->formula->center(grid, cell);
}

uint32_t mz_cell_floor(const mz_grid *grid, mz_cell cell)
{
    if (cell >= mz_top_cell_count(grid))
        cell = grid->crossings[cell - mz_top_cell_count(grid)].over;
    return cell / grid->floor_cells;
}

uint32_t mz_side_count(const mz_grid *grid, mz_cell cell)
{
    if (grid->mesh.first)
        return grid->mesh.first[cell + 1] - grid->mesh.first[cell];
    return grid->formula ? grid->formula->side_count(grid, cell) : 0;
}

mz_side mz_side_at(const mz_grid *grid, mz_cell cell, uint32_t index)
{
    const mz_mesh *mesh = &grid->mesh;
    if (!mesh->first)
        return grid->formula->side_at(grid, cell, index);
    uint32_t at = mesh->first[cell] + index, end = mz_mesh_end(mesh, cell, at);
    mz_mesh_side side = mesh->sides[at];
    mz_point from = mesh->corners[side.corner], to = mesh->corners[end];
    return (mz_side){from,     to,         side.corner, end,        side.neighbor, side.edge,
                     side.arc, side.outer, side.under,  side.inked, side.link};
}

mz_cell mz_next_border_cell(const mz_grid *grid, mz_cell cell)
{
    if (!grid->formula || cell + 1 == grid->graph.cell_count)
        return cell + 1;
    return grid->formula->skip_inner_cells(grid, cell + 1);
}

int mz_compare_crossings(const void *left, const void *right)
{
    return MZ_COMPARE(((const mz_crossing *)left)->over, ((const mz_crossing *)right)->over);
}

const mz_crossing *mz_crossing_at(const mz_grid *grid, mz_cell cell)
{
    if (grid->crossing_count == 0)
        return NULL;
    if (cell >= mz_top_cell_count(grid))
        return &grid->crossings[cell - mz_top_cell_count(grid)];
    return bsearch(&(mz_crossing){.over = cell}, grid->crossings, grid->crossing_count,
                   sizeof(mz_crossing), mz_compare_crossings);
}

mz_point mz_side_middle(const mz_side *side)
{
    mz_point middle = mz_between(side->from, side->to, 0.5);
    if (!side->arc || mz_length(middle) == 0)
        return middle;
    return mz_times(middle, mz_length(side->from) / mz_length(middle));
}

double mz_side_length(const mz_side *side)
{
    if (!side->arc)
        return mz_distance(side->from, side->to);
    double angle = atan2(mz_cross(side->from, side->to), mz_dot(side->from, side->to));
    return fabs(angle) * mz_length(side->from);
}

bool mz_cell_on_border(const mz_grid *grid, mz_cell cell)
{
    for (uint32_t index = 0, sides = mz_side_count(grid, cell); index < sides; index++) {
        if (mz_side_at(grid, cell, index).outer)
            return true;
    }
    return false;
}
