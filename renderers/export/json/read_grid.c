/* The `grid` member: one floor as a tiling, polygons or a graph; then floors and crossings. */
#include "core/base/list.h"
#include "document.h"

#include <string.h>

static const mz_json_range COUNTS = {1, MZ_MAX_CELLS, true}, COORDINATES = {-1e6, 1e6, false};

/* A member that must have an item for each cell of a floor. */
static const mz_json *cell_list(const mz_json_object *grid, const char *name, size_t cells)
{
    const mz_json *list = mz_json_member(grid, name);
    size_t length = mz_json_read_length(list, MZ_MAX_CELLS);
    if (length != cells)
        mz_json_refuse(list, "has %zu items, but there are %zu cells", length, cells);
    return list;
}

static mz_grid *read_tiling(mz_arena *arena, const mz_json_object *grid, size_t cells)
{
    const char *name = mz_json_read_word(mz_json_member(grid, "tiling"));
    double size[2];
    mz_json_read_numbers(mz_json_member(grid, "size"), 2, COUNTS, size);
    const mz_tiling *tiling = arena->failed ? NULL : mz_find_tiling(arena->context, name);
    if (!tiling)
        return NULL;
    double count = tiling->measure((uint32_t)size[0], (uint32_t)size[1]).cells;
    if (count == (double)cells)
        return mz_grid_tile(arena->context, name, (uint32_t)size[0], (uint32_t)size[1]);
    mz_fail(arena->context, "grid.size gives a floor %.0f cells, but \"cells\" lists %zu for it",
            count, cells);
    return NULL;
}

static mz_grid *read_graph(mz_arena *arena, const mz_json_object *grid, size_t cells)
{
    size_t count;
    const mz_point *centers =
        mz_json_read_list(cell_list(grid, "centers", cells), 2, COORDINATES, &count);
    const mz_json *list = mz_json_member(grid, "edges");
    const mz_pair *edges = mz_json_read_list(list, 2, mz_ids_below(cells), &count);
    for (size_t edge = 0; edge < count; edge++) {
        if (edges[edge].a >= edges[edge].b)
            mz_json_fail(list, "grid.edges[%zu] must be two cells, the lower first", edge);
    }
    if (arena->failed)
        return NULL;
    return mz_grid_from_graph(arena->context, (uint32_t)cells, edges, (uint32_t)count, centers);
}

static void read_loops(const mz_json *list, mz_faces *faces)
{
    mz_arena *arena = list->arena;
    uint32_t *first = mz_take(arena, faces->count + 1, sizeof *first);
    MZ_LIST(uint32_t) loops = {0};
    for (mz_json_cursor face = mz_json_enter(list); mz_json_next(&face);) {
        size_t count = mz_json_read_length(&face.item, MZ_JSON_LONGEST);
        for (mz_json_cursor at = mz_json_enter(&face.item); mz_json_next(&at);) {
            uint32_t corner = mz_json_read_id(&at.item, faces->corner_count);
            arena->failed = arena->failed || !MZ_APPEND(arena->context, &loops, corner);
        }
        if (count < 3)
            mz_json_refuse(&face.item, "must have at least 3 corners");
        if (loops.count > INT32_MAX)
            mz_json_refuse(list, "has more corners than the limit of %d", INT32_MAX);
        first[face.count] = (uint32_t)loops.count;
    }
    faces->first = first;
    faces->loops = mz_adopt(arena, loops.items);
}

static void read_arcs(const mz_json *list, mz_faces *faces)
{
    if (!mz_json_is_given(list) || list->arena->failed)
        return;
    size_t count;
    bool *arcs = mz_take(list->arena, faces->first[faces->count], sizeof *arcs);
    const mz_pair *sides = mz_json_read_list(list, 2, mz_ids_below(INT32_MAX), &count);
    for (size_t index = 0; index < count; index++) {
        size_t face = sides[index].a, side = sides[index].b;
        if (face < faces->count && side < faces->first[face + 1] - faces->first[face])
            arcs[faces->first[face] + side] = true;
        else
            mz_json_fail(list, "grid.arcs[%zu] is out of range: face %zu has no side %zu", index,
                         face, side);
    }
    faces->arcs = arcs;
}

