/* The `grid` member: one floor as a tiling, polygons or a graph; then floors and crossings. */
#include "core/base/limits.h"
#include "core/base/list.h"
#include "core/grid/tilings.h"
#include "document.h"

#include <string.h>

static const mz_json_range COUNTS = {1, MZ_MAX_CELLS, true}, COORDINATES = {-1e6, 1e6, false};

/* A floor that is being read. */
typedef struct floor_reader {
    mz_arena *arena;
    const mz_json_object *grid;
    size_t cells;
} floor_reader;

static bool has_item_for_each_cell(const floor_reader *in, const mz_json *list)
{
    size_t length;
    return mz_json_read_length(list, MZ_MAX_CELLS, &length) &&
           (length == in->cells ||
            mz_json_refuse(list, "has %zu items, but there are %zu cells", length, in->cells));
}

static void *read_cell_pairs(const floor_reader *in, const char *name, mz_json_range range)
{
    const mz_json *list = mz_json_member(in->grid, name);
    size_t length;
    return has_item_for_each_cell(in, list) ? mz_json_read_list(list, 2, range, in->arena, &length)
                                            : NULL;
}

static mz_grid *read_tiling(mz_context *context, const floor_reader *in)
{
    char name[32];
    double size[2];
    if (!mz_json_read_word(mz_json_member(in->grid, "tiling"), name) ||
        !mz_json_read_numbers(mz_json_member(in->grid, "size"), 2, COUNTS, size))
        return NULL;
    const mz_tiling *tiling = mz_find_tiling(context, name);
    if (!tiling)
        return NULL;
    double count = tiling->measure((uint32_t)size[0], (uint32_t)size[1]).cells;
    if (count != (double)in->cells) {
        mz_fail(context, "grid.size gives a floor %.0f cells, but \"cells\" lists %zu for it",
                count, in->cells);
        return NULL;
    }
    return mz_grid_tile(context, name, (uint32_t)size[0], (uint32_t)size[1]);
}

static mz_grid *read_graph(mz_context *context, const floor_reader *in)
{
    const mz_point *centers = read_cell_pairs(in, "centers", COORDINATES);
    if (!centers)
        return NULL;
    size_t count;
    const mz_pair *edges = mz_json_read_list(mz_json_member(in->grid, "edges"), 2,
                                             mz_ids_below(in->cells), in->arena, &count);
    if (!edges)
        return NULL;
    for (size_t edge = 0; edge < count; edge++) {
        if (edges[edge].a >= edges[edge].b) {
            mz_fail(context, "grid.edges[%zu] must be two cells, the lower first", edge);
            return NULL;
        }
    }
    return mz_grid_from_graph(context, (uint32_t)in->cells, edges, (uint32_t)count, centers);
}

typedef MZ_LIST(uint32_t) id_list;

static bool read_face(const mz_json *face, size_t corner_count, id_list *loops)
{
    MZ_LOCAL_ARENA(arena, face->context);
    size_t count;
    const uint32_t *loop = mz_json_read_list(face, 0, mz_ids_below(corner_count), &arena, &count);
    if (!loop)
        return false;
    if (count < 3)
        return mz_json_refuse(face, "must have at least 3 corners");
    if (loops->count + count > INT32_MAX)
        return mz_json_refuse(face->parent, "has more corners than the limit of %d", INT32_MAX);
    if (!MZ_MAKE_ROOM(face->context, loops, count))
        return false;
    memcpy(loops->items + loops->count, loop, count * sizeof *loop);
    loops->count += count;
    return true;
}

static bool read_loops(const floor_reader *in, mz_faces *faces)
{
    const mz_json *list = mz_json_member(in->grid, "faces");
    uint32_t *first;
    if (!has_item_for_each_cell(in, list) ||
        !(first = mz_take(in->arena, in->cells + 1, sizeof *first)))
        return false;
    id_list loops = {0};
    mz_json_cursor at = mz_json_enter(list);
    bool good = true;
    while (good && at.count < in->cells) {
        good = mz_json_next(&at) && read_face(&at.item, faces->corner_count, &loops);
        first[at.count] = (uint32_t)loops.count;
    }
    faces->first = first;
    faces->loops = mz_adopt(in->arena, loops.items);
    return good && faces->loops;
}

static bool read_arcs(const floor_reader *in, mz_faces *faces)
{
    const mz_json *list = mz_json_member(in->grid, "arcs");
    if (!mz_json_is_given(list))
        return true;
    size_t count;
    bool *arcs = mz_take(in->arena, faces->first[in->cells], sizeof *arcs);
    const mz_pair *sides = mz_json_read_list(list, 2, mz_ids_below(INT32_MAX), in->arena, &count);
    if (!sides)
        return false;
    for (size_t index = 0; index < count; index++) {
        size_t face = sides[index].a, side = sides[index].b;
        if (face >= in->cells || side >= faces->first[face + 1] - faces->first[face])
            return mz_fail(list->context,
                           "grid.arcs[%zu] is out of range: face %zu has no side %zu", index, face,
                           side);
        arcs[faces->first[face] + side] = true;
    }
    faces->arcs = arcs;
    return true;
}

