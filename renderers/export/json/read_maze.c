/* A document's header, passages and ends. */
#include "core/base/limits.h"
#include "core/base/list.h"
#include "document.h"

#include <stdlib.h>
#include <string.h>

static const char *const NAMES[] = {"format",   "version", "grid",     "cells",
                                    "passages", "walls",   "pinned",   "open_parallels",
                                    "start",    "goal",    "openings", "solution"};
_Static_assert(sizeof NAMES / sizeof *NAMES + MZ_DOCUMENT_EXTRAS < MZ_JSON_MOST_MEMBERS, "no room");

static bool check_header(mz_context *context, const mz_json_object *members)
{
    const mz_json *format = mz_json_member(members, "format");
    if (mz_json_reads(format, "\"mazefolio-book\""))
        return mz_fail(context, "this is a book's manifest, not a maze; use mazefolio book --from");
    if (!mz_json_reads(format, "\"mazefolio\""))
        return mz_fail(context, "this is not a saved maze: its format is not \"mazefolio\"");
    double version;
    if (!mz_json_read_numbers(mz_json_member(members, "version"), 0, (mz_json_range){1, 1e15, true},
                              &version))
        return false;
    return version <= MZ_DOCUMENT_VERSION ||
           mz_fail(context,
                   "the maze was saved in version %.0f of the format, which is newer than the "
                   "version %d that this mazefolio reads; update mazefolio",
                   version, MZ_DOCUMENT_VERSION);
}

/* The centres are there for other programs; the grid has its own. */
static bool check_cells(const mz_json *cells, const mz_grid *grid)
{
    size_t width = grid->floors[1] > 1 ? 4 : grid->floors[0] > 1 ? 3 : 2;
    mz_json_cursor at = mz_json_enter(cells);
    while (mz_json_next(&at)) {
        double numbers[4];
        if (!mz_json_read_numbers(&at.item, width, (mz_json_range){-1e9, 1e9, false}, numbers))
            return false;
    }
    return !at.failed;
}

/* ---- Edges, found by their two cells ---- */

/* Edges in order of their cells. Among parallel edges, those to open come first. */
typedef struct indexed_edge {
    uint64_t key;
    mz_edge edge;
    bool preferred;
    uint32_t taken, pinned; /* on the first of a run of parallel edges: how many, so far */
} indexed_edge;

static uint64_t key_of(mz_pair cells)
{
    return cells.a < cells.b ? (uint64_t)cells.a << 32 | cells.b
                             : (uint64_t)cells.b << 32 | cells.a;
}

static int compare_entries(const void *left, const void *right)
{
    const indexed_edge *a = left, *b = right;
    if (a->key != b->key)
        return MZ_COMPARE(a->key, b->key);
    return a->preferred != b->preferred ? b->preferred - a->preferred
                                        : MZ_COMPARE(a->edge, b->edge);
}

static indexed_edge *index_edges(mz_arena *arena, const mz_graph *graph, const mz_json *parallels)
{
    indexed_edge *entries = mz_take(arena, graph->edge_count, sizeof *entries);
    if (!entries)
        return NULL;
    size_t count = 0, length;
    MZ_EACH_EDGE (edge, graph)
        entries[count++] = (indexed_edge){.key = key_of(mz_edge_cells(graph, edge)), .edge = edge};
    if (mz_json_is_given(parallels)) {
        const uint32_t *ids = mz_json_read_list(parallels, 0, mz_ids_below(count), arena, &length);
        if (!ids)
            return NULL;
        for (size_t index = 0; index < length; index++)
            entries[ids[index]].preferred = true;
    }
    qsort(entries, count, sizeof *entries, compare_entries);
    return entries;
}

static size_t first_entry(const indexed_edge *entries, size_t count, uint64_t key)
{
    size_t low = 0;
    while (low < count) {
        size_t middle = low + (count - low) / 2;
        if (entries[middle].key < key)
            low = middle + 1;
        else
            count = middle;
    }
    return low;
}

/* The lists of edges, in the order in which they must be read. */
typedef enum edge_list { PASSAGES, WALLS, PINNED } edge_list;

