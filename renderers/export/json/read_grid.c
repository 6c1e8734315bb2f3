/* The `grid` member: one floor as a tiling, polygons or a graph; then floors and crossings. */
#include "core/base/limits.h"
#include "core/grid/tilings.h"
#include "document.h"
#include "values.h"

#include <stdlib.h>
#include <string.h>

enum {
    KIND,
    TILING,
    SIZE,
    CORNERS,
    FACES,
    ARCS,
    CENTERS,
    PLACES,
    SHORTEST_DOOR,
    EDGES,
    FLOORS,
    CROSSINGS,
    MEMBERS
};
static const char *const names[MEMBERS] = {"kind",          "tiling", "size",    "corners",
                                           "faces",         "arcs",   "centers", "places",
                                           "shortest_door", "edges",  "floors",  "crossings"};

#define COUNTS ((mz_json_range){1, MZ_MAX_CELLS, true})

/* A plain word, and so safe to repeat in a message. */
static bool read_word(mz_context *context, mz_span span, const char *path, char word[static 32])
{
    if (!span.begin)
        return mz_fail(context, "%s is missing", path);
    json_t *value = NULL;
    if (!mz_span_is_long(span) && !(value = mz_span_parse(context, span)))
        return false;
    const char *text = json_is_string(value) ? json_string_value(value) : "";
    size_t length = strspn(text, "abcdefghijklmnopqrstuvwxyz0123456789-");
    bool plain = length > 0 && length < 32 && !text[length];
    if (plain)
        memcpy(word, text, length + 1);
    json_decref(value);
    return plain || mz_fail(context, "%s must be a name in lower case", path);
}

static mz_grid *read_tiling(mz_context *context, const mz_span *members, size_t cells)
{
    char name[32];
    double size[2];
    if (!read_word(context, members[TILING], "grid.tiling", name) ||
        !mz_read_tuple(context, members[SIZE], "grid.size", SIZE_MAX, 2, COUNTS, size))
        return NULL;
    const mz_tiling *tiling = mz_find_tiling(context, name);
    if (!tiling)
        return NULL;
    double count = tiling->measure((uint32_t)size[0], (uint32_t)size[1]).cells;
    if (count != (double)cells) {
        mz_fail(context, "grid.size gives a floor %.0f cells, but \"cells\" lists %zu for it",
                count, cells);
        return NULL;
    }
    return mz_grid_tile(context, name, (uint32_t)size[0], (uint32_t)size[1]);
}

static mz_point *read_centers(mz_context *context, const mz_span *members, size_t cells)
{
    size_t length;
    if (!mz_read_cell_list(context, members[CENTERS], "grid.centers", cells))
        return NULL;
    return mz_read_points(context, members[CENTERS], "grid.centers", &length);
}

static mz_grid *read_graph(mz_context *context, const mz_span *members, size_t cells)
{
    size_t count = 0;
    mz_point *centers = read_centers(context, members, cells);
    uint32_t *ids = NULL;
    if (centers)
        ids = mz_read_ids(context, members[EDGES], "grid.edges", 2, mz_ids_below(cells), &count);
    mz_pair *edges = ids ? mz_allocate(context, count, sizeof *edges) : NULL;
    bool good = edges != NULL;
    for (size_t edge = 0; good && edge < count; edge++) {
        edges[edge] = (mz_pair){ids[2 * edge], ids[2 * edge + 1]};
        if (edges[edge].a >= edges[edge].b)
            good = mz_fail(context, "grid.edges[%zu] must be two cells, the lower first", edge);
    }
    mz_grid *grid = NULL;
    if (good)
        grid = mz_grid_from_graph(context, (uint32_t)cells, edges, (uint32_t)count, centers);
    free(centers);
    free(ids);
    free(edges);
    return grid;
}

/* The arrays behind an mz_faces. */
typedef struct polygons {
    size_t cells, corner_count, loop_capacity;
    mz_point *corners, *centers;
    uint32_t *first, *loops;
    bool *arcs;
    mz_place *places;
} polygons;