static bool read_places(const floor_reader *in, mz_faces *faces)
{
    const mz_pair *pairs = read_cell_pairs(in, "places", mz_ids_below(MZ_MAX_CELLS));
    mz_place *places = pairs ? mz_take(in->arena, in->cells, sizeof *places) : NULL;
    for (size_t cell = 0; places && cell < in->cells; cell++)
        places[cell] = (mz_place){.column = (int32_t)pairs[cell].a, .row = (int32_t)pairs[cell].b};
    faces->places = places;
    return places != NULL;
}

static mz_grid *read_polygons(mz_context *context, const floor_reader *in)
{
    size_t count;
    mz_faces faces = {.count = (uint32_t)in->cells};
    faces.corners =
        mz_json_read_list(mz_json_member(in->grid, "corners"), 2, COORDINATES, in->arena, &count);
    faces.corner_count = (uint32_t)count;

    const mz_json *tiling = mz_json_member(in->grid, "tiling");
    char name[32] = "";
    if (!faces.corners || (mz_json_is_given(tiling) && !mz_json_read_word(tiling, name)) ||
        !mz_json_read_numbers(mz_json_member(in->grid, "shortest_door"), 0,
                              (mz_json_range){0, 1e6, false}, &faces.shortest_door) ||
        !read_loops(in, &faces) || !read_arcs(in, &faces) || !read_places(in, &faces) ||
        !(faces.centers = read_cell_pairs(in, "centers", COORDINATES)) ||
        (name[0] && !(faces.tiling = mz_find_tiling(context, name))))
        return NULL;
    return mz_grid_from_faces(context, &faces);
}

static mz_grid *read_floor(mz_context *context, const mz_json_object *grid, size_t cells)
{
    MZ_LOCAL_ARENA(arena, context);
    floor_reader in = {&arena, grid, cells};
    char kind[32];
    if (!mz_json_read_word(mz_json_member(grid, "kind"), kind))
        return NULL;
    if (strcmp(kind, "tiling") == 0)
        return read_tiling(context, &in);
    if (strcmp(kind, "polygons") == 0)
        return read_polygons(context, &in);
    if (strcmp(kind, "graph") == 0)
        return read_graph(context, &in);
    mz_fail(context, "grid.kind is \"%s\", not \"tiling\", \"polygons\" or \"graph\"", kind);
    return NULL;
}

static mz_grid *add_crossings(mz_context *context, const mz_grid *grid, const mz_json *list)
{
    MZ_LOCAL_ARENA(arena, context);
    size_t count;
    const mz_pair *pairs =
        mz_json_read_list(list, 2, mz_ids_below(grid->graph.cell_count), &arena, &count);
    mz_crossing *crossings = pairs ? mz_take(&arena, count, sizeof *crossings) : NULL;
    bool good = crossings != NULL;
    for (size_t index = 0; good && index < count; index++) {
        mz_crossing crossing = {.over = pairs[index].a, .side = pairs[index].b};
        crossings[index] = crossing;
        if (crossing.side > 1 || mz_side_count(grid, crossing.over) != 4)
            good = mz_fail(context, "grid.crossings[%zu] must be a cell of four sides, and 0 or 1",
                           index);
        else if (index > 0 && crossing.over <= crossings[index - 1].over)
            good = mz_fail(context, "grid.crossings[%zu] is out of order", index);
    }
    return good ? mz_grid_cross(context, grid, crossings, (uint32_t)count) : NULL;
}

mz_grid *mz_document_read_grid(const mz_json *value, size_t cells)
{
    mz_context *context = value->context;
    mz_json_object members = {.names = {"kind", "tiling", "size", "corners", "faces", "arcs",
                                        "centers", "places", "shortest_door", "edges", "floors",
                                        "crossings"}};
    const mz_json *stack = mz_json_member(&members, "floors");
    const mz_json *weave = mz_json_member(&members, "crossings");
    double floors[2] = {1, 1};
    size_t crossings = 0;
    if (!mz_json_read_object(value, &members) ||
        (mz_json_is_given(stack) && !mz_json_read_numbers(stack, 2, COUNTS, floors)) ||
        (mz_json_is_given(weave) && !mz_json_read_length(weave, MZ_MAX_CELLS, &crossings)))
        return NULL;

    /* Every size follows from the length of a list, so a short file cannot ask for much memory. */
    size_t floor_count = (size_t)floors[0] * (size_t)floors[1];
    if (cells <= crossings || (cells - crossings) % floor_count != 0) {
        mz_fail(context, "\"cells\" lists %zu, which does not fit %zu floors and %zu crossings",
                cells, floor_count, crossings);
        return NULL;
    }
    mz_grid *grid = read_floor(context, &members, (cells - crossings) / floor_count);
    if (grid && floor_count > 1) {
        mz_grid *flat = grid;
        grid = mz_grid_stack(context, flat, (uint32_t)floors[0], (uint32_t)floors[1]);
        mz_grid_release(flat);
    }
    if (grid && crossings > 0) {
        mz_grid *plain = grid;
        grid = add_crossings(context, plain, weave);
        mz_grid_release(plain);
    }
    return grid;
}