static bool read_edges(const mz_json *list, edge_list kind, indexed_edge *entries, mz_maze *maze,
                       size_t *length)
{
    mz_context *context = list->context;
    MZ_LOCAL_ARENA(arena, context);
    const mz_graph *graph = &maze->grid->graph;
    const mz_pair *pairs =
        mz_json_read_list(list, 2, mz_ids_below(graph->cell_count), &arena, length);
    for (size_t index = 0; pairs && index < *length; index++) {
        mz_cell a = pairs[index].a, b = pairs[index].b;
        uint64_t key = key_of(pairs[index]);
        size_t first = first_entry(entries, graph->edge_count, key);
        if (first == graph->edge_count || entries[first].key != key)
            return mz_fail(context, "%s[%zu]: cells %u and %u are not neighbours", list->name,
                           index, a, b);
        size_t next = first + (kind == PINNED ? entries[first].pinned++ : entries[first].taken++);
        if (next >= graph->edge_count || entries[next].key != key)
            return mz_fail(context, "%s[%zu]: [%u, %u] is listed twice", list->name, index, a, b);

        mz_edge edge = entries[next].edge;
        if (kind == PASSAGES)
            mz_set_bit(maze->open, edge);
        if (kind == WALLS && mz_maze_is_pinned(maze, edge))
            return mz_fail(context, "walls[%zu]: [%u, %u] is part of a crossing, and so is open",
                           index, a, b);
        if (kind == PINNED && !mz_maze_is_open(maze, edge))
            return mz_fail(context, "pinned[%zu]: [%u, %u] is not a passage", index, a, b);
        if (kind == PINNED && !mz_maze_pin(context, maze, edge))
            return false;
    }
    return pairs != NULL;
}

static bool read_passages(mz_context *context, const mz_json_object *members, mz_maze *maze)
{
    MZ_LOCAL_ARENA(arena, context);
    const mz_graph *graph = &maze->grid->graph;
    indexed_edge *entries = index_edges(&arena, graph, mz_json_member(members, "open_parallels"));
    size_t passages, walls, pins;
    if (!entries ||
        !read_edges(mz_json_member(members, "passages"), PASSAGES, entries, maze, &passages) ||
        !read_edges(mz_json_member(members, "walls"), WALLS, entries, maze, &walls))
        return false;
    if (passages + walls != graph->edge_count)
        return mz_fail(context, "passages and walls list %zu edges, but the grid has %u",
                       passages + walls, graph->edge_count);
    const mz_json *pinned = mz_json_member(members, "pinned");
    return !mz_json_is_given(pinned) || read_edges(pinned, PINNED, entries, maze, &pins);
}

/* ---- Ends ---- */

static bool read_end(const mz_json *cell, const mz_json *opening, const mz_grid *grid, mz_end *end)
{
    double number;
    if (!mz_json_read_numbers(cell, 0, mz_ids_below(grid->graph.cell_count), &number))
        return false;
    *end = (mz_end){(mz_cell)number, MZ_NONE};
    if (!mz_json_is_given(opening))
        return true;
    if (!mz_json_is_object(opening))
        return mz_json_refuse(opening, "must be an object or null");

    mz_json_object gap = {.names = {"side"}};
    mz_json_range sides = mz_ids_below(mz_side_count(grid, end->cell));
    if (!mz_json_read_object(opening, &gap) ||
        !mz_json_read_numbers(mz_json_member(&gap, "side"), 0, sides, &number))
        return false;
    end->side = (uint32_t)number;
    return mz_side_at(grid, end->cell, end->side).neighbor == MZ_NONE ||
           mz_fail(cell->context, "openings.%s.side: side %u of cell %u is not on the border",
                   cell->name, end->side, end->cell);
}

static bool read_ends(const mz_json_object *members, mz_maze *maze)
{
    const mz_json *given = mz_json_member(members, "openings");
    mz_json_object openings = {.names = {"start", "goal"}};
    return (!mz_json_is_given(given) || mz_json_read_object(given, &openings)) &&
           read_end(mz_json_member(members, "start"), &openings.members[0], maze->grid,
                    &maze->start) &&
           read_end(mz_json_member(members, "goal"), &openings.members[1], maze->grid, &maze->goal);
}

/* The route is found afresh, so that passages can be edited without it. */
static bool check_solution(const mz_json *list, size_t cells)
{
    MZ_LOCAL_ARENA(arena, list->context);
    size_t length;
    return !mz_json_is_given(list) ||
           mz_json_read_list(list, 0, mz_ids_below(cells), &arena, &length);
}

mz_maze *mz_document_read(const mz_json *document, mz_json_object *members)
{
    mz_context *context = document->context;
    if (!mz_json_is_object(document)) {
        if (mz_json_check(document))
            mz_fail(context, "this is not a saved maze, which is a JSON object");
        return NULL;
    }
    const char **unused = members->names;
    while (*unused)
        unused++;
    memcpy(unused, NAMES, sizeof NAMES);
    const mz_json *cells = mz_json_member(members, "cells");
    size_t count;
    if (!mz_json_read_object(document, members) || !check_header(context, members) ||
        !mz_json_read_length(cells, MZ_MAX_CELLS, &count))
        return NULL;

    mz_grid *grid = mz_document_read_grid(mz_json_member(members, "grid"), count);
    mz_maze *maze = grid ? mz_maze_new(context, grid) : NULL;
    mz_grid_release(grid);
    if (maze && check_cells(cells, maze->grid) && read_passages(context, members, maze) &&
        read_ends(members, maze) && check_solution(mz_json_member(members, "solution"), count))
        return maze;
    mz_maze_free(maze);
    return NULL;
}
