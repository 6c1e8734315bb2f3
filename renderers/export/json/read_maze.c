/* A document's header, passages and ends. */
#include "core/base/list.h"
#include "document.h"

#include <stdlib.h>
#include <string.h>

static const char *const NAMES[] = {"format",   "version", "grid",     "cells",
                                    "passages", "walls",   "pinned",   "open_parallels",
                                    "start",    "goal",    "openings", "solution"};
_Static_assert(sizeof NAMES / sizeof *NAMES + MZ_DOCUMENT_EXTRAS < MZ_JSON_MOST_MEMBERS, "no room");

static void check_header(const mz_json_object *members)
{
    const mz_json *format = mz_json_member(members, "format");
    if (mz_json_reads(format, "\"mazefolio-book\""))
        mz_json_fail(format, "this is a book's manifest, not a maze; use mazefolio book --from");
    if (!mz_json_reads(format, "\"mazefolio\""))
        mz_json_fail(format, "this is not a saved maze: its format is not \"mazefolio\"");
    double version;
    mz_json_read_numbers(mz_json_member(members, "version"), 0, (mz_json_range){1, 1e15, true},
                         &version);
    if (version > MZ_DOCUMENT_VERSION)
        mz_json_fail(format,
                     "the maze was saved in version %.0f of the format, which is newer than the "
                     "version %d that this mazefolio reads; update mazefolio",
                     version, MZ_DOCUMENT_VERSION);
}

/* The centres are there for other programs; the grid has its own. */
static void check_cells(const mz_json *cells, const mz_grid *grid)
{
    size_t width = grid->floors[1] > 1 ? 4 : grid->floors[0] > 1 ? 3 : 2;
    double numbers[4];
    for (mz_json_cursor at = mz_json_enter(cells); mz_json_next(&at);)
        mz_json_read_numbers(&at.item, width, (mz_json_range){-1e9, 1e9, false}, numbers);
}

/* ---- Edges, found by their two cells ---- */

/* Edges in order of their cells. Among parallel edges, those to open come first. */
typedef struct indexed_edge {
    uint64_t key;
    uint32_t rank; /* among the edges of this key, from 0 */
    mz_edge edge;
    uint32_t taken, pinned; /* on the first of them: how many, so far */
} indexed_edge;

static uint64_t key_of(mz_pair cells)
{
    return cells.a < cells.b ? (uint64_t)cells.a << 32 | cells.b
                             : (uint64_t)cells.b << 32 | cells.a;
}

static int compare_entries(const void *left, const void *right)
{
    const indexed_edge *a = left, *b = right;
    return a->key != b->key ? MZ_COMPARE(a->key, b->key) : MZ_COMPARE(a->rank, b->rank);
}

static indexed_edge *index_edges(const mz_graph *graph, const mz_json *parallels)
{
    indexed_edge *entries = mz_take(parallels->arena, graph->edge_count, sizeof *entries);
    if (!entries)
        return NULL;
    size_t count = 0, length = 0;
    MZ_EACH_EDGE (edge, graph) {
        uint64_t key = key_of(mz_edge_cells(graph, edge));
        entries[count++] = (indexed_edge){key, .rank = graph->edge_limit + edge, .edge = edge};
    }
    if (mz_json_is_given(parallels)) {
        const uint32_t *ids = mz_json_read_list(parallels, 0, mz_ids_below(count), &length);
        for (size_t index = 0; index < length; index++)
            entries[ids[index]].rank = entries[ids[index]].edge;
    }
    qsort(entries, count, sizeof *entries, compare_entries);
    for (indexed_edge *at = entries; at < entries + count; at++)
        at->rank = at > entries && at->key == at[-1].key ? at[-1].rank + 1 : 0;
    return entries;
}

/* The lists of edges, in the order in which they must be read. */
typedef enum edge_list { PASSAGES, WALLS, PINNED } edge_list;

/* Returns how many the list has. */
static size_t read_edges(const mz_json *list, edge_list kind, indexed_edge *entries, mz_maze *maze)
{
    const mz_graph *graph = &maze->grid->graph;
    size_t length;
    const mz_pair *pairs = mz_json_read_list(list, 2, mz_ids_below(graph->cell_count), &length);
    for (size_t index = 0; index < length && !list->arena->failed; index++) {
        mz_cell a = pairs[index].a, b = pairs[index].b;
        indexed_edge *first = bsearch(&(indexed_edge){.key = key_of(pairs[index])}, entries,
                                      graph->edge_count, sizeof *entries, compare_entries);
        if (!first)
            return mz_json_fail(list, "%s[%zu]: cells %u and %u are not neighbours", list->name,
                                index, a, b);
        const indexed_edge *next = first + (kind == PINNED ? first->pinned++ : first->taken++);
        if (next == entries + graph->edge_count || next->key != first->key)
            return mz_json_fail(list, "%s[%zu]: [%u, %u] is listed twice", list->name, index, a, b);

        mz_edge edge = next->edge;
        if (kind == PASSAGES)
            mz_set_bit(maze->open, edge);
        else if (kind == WALLS && mz_maze_is_pinned(maze, edge))
            mz_json_fail(list,
                         "walls[%zu]: [%u, %u] is part of a crossing, a staircase or an axis, and "
                         "so is open",
                         index, a, b);
        else if (kind == PINNED && !mz_maze_is_open(maze, edge))
            mz_json_fail(list, "pinned[%zu]: [%u, %u] is not a passage", index, a, b);
        else if (kind == PINNED)
            list->arena->failed = !mz_maze_pin(list->arena->context, maze, edge);
    }
    return length;
}