static bool read_faces(mz_context *context, mz_span faces, polygons *into)
{
    if (!mz_read_cell_list(context, faces, "grid.faces", into->cells) ||
        !(into->first = mz_allocate(context, into->cells + 1, sizeof *into->first)))
        return false;
    mz_json_items walk = mz_json_items_of(faces);
    for (size_t face = 0; face < into->cells; face++) {
        char path[48];
        (void)snprintf(path, sizeof path, "grid.faces[%zu]", face);
        if (!mz_json_next(context, &walk))
            return false;
        size_t count, used = into->first[face];
        uint32_t *loop =
            mz_read_ids(context, walk.value, path, 0, mz_ids_below(into->corner_count), &count);
        bool good = loop != NULL;
        if (good && count < 3)
            good = mz_fail(context, "%s must have at least 3 corners", path);
        if (good && used + count > INT32_MAX)
            good = mz_fail(context, "grid.faces has more corners than the limit of %d", INT32_MAX);
        good = good &&
               mz_reserve(context, &into->loops, &into->loop_capacity, used + count, sizeof *loop);
        if (good)
            memcpy(into->loops + used, loop, count * sizeof *loop);
        free(loop);
        if (!good)
            return false;
        into->first[face + 1] = (uint32_t)(used + count);
    }
    return true;
}

static bool read_arcs(mz_context *context, mz_span span, polygons *into)
{
    if (!mz_span_is_given(span))
        return true;
    size_t count = 0;
    into->arcs = mz_allocate(context, into->first[into->cells], sizeof *into->arcs);
    uint32_t *ids = NULL;
    if (into->arcs)
        ids = mz_read_ids(context, span, "grid.arcs", 2, mz_ids_below(INT32_MAX), &count);
    bool good = ids != NULL;
    for (size_t index = 0; good && index < count; index++) {
        size_t face = ids[2 * index], side = ids[2 * index + 1];
        if (face < into->cells && side < into->first[face + 1] - into->first[face])
            into->arcs[into->first[face] + side] = true;
        else
            good = mz_fail(context, "grid.arcs[%zu] is out of range: face %zu has no side %zu",
                           index, face, side);
    }
    free(ids);
    return good;
}

static bool read_places(mz_context *context, mz_span span, polygons *into)
{
    size_t count = 0;
    if (!mz_read_cell_list(context, span, "grid.places", into->cells) ||
        !(into->places = mz_allocate(context, into->cells, sizeof *into->places)))
        return false;
    uint32_t *ids =
        mz_read_ids(context, span, "grid.places", 2, mz_ids_below(MZ_MAX_CELLS), &count);
    if (!ids)
        return false;
    for (size_t cell = 0; cell < count; cell++)
        into->places[cell] =
            (mz_place){.column = (int32_t)ids[2 * cell], .row = (int32_t)ids[2 * cell + 1]};
    free(ids);
    return true;
}

static mz_grid *read_polygons(mz_context *context, const mz_span *members, size_t cells)
{
    polygons read = {.cells = cells};
    char tiling[32];
    double door = 0;
    bool named = mz_span_is_given(members[TILING]);
    mz_grid *grid = NULL;
    const mz_tiling *found = NULL;
    read.corners = mz_read_points(context, members[CORNERS], "grid.corners", &read.corner_count);
    if (read.corners && (!named || read_word(context, members[TILING], "grid.tiling", tiling)) &&
        mz_read_number(context, members[SHORTEST_DOOR], "grid.shortest_door",
                       (mz_json_range){0, 1e6, false}, &door) &&
        read_faces(context, members[FACES], &read) && read_arcs(context, members[ARCS], &read) &&
        read_places(context, members[PLACES], &read) &&
        (read.centers = read_centers(context, members, cells)) &&
        (!named || (found = mz_find_tiling(context, tiling)))) {
        grid = mz_grid_from_faces(context, &(mz_faces){
                                               .corner_count = (uint32_t)read.corner_count,
                                               .corners = read.corners,
                                               .count = (uint32_t)cells,
                                               .first = read.first,
                                               .loops = read.loops,
                                               .arcs = read.arcs,
                                               .centers = read.centers,
                                               .places = read.places,
                                               .cut_from = found,
                                               .shortest_door = door,
                                           });
    }
    free(read.corners);
    free(read.centers);
    free(read.first);
    free(read.loops);
    free(read.arcs);
    free(read.places);
    return grid;
}

