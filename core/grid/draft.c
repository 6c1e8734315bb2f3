#include "draft.h"

#include "core/base/limits.h"

#include <stdlib.h>
#include <string.h>

bool mz_draft_begin(mz_context *context, mz_draft *draft, const mz_grid *source, uint32_t copies,
                    size_t more_cells, size_t more_edges)
{
    const mz_graph *graph = &source->graph;
    double cells = (double)graph->cell_count * copies + (double)more_cells;
    if (!mz_check_cells(context, cells, "that has floors, a weave, seams or symmetry"))
        return false;
    size_t sides = 0;
    for (mz_cell cell = 0; cell < graph->cell_count; cell++)
        sides += mz_side_count(source, cell);
    size_t edges = (size_t)graph->edge_count * copies + more_edges;
    if ((sides + source->corner_limit) * copies + edges > 20 * (size_t)MZ_MAX_CELLS)
        return mz_fail(context, "the cells have too many sides for so many floors");

    mz_grid *grid = draft->grid =
        mz_grid_new(context, (size_t)cells, sides * copies, source->corner_limit * copies);
    if (!grid)
        return false;
    if (source->artwork && !(grid->artwork = mz_artwork_copy(context, source->artwork)))
        return false;
    grid->bounds = source->bounds;
    grid->tiling = source->tiling;
    grid->shortest_door = source->shortest_door;
    grid->floor_cells = source->floor_cells;
    memcpy(grid->size, source->size, sizeof grid->size);
    memcpy(grid->floors, source->floors, sizeof grid->floors);
    grid->rings = source->rings;
    grid->words = source->words;
    grid->surface = source->surface;
    if (source->seam_count > 0)
        grid->seams = mz_take(&grid->memory, (size_t)source->seam_count * copies, sizeof(mz_seam));
    if (source->stair_count > 0) {
        grid->stair_count = source->stair_count;
        grid->stairs = mz_adopt(&grid->memory, mz_duplicate(context, source->stairs,
                                                            source->stair_count, sizeof(mz_pair)));
    }
    draft->places = mz_take(&grid->memory, (size_t)cells, sizeof *draft->places);
    draft->pairs = mz_take(&grid->memory, edges, sizeof *draft->pairs);
    draft->renamed = mz_allocate(context, graph->edge_limit, sizeof *draft->renamed);
    return draft->pairs && draft->renamed;
}

void mz_draft_copy(mz_draft *draft, const mz_grid *source, uint32_t number)
{
    const mz_graph *graph = &source->graph;
    mz_cell base = draft->cells;
    MZ_EACH_EDGE (edge, graph) {
        if (draft->renamed[edge] == MZ_NONE)
            continue;
        mz_pair pair = mz_edge_cells(graph, edge);
        draft->renamed[edge] = draft->edges;
        draft->pairs[draft->edges++] = (mz_pair){base + pair.a, base + pair.b};
    }
    for (uint32_t at = 0; at < source->seam_count; at++) {
        mz_seam seam = source->seams[at];
        seam.cells[0] += base;
        seam.cells[1] += base;
        draft->grid->seams[draft->grid->seam_count++] = seam;
    }
    mz_mesh *mesh = &draft->grid->mesh;
    for (mz_cell cell = 0; cell < graph->cell_count; cell++, draft->cells++) {
        draft->grid->centers[base + cell] = mz_cell_center(source, cell);
        draft->places[base + cell] = mz_place_of(graph, cell);
        draft->places[base + cell].row += (int32_t)(number * graph->rows);
        if (!mesh->first)
            continue;
        uint32_t first = mesh->first[base + cell], count = mz_side_count(source, cell);
        mesh->first[base + cell + 1] = first + count;
        for (uint32_t index = 0; index < count; index++) {
            mz_side side = mz_side_at(source, cell, index);
            uint32_t corner = number * source->corner_limit + side.from_corner;
            mesh->corners[corner] = side.from;
            mesh->sides[first + index] = (mz_mesh_side){
                .corner = corner,
                .neighbor = side.neighbor == MZ_NONE ? MZ_NONE : base + side.neighbor,
                .edge = side.edge == MZ_NONE ? MZ_NONE : draft->renamed[side.edge],
                .arc = side.arc,
                .outer = side.outer,
                .under = side.under,
                .inked = side.inked,
                .link = side.link};
        }
    }
}

mz_grid *mz_draft_end(mz_draft *draft, bool good)
{
    mz_grid *grid = draft->grid;
    free(draft->renamed);
    return mz_grid_finish(grid, good && mz_graph_build(&grid->memory, &grid->graph, draft->cells,
                                                       draft->places, draft->edges, draft->pairs));
}