static void read_passages(const mz_json_object *members, mz_maze *maze)
{
    const mz_graph *graph = &maze->grid->graph;
    const mz_json *pinned = mz_json_member(members, "pinned");
    indexed_edge *entries = index_edges(graph, mz_json_member(members, "open_parallels"));
    size_t listed = read_edges(mz_json_member(members, "passages"), PASSAGES, entries, maze);
    listed += read_edges(mz_json_member(members, "walls"), WALLS, entries, maze);
    if (listed != graph->edge_count)
        mz_json_fail(pinned, "passages and walls list %zu edges, but the grid has %u", listed,
                     graph->edge_count);
    if (mz_json_is_given(pinned))
        read_edges(pinned, PINNED, entries, maze);
}

/* ---- Ends ---- */

static mz_end read_end(const mz_json *cell, const mz_json *opening, const mz_grid *grid)
{
    mz_end end = {mz_json_read_id(cell, grid->graph.cell_count), MZ_NONE};
    if (!mz_json_is_given(opening))
        return end;
    if (!mz_json_is_object(opening))
        mz_json_refuse(opening, "must be an object or null");

    mz_json_object gap = {.names = {"side"}};
    mz_json_read_object(opening, &gap);
    end.side = mz_json_read_id(mz_json_member(&gap, "side"), mz_side_count(grid, end.cell));
    if (cell->arena->failed)
        return end;
    mz_side side = mz_side_at(grid, end.cell, end.side);
    if (side.neighbor != MZ_NONE || mz_side_is_seam(&side))
        mz_json_fail(cell, "openings.%s.side: side %u of cell %u is not on the border", cell->name,
                     end.side, end.cell);
    return end;
}

static void read_entrances(const mz_json *list, mz_maze *maze)
{
    mz_json_read_length(list, MZ_MAX_ENTRANCES);
    for (mz_json_cursor at = mz_json_enter(list); mz_json_next(&at);) {
        mz_json_object entrance = {.names = {"cell"}};
        mz_json_read_object(&at.item, &entrance);
        if (list->arena->failed || maze->entrance_count == MZ_MAX_ENTRANCES)
            return;
        maze->entrances[maze->entrance_count++] = read_end(entrance.members, &at.item, maze->grid);
    }
}

static void read_ends(const mz_json_object *members, mz_maze *maze)
{
    const mz_json *given = mz_json_member(members, "openings");
    mz_json_object openings = {.names = {"start", "goal", "entrances"}};
    if (mz_json_is_given(given)) {
        mz_json_read_object(given, &openings);
        if (mz_json_is_given(&openings.members[2]))
            read_entrances(&openings.members[2], maze);
    }
    maze->start = read_end(mz_json_member(members, "start"), &openings.members[0], maze->grid);
    maze->goal = read_end(mz_json_member(members, "goal"), &openings.members[1], maze->grid);

    /* The route is only checked. It is found afresh, so that passages can be edited without it. */
    const mz_json *route = mz_json_member(members, "solution");
    size_t length;
    if (mz_json_is_given(route))
        mz_json_read_list(route, 0, mz_ids_below(maze->grid->graph.cell_count), &length);
}

mz_maze *mz_document_read(const mz_json *document, mz_json_object *members)
{
    if (!mz_json_is_object(document)) {
        mz_json_check(document);
        mz_json_fail(document, "this is not a saved maze, which is a JSON object");
    }
    const char **unused = members->names;
    while (*unused)
        unused++;
    memcpy(unused, NAMES, sizeof NAMES);
    mz_json_read_object(document, members);
    check_header(members);

    const mz_json *cells = mz_json_member(members, "cells");
    size_t count = mz_json_read_length(cells, MZ_MAX_CELLS);
    mz_grid *grid = mz_document_read_grid(mz_json_member(members, "grid"), count);
    mz_maze *maze = grid ? mz_maze_new(document->arena->context, grid) : NULL;
    mz_grid_release(grid);
    mz_arena_free(document->arena); /* the lists of a large grid make room for those of its edges */
    if (!maze)
        return NULL;
    check_cells(cells, maze->grid);
    read_passages(members, maze);
    read_ends(members, maze);
    if (!document->arena->failed)
        return maze;
    mz_maze_free(maze);
    return NULL;
}
