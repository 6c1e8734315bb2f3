/* The one builder: from faces to a grid, with its edges, bounds and places. */
#include "core/base/limits.h"
#include "grid.h"

#include <stdlib.h>

/* Plugins keep arrays by row and by column, so a place is bounded too. */
#define MAX_PLACE (2 * MZ_MAX_CELLS + 2)

static bool check_face(mz_context *context, const mz_faces *faces, uint32_t face)
{
    uint32_t first = faces->first[face], end = faces->first[face + 1];
    if (end < first || end - first < 3 || end > faces->first[faces->count])
        return mz_fail(context, "a cell has fewer than three corners");
    for (uint32_t at = first; at < end; at++) {
        if (faces->loops[at] >= faces->corner_count)
            return mz_fail(context, "a cell names a corner that does not exist");
        if (faces->loops[at] == faces->loops[at + 1 == end ? first : at + 1])
            return mz_fail(context, "a cell names the same corner twice in a row");
    }
    if (faces->places && ((uint32_t)faces->places[face].row > MAX_PLACE ||
                          (uint32_t)faces->places[face].column > MAX_PLACE))
        return mz_fail(context, "a cell's row or column is out of range");
    return !faces->centers || mz_check_point(context, faces->centers[face]);
}

static bool check_faces(mz_context *context, const mz_faces *faces)
{
    if (faces->count == 0)
        return mz_fail(context, "a grid needs at least one cell");
    bool good = mz_check_cells(context, faces->count, "on polygons");
    for (uint32_t corner = 0; good && corner < faces->corner_count; corner++)
        good = mz_check_point(context, faces->corners[corner]);
    for (uint32_t face = 0; good && face < faces->count; face++)
        good = check_face(context, faces, face);
    return good;
}

/* Twice the area of a face, positive when it runs clockwise, and its centroid. */
static double measure_face(const mz_faces *faces, uint32_t face, mz_point *centroid)
{
    const uint32_t *loop = faces->loops + faces->first[face];
    uint32_t count = faces->first[face + 1] - faces->first[face];
    mz_point origin = faces->corners[loop[0]], sum = {0, 0};
    double area = 0;
    for (uint32_t at = 1; at + 1 < count; at++) {
        mz_point a = mz_minus(faces->corners[loop[at]], origin);
        mz_point b = mz_minus(faces->corners[loop[at + 1]], origin);
        area += mz_cross(a, b);
        sum = mz_plus(sum, mz_times(mz_plus(a, b), mz_cross(a, b)));
    }
    *centroid = fabs(area) < 1e-12 ? origin : mz_plus(origin, mz_times(sum, 1 / (3 * area)));
    return area;
}

static void copy_face(mz_grid *grid, const mz_faces *faces, uint32_t face)
{
    mz_point centroid;
    bool clockwise = measure_face(faces, face, &centroid) >= 0;
    grid->centers[face] = faces->centers ? faces->centers[face] : centroid;

    uint32_t first = faces->first[face], last = faces->first[face + 1] - 1;
    grid->mesh.first[face + 1] = last + 1 - faces->first[0];
    for (uint32_t at = first; at <= last; at++) {
        uint32_t from = faces->loops[at], to = faces->loops[at == last ? first : at + 1];
        bool arc = faces->arcs && faces->arcs[at];
        grid->mesh.sides[(clockwise ? at : first + last - at) - faces->first[0]] = (mz_mesh_side){
            .corner = clockwise ? from : to, .neighbor = MZ_NONE, .edge = MZ_NONE, .arc = arc};
        grid->mesh.corners[from] = faces->corners[from];
        mz_include(&grid->bounds, faces->corners[from]);
        if (arc)
            mz_include_arc(&grid->bounds, faces->corners[from], faces->corners[to]);
    }
}

/* Measured straight across, as that is the gap a pencil has. */
static int64_t door_width(const mz_mesh *mesh, mz_cell cell, uint32_t side)
{
    uint32_t from = mesh->sides[side].corner, to = mz_mesh_end(mesh, cell, side);
    return mz_quantize(mz_distance(mesh->corners[from], mesh->corners[to]));
}

/* Gives a cell an edge to each later neighbour. `widest` is by neighbour: a side's index + 1. */
static void choose_doors(mz_grid *grid, mz_cell cell, const uint32_t *twins, uint32_t *widest,
                         mz_pair *pairs, uint32_t *count)
{
    mz_mesh *mesh = &grid->mesh;
    uint32_t first = mesh->first[cell], end = mesh->first[cell + 1];
    for (uint32_t side = first; side < end; side++) {
        mz_cell other = mesh->sides[side].neighbor;
        if (other != MZ_NONE && other > cell &&
            (widest[other] <= first ||
             door_width(mesh, cell, side) > door_width(mesh, cell, widest[other] - 1)))
            widest[other] = side + 1;
    }
    for (uint32_t side = first; side < end; side++) {
        mz_cell other = mesh->sides[side].neighbor;
        if (other == MZ_NONE || widest[other] != side + 1)
            continue;
        if (grid->shortest_door > 0 &&
            door_width(mesh, cell, side) < mz_quantize(grid->shortest_door))
            continue;
        mesh->sides[side].edge = mesh->sides[twins[side]].edge = *count;
        pairs[(*count)++] = (mz_pair){cell, other};
    }
}

static bool derive_graph(mz_context *context, mz_grid *grid, const mz_faces *faces)
{
    uint32_t cells = faces->count, sides = grid->mesh.first[cells], edges = 0;
    uint32_t *twins = mz_allocate(context, sides, sizeof *twins);
    bool matched = twins && mz_mesh_match(context, &grid->mesh, cells, grid->corner_limit, twins);
    uint32_t *widest = matched ? mz_allocate(context, cells, sizeof *widest) : NULL;
    mz_pair *pairs = widest ? mz_take(&grid->memory, sides / 2, sizeof *pairs) : NULL;
    for (mz_cell cell = 0; pairs && cell < cells; cell++)
        choose_doors(grid, cell, twins, widest, pairs, &edges);
    free(twins);
    free(widest);
    if (!pairs || mz_interrupted(context))
        return false;

    mz_place *places =
        faces->places
            ? mz_adopt(&grid->memory, mz_duplicate(context, faces->places, cells, sizeof *places))
            : mz_places_from_centers(context, grid);
    return places && mz_graph_build(&grid->memory, &grid->graph, cells, places, edges, pairs);
}

mz_grid *mz_grid_from_faces(mz_context *context, const mz_faces *faces)
{
    if (!check_faces(context, faces))
        return NULL;
    size_t sides = faces->first[faces->count] - faces->first[0];
    mz_grid *grid = mz_grid_new(context, faces->count, sides, faces->corner_count);
    if (!grid)
        return NULL;

    grid->tiling = faces->tiling;
    grid->shortest_door = faces->shortest_door;
    grid->floor_cells = faces->count;
    for (uint32_t face = 0; face < faces->count; face++) {
        if (face % 4096 == 0 && mz_interrupted(context))
            return mz_grid_finish(grid, false);
        copy_face(grid, faces, face);
    }
    bool built = derive_graph(context, grid, faces) &&
                 mz_mesh_mark_outside(context, &grid->mesh, faces->count, faces->corner_count);
    return mz_grid_finish(grid, built);
}