static mz_grid *read_floor(mz_context *context, const mz_span *members, size_t cells)
{
    char kind[32];
    if (!read_word(context, members[KIND], "grid.kind", kind))
        return NULL;
    if (strcmp(kind, "tiling") == 0)
        return read_tiling(context, members, cells);
    if (strcmp(kind, "polygons") == 0)
        return read_polygons(context, members, cells);
    if (strcmp(kind, "graph") == 0)
        return read_graph(context, members, cells);
    mz_fail(context, "grid.kind is \"%s\", not \"tiling\", \"polygons\" or \"graph\"", kind);
    return NULL;
}

static mz_grid *add_crossings(mz_context *context, const mz_grid *grid, mz_span span)
{
    size_t count = 0, cells = grid->graph.cell_count;
    uint32_t *ids = mz_read_ids(context, span, "grid.crossings", 2, mz_ids_below(cells), &count);
    mz_crossing *crossings = ids ? mz_allocate(context, count, sizeof *crossings) : NULL;
    bool good = crossings != NULL;
    for (size_t index = 0; good && index < count; index++) {
        mz_crossing crossing = {.over = ids[2 * index], .side = ids[2 * index + 1]};
        crossings[index] = crossing;
        if (crossing.side > 1 || mz_side_count(grid, crossing.over) != 4)
            good = mz_fail(context, "grid.crossings[%zu] must be a cell of four sides, and 0 or 1",
                           index);
        else if (index > 0 && crossing.over <= crossings[index - 1].over)
            good = mz_fail(context, "grid.crossings[%zu] is out of order", index);
    }
    mz_grid *crossed = good ? mz_grid_cross(context, grid, crossings, (uint32_t)count) : NULL;
    free(ids);
    free(crossings);
    return crossed;
}

mz_grid *mz_document_read_grid(mz_context *context, mz_span span, size_t cells)
{
    if (!mz_span_is_object(span)) {
        mz_fail(context, "grid %s", span.begin ? "must be an object" : "is missing");
        return NULL;
    }
    mz_span members[MEMBERS];
    double floors[2] = {1, 1};
    size_t crossings = 0;
    if (!mz_span_members(context, span, names, MEMBERS, members) ||
        (mz_span_is_given(members[FLOORS]) &&
         !mz_read_tuple(context, members[FLOORS], "grid.floors", SIZE_MAX, 2, COUNTS, floors)) ||
        (mz_span_is_given(members[CROSSINGS]) &&
         !mz_read_length(context, members[CROSSINGS], "grid.crossings", MZ_MAX_CELLS, &crossings)))
        return NULL;

    /* Every size follows from the length of a list, so a short file cannot ask for much memory. */
    size_t floor_count = (size_t)floors[0] * (size_t)floors[1];
    if (cells <= crossings || (cells - crossings) % floor_count != 0) {
        mz_fail(context, "\"cells\" lists %zu, which does not fit %zu floors and %zu crossings",
                cells, floor_count, crossings);
        return NULL;
    }
    mz_grid *grid = read_floor(context, members, (cells - crossings) / floor_count);
    if (grid && floor_count > 1) {
        mz_grid *flat = grid;
        grid = mz_grid_stack(context, flat, (uint32_t)floors[0], (uint32_t)floors[1]);
        mz_grid_release(flat);
    }
    if (grid && crossings > 0) {
        mz_grid *plain = grid;
        grid = add_crossings(context, plain, members[CROSSINGS]);
        mz_grid_release(plain);
    }
    return grid;
}
