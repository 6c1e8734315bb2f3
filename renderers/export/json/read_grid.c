/* The `grid` member: one floor as a tiling, polygons or a graph; then what is built on it. */
#include "artwork.h"
#include "core/base/list.h"
#include "core/grid/rings.h"
#include "core/grid/surfaces.h"
#include "core/grid/symmetry.h"
#include "document.h"
#include "lettering.h"

#include <string.h>

static const mz_json_range COUNTS = {1, MZ_MAX_CELLS, true};

/* A member that must have an item for each cell of a floor. */
static const mz_json *cell_list(const mz_json_object *grid, const char *name, size_t cells)
{
    const mz_json *list = mz_json_member(grid, name);
    size_t length = mz_json_read_length(list, MZ_MAX_CELLS);
    if (length != cells)
        mz_json_refuse(list, "has %zu items, but there are %zu cells", length, cells);
    return list;
}

static bool read_flag(const mz_json *value)
{
    if (!mz_json_reads(value, "true") && !mz_json_reads(value, "false"))
        mz_json_refuse(value, "must be true or false");
    return mz_json_reads(value, "true");
}

static mz_ring_form read_ring_form(const mz_json *value)
{
    mz_json_object members = {.names = {"center", "sectors", "arc", "sides", "spokes", "mirrored"}};
    mz_json_read_object(value, &members);
    uint32_t numbers[4];
    for (int index = 0; index < 4; index++)
        numbers[index] = mz_json_read_id(&members.members[index], MZ_MAX_CELLS);
    bool spokes = read_flag(&members.members[4]), mirrored = read_flag(&members.members[5]);
    return (mz_ring_form){numbers[0], numbers[1], numbers[2], numbers[3], spokes, mirrored};
}

static mz_grid *read_tiling(mz_arena *arena, const mz_json_object *grid, size_t cells)
{
    const char *name = mz_json_read_word(mz_json_member(grid, "tiling"));
    double size[2];
    mz_json_read_numbers(mz_json_member(grid, "size"), 2, COUNTS, size);
    const mz_tiling *tiling = arena->failed ? NULL : mz_find_tiling(arena->context, name);
    if (!tiling)
        return NULL;
    uint32_t columns = (uint32_t)size[0], rows = (uint32_t)size[1];
    const mz_json *rings = mz_json_member(grid, "rings");
    bool formed = tiling->radial && mz_json_is_given(rings);
    mz_ring_form form = formed ? read_ring_form(rings) : MZ_PLAIN_RINGS;
    if (arena->failed || !mz_check_ring_form(arena->context, &form, rows))
        return NULL;
    double count = (formed ? mz_measure_rings(&form, rows) : tiling->measure(columns, rows)).cells;
    if (count == (double)cells)
        return formed ? mz_grid_rings(arena->context, &form, rows)
                      : mz_grid_tile(arena->context, name, columns, rows);
    mz_fail(arena->context, "grid.size gives a floor %.0f cells, but \"cells\" lists %zu for it",
            count, cells);
    return NULL;
}