static mz_grid *read_polygons(mz_arena *arena, const mz_json_object *grid, size_t cells)
{
    size_t count;
    mz_faces faces = {.count = (uint32_t)cells};
    faces.corners = mz_json_read_list(mz_json_member(grid, "corners"), 2, COORDINATES, &count);
    faces.corner_count = (uint32_t)count;
    const mz_json *tiling = mz_json_member(grid, "tiling");
    const char *name = mz_json_is_given(tiling) ? mz_json_read_word(tiling) : NULL;
    mz_json_read_numbers(mz_json_member(grid, "shortest_door"), 0, (mz_json_range){0, 1e6, false},
                         &faces.shortest_door);
    read_loops(cell_list(grid, "faces", cells), &faces);
    read_arcs(mz_json_member(grid, "arcs"), &faces);

    mz_place *places =
        mz_json_read_list(cell_list(grid, "places", cells), 2, mz_ids_below(MZ_MAX_CELLS), &count);
    for (size_t cell = 0; cell < count; cell++) /* a document has the column first */
        places[cell] = (mz_place){.row = places[cell].column, .column = places[cell].row};
    faces.places = places;
    faces.centers = mz_json_read_list(cell_list(grid, "centers", cells), 2, COORDINATES, &count);
    if (arena->failed || (name && !(faces.tiling = mz_find_tiling(arena->context, name))))
        return NULL;
    return mz_grid_from_faces(arena->context, &faces);
}

static mz_grid *read_floor(mz_arena *arena, const mz_json_object *grid, size_t cells)
{
    const mz_json *member = mz_json_member(grid, "kind");
    const char *kind = mz_json_read_word(member);
    if (strcmp(kind, "tiling") == 0)
        return read_tiling(arena, grid, cells);
    if (strcmp(kind, "polygons") == 0)
        return read_polygons(arena, grid, cells);
    if (strcmp(kind, "graph") == 0)
        return read_graph(arena, grid, cells);
    mz_json_refuse(member, "is \"%s\", not \"tiling\", \"polygons\" or \"graph\"", kind);
    return NULL;
}

static mz_grid *add_crossings(mz_arena *arena, const mz_grid *grid, const mz_json *list)
{
    size_t count;
    const mz_pair *pairs = mz_json_read_list(list, 2, mz_ids_below(grid->graph.cell_count), &count);
    mz_crossing *crossings = mz_take(arena, count, sizeof *crossings);
    for (size_t index = 0; crossings && index < count; index++) {
        crossings[index] = (mz_crossing){.over = pairs[index].a, .side = pairs[index].b};
        if (pairs[index].b > 1 || mz_side_count(grid, pairs[index].a) != 4)
            mz_json_fail(list, "grid.crossings[%zu] must be a cell of four sides, and 0 or 1",
                         index);
        if (index > 0 && pairs[index].a <= pairs[index - 1].a)
            mz_json_fail(list, "grid.crossings[%zu] is out of order", index);
    }
    return arena->failed ? NULL : mz_grid_cross(arena->context, grid, crossings, (uint32_t)count);
}

mz_grid *mz_document_read_grid(const mz_json *value, size_t cells)
{
    mz_arena *arena = value->arena;
    mz_json_object members = {.names = {"kind", "tiling", "size", "corners", "faces", "arcs",
                                        "centers", "places", "shortest_door", "edges", "floors",
                                        "crossings"}};
    mz_json_read_object(value, &members);
    const mz_json *stack = mz_json_member(&members, "floors");
    const mz_json *weave = mz_json_member(&members, "crossings");
    double floors[2] = {1, 1};
    if (mz_json_is_given(stack))
        mz_json_read_numbers(stack, 2, COUNTS, floors);
    size_t crossings = mz_json_is_given(weave) ? mz_json_read_length(weave, MZ_MAX_CELLS) : 0;

    /* Every size follows from the length of a list, so a short file cannot ask for much memory. */
    size_t floor_count = (size_t)floors[0] * (size_t)floors[1];
    if (arena->failed || cells <= crossings || (cells - crossings) % floor_count != 0) {
        mz_json_fail(value, "\"cells\" lists %zu, which does not fit %zu floors and %zu crossings",
                     cells, floor_count, crossings);
        return NULL;
    }
    mz_grid *grid = read_floor(arena, &members, (cells - crossings) / floor_count);
    if (grid && floor_count > 1) {
        mz_grid *flat = grid;
        grid = mz_grid_stack(arena->context, flat, (uint32_t)floors[0], (uint32_t)floors[1]);
        mz_grid_release(flat);
    }
    if (grid && crossings > 0) {
        mz_grid *plain = grid;
        grid = add_crossings(arena, plain, weave);
        mz_grid_release(plain);
    }
    return grid;
}