static mz_grid *read_graph(mz_arena *arena, const mz_json_object *grid, size_t cells)
{
    size_t count;
    const mz_point *centers =
        mz_json_read_list(cell_list(grid, "centers", cells), 2, MZ_JSON_COORDINATES, &count);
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
    faces.corners =
        mz_json_read_list(mz_json_member(grid, "corners"), 2, MZ_JSON_COORDINATES, &count);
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
    faces.centers =
        mz_json_read_list(cell_list(grid, "centers", cells), 2, MZ_JSON_COORDINATES, &count);
    if (arena->failed || (name && !(faces.tiling = mz_find_tiling(arena->context, name))))
        return NULL;
    mz_grid *floor = mz_grid_from_faces(arena->context, &faces);
    if (floor && mz_json_is_given(mz_json_member(grid, "drawing")))
        mz_read_artwork(mz_json_member(grid, "drawing"), floor);
    if (floor && mz_json_is_given(mz_json_member(grid, "lettering")))
        mz_read_lettering(mz_json_member(grid, "lettering"), floor);
    return mz_grid_finish(floor, !arena->failed);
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

/* ---- What is built on a floor. Each takes over a grid, which may be NULL after a fault. ---- */

static mz_grid *replace(mz_grid *old, mz_grid *new)
{
    mz_grid_release(old);
    return new;
}

static mz_grid *add_seams(mz_arena *arena, mz_grid *grid, const mz_json_object *members)
{
    const mz_json *list = mz_json_member(members, "seams");
    if (!grid || !mz_json_is_given(list))
        return grid;
    const char *name = mz_json_read_word(mz_json_member(members, "surface"));
    size_t count = mz_json_read_length(list, MZ_MAX_CELLS);
    mz_seam *seams = mz_take(arena, count, sizeof *seams);
    for (mz_json_cursor at = mz_json_enter(list); mz_json_next(&at);) {
        double ids[4];
        mz_json_read_numbers(&at.item, 4, mz_ids_below(MZ_MAX_CELLS), ids);
        seams[at.count - 1] =
            (mz_seam){{(mz_cell)ids[0], (mz_cell)ids[2]}, {(uint32_t)ids[1], (uint32_t)ids[3]}};
    }
    const mz_surface *surface = arena->failed ? NULL : mz_find_surface(arena->context, name);
    return replace(
        grid, surface ? mz_grid_glue(arena->context, grid, surface, seams, (uint32_t)count) : NULL);
}

static mz_grid *add_floors(mz_arena *arena, mz_grid *grid, const uint32_t floors[2],
                           const mz_json *list)
{
    if (!grid || (floors[0] == 1 && floors[1] == 1 && !mz_json_is_given(list)))
        return grid;
    if (!mz_json_is_given(list))
        return replace(grid, mz_grid_stack(arena->context, grid, floors[0], floors[1]));
    size_t count;
    const mz_pair *stairs = mz_json_read_list(list, 2, mz_ids_below(MZ_MAX_CELLS), &count);
    return replace(grid, arena->failed ? NULL
                                       : mz_grid_stack_with(arena->context, grid, floors, stairs,
                                                            (uint32_t)count));
}

static mz_grid *add_crossings(mz_arena *arena, mz_grid *grid, const mz_json *list,
                              const mz_json *deck_list)
{
    size_t count, deck_count = 0;
    const mz_pair *pairs = mz_json_read_list(list, 2, mz_ids_below(grid->graph.cell_count), &count);
    const uint32_t *decks = mz_json_is_given(deck_list)
                                ? mz_json_read_list(deck_list, 0, mz_ids_below(3), &deck_count)
                                : NULL;
    if (decks && deck_count != count)
        mz_json_refuse(deck_list, "has %zu items, but there are %zu crossings", deck_count, count);
    mz_crossing *crossings = mz_take(arena, count, sizeof *crossings);
    for (size_t index = 0; crossings && index < count; index++) {
        mz_pair pair = pairs[index];
        uint32_t sides = mz_side_count(grid, pair.a), deck = decks ? decks[index] : 1 - pair.b;
        crossings[index] = (mz_crossing){.over = pair.a, .side = pair.b, .deck = deck};
        if ((sides != 4 && !(sides == 6 && decks)) || pair.b >= sides / 2)
            mz_json_fail(list,
                         "grid.crossings[%zu] must be a cell of four sides, and 0 or 1; or with "
                         "grid.decks, one of six, and 0 to 2",
                         index);
        if (deck == pair.b || deck >= sides / 2)
            mz_json_fail(list, "grid.decks[%zu] must be another side than the crossing's", index);
        if (index > 0 && pair.a <= pairs[index - 1].a)
            mz_json_fail(list, "grid.crossings[%zu] is out of order", index);
    }
    return replace(grid, arena->failed
                             ? NULL
                             : mz_grid_cross(arena->context, grid, crossings, (uint32_t)count));
}

static mz_grid *add_symmetry(mz_arena *arena, mz_grid *grid, const mz_json *value)
{
    if (!grid || !mz_json_is_given(value))
        return grid;
    bool mirror = mz_json_reads(value, "\"mirror\"");
    double order = 2;
    if (!mirror)
        mz_json_read_numbers(value, 0, (mz_json_range){2, MZ_MAX_SYMMETRY, true}, &order);
    if (grid->formula) /* a symmetry moves doors and lists edges by id, so both are stored */
        grid = replace(grid, mz_grid_stack(arena->context, grid, 1, 1));
    mz_symmetry_fault fault;
    return mz_grid_finish(
        grid, grid && !arena->failed &&
                  mz_find_symmetry(arena->context, grid, (uint32_t)order, mirror, &fault));
}

mz_grid *mz_document_read_grid(const mz_json *value, size_t cells)
{
    mz_arena *arena = value->arena;
    mz_json_object members = {.names = {"kind",          "tiling",   "size",    "corners",
                                        "faces",         "arcs",     "centers", "places",
                                        "shortest_door", "edges",    "floors",  "crossings",
                                        "decks",         "stairs",   "rings",   "surface",
                                        "seams",         "symmetry", "drawing", "lettering"}};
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
    const uint32_t counts[2] = {(uint32_t)floors[0], (uint32_t)floors[1]};
    grid = add_seams(arena, grid, &members);
    grid = add_floors(arena, grid, counts, mz_json_member(&members, "stairs"));
    if (grid && crossings > 0)
        grid = add_crossings(arena, grid, weave, mz_json_member(&members, "decks"));
    return add_symmetry(arena, grid, mz_json_member(&members, "symmetry"));
}
