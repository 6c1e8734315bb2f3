/* A document's header, passages and ends. */
#include "core/base/limits.h"
#include "document.h"
#include "values.h"

#include <stdlib.h>

enum {
    FORMAT,
    VERSION,
    RECIPE,
    GRID,
    CELLS,
    PASSAGES,
    WALLS,
    PINNED,
    OPEN_PARALLELS,
    START,
    GOAL,
    OPENINGS,
    SOLUTION,
    COLORS,
    DATA,
    EDGE_DATA,
    MEMBERS
};
static const char *const names[MEMBERS] = {"format",         "version",  "recipe", "grid",
                                           "cells",          "passages", "walls",  "pinned",
                                           "open_parallels", "start",    "goal",   "openings",
                                           "solution",       "colors",   "data",   "edge_data"};

static bool check_header(mz_context *context, const mz_span *members)
{
    if (mz_span_reads(members[FORMAT], "\"mazefolio-book\""))
        return mz_fail(context, "this is a book's manifest, not a maze; use mazefolio book --from");
    if (!mz_span_reads(members[FORMAT], "\"mazefolio\""))
        return mz_fail(context, "this is not a saved maze: its format is not \"mazefolio\"");
    double version;
    if (!mz_read_number(context, members[VERSION], "version", (mz_json_range){1, 1e15, true},
                        &version))
        return false;
    return version <= MZ_DOCUMENT_VERSION ||
           mz_fail(context,
                   "the maze was saved in version %.0f of the format, which is newer than the "
                   "version %d that this mazefolio reads; update mazefolio",
                   version, MZ_DOCUMENT_VERSION);
}

/* The centres are there for other programs; the grid has its own. */
static bool check_cells(mz_context *context, mz_span cells, const mz_grid *grid)
{
    size_t width = grid->floors[1] > 1 ? 4 : grid->floors[0] > 1 ? 3 : 2;
    mz_json_items walk = mz_json_items_of(cells);
    while (mz_json_next(context, &walk)) {
        double numbers[4];
        if (!mz_read_tuple(context, walk.value, "cells", walk.count - 1, width,
                           (mz_json_range){-1e9, 1e9, false}, numbers))
            return false;
    }
    return !walk.failed;
}

/* ---- Edges, found by their two cells ---- */

/* Edges in order of their cells. Among parallel edges, those to open come first. */
typedef struct entry {
    mz_pair cells;
    mz_edge edge;
    bool preferred;
    uint32_t taken, pinned; /* on the first of a run of parallel edges: how many, so far */
} entry;

static uint64_t key_of(mz_pair cells)
{
    return (uint64_t)cells.a << 32 | cells.b;
}

static int compare_entries(const void *left, const void *right)
{
    const entry *a = left, *b = right;
    if (key_of(a->cells) != key_of(b->cells))
        return key_of(a->cells) < key_of(b->cells) ? -1 : 1;
    if (a->preferred != b->preferred)
        return a->preferred ? -1 : 1;
    return (a->edge > b->edge) - (a->edge < b->edge);
}

static entry *index_edges(mz_context *context, const mz_graph *graph, mz_span parallels)
{
    entry *entries = mz_allocate(context, graph->edge_count, sizeof *entries);
    if (!entries)
        return NULL;
    size_t count = 0;
    MZ_EACH_EDGE (edge, graph)
        entries[count++] = (entry){.cells = mz_edge_cells(graph, edge), .edge = edge};
    if (mz_span_is_given(parallels)) {
        size_t length;
        uint32_t *ids =
            mz_read_ids(context, parallels, "open_parallels", 0, mz_ids_below(count), &length);
        if (!ids) {
            free(entries);
            return NULL;
        }
        for (size_t index = 0; index < length; index++)
            entries[ids[index]].preferred = true;
        free(ids);
    }
    qsort(entries, count, sizeof *entries, compare_entries);
    return entries;
}

static size_t first_entry(const entry *entries, size_t count, uint64_t key)
{
    size_t low = 0;
    while (low < count) {
        size_t middle = low + (count - low) / 2;
        if (key_of(entries[middle].cells) < key)
            low = middle + 1;
        else
            count = middle;
    }
    return low;
}

/* Reads PASSAGES, WALLS or PINNED, which must come in that order. */
static bool read_edges(mz_context *context, const mz_span *members, int member, entry *entries,
                       mz_maze *maze, size_t *length)
{
    const mz_graph *graph = &maze->grid->graph;
    const char *path = names[member];
    uint32_t *ids =
        mz_read_ids(context, members[member], path, 2, mz_ids_below(graph->cell_count), length);
    bool good = ids != NULL;
    for (size_t index = 0; good && index < *length; index++) {
        mz_cell a = ids[2 * index], b = ids[2 * index + 1];
        uint64_t key = key_of(a < b ? (mz_pair){a, b} : (mz_pair){b, a});
        size_t first = first_entry(entries, graph->edge_count, key);
        if (first == graph->edge_count || key_of(entries[first].cells) != key) {
            good =
                mz_fail(context, "%s[%zu]: cells %u and %u are not neighbours", path, index, a, b);
            break;
        }
        size_t next = first + (member == PINNED ? entries[first].pinned++ : entries[first].taken++);
        if (next >= graph->edge_count || key_of(entries[next].cells) != key)
            good = mz_fail(context, "%s[%zu]: [%u, %u] is listed twice", path, index, a, b);
        else if (member == PASSAGES)
            mz_set_bit(maze->open, entries[next].edge);
        else if (member == WALLS && mz_maze_is_pinned(maze, entries[next].edge))
            good = mz_fail(context, "walls[%zu]: [%u, %u] is part of a crossing, and so is open",
                           index, a, b);
        else if (member == PINNED && !mz_maze_is_open(maze, entries[next].edge))
            good = mz_fail(context, "pinned[%zu]: [%u, %u] is not a passage", index, a, b);
        else if (member == PINNED)
            good = mz_maze_pin(context, maze, entries[next].edge);
    }
    free(ids);
    return good;
}

static bool read_passages(mz_context *context, const mz_span *members, mz_maze *maze)
{
    const mz_graph *graph = &maze->grid->graph;
    entry *entries = index_edges(context, graph, members[OPEN_PARALLELS]);
    size_t passages = 0, walls = 0, pinned = 0;
    bool good = entries && read_edges(context, members, PASSAGES, entries, maze, &passages) &&
                read_edges(context, members, WALLS, entries, maze, &walls);
    if (good && passages + walls != graph->edge_count)
        good = mz_fail(context, "passages and walls list %zu edges, but the grid has %u",
                       passages + walls, graph->edge_count);
    if (good && mz_span_is_given(members[PINNED]))
        good = read_edges(context, members, PINNED, entries, maze, &pinned);
    free(entries);
    return good;
}

/* ---- Ends ---- */

static bool read_end(mz_context *context, const mz_grid *grid, const char *name, mz_span cell,
                     mz_span opening, mz_end *end)
{
    double number;
    if (!mz_read_number(context, cell, name, mz_ids_below(grid->graph.cell_count), &number))
        return false;
    *end = (mz_end){(mz_cell)number, MZ_NONE};
    if (!mz_span_is_given(opening))
        return true;
    if (!mz_span_is_object(opening))
        return mz_fail(context, "openings.%s must be an object or null", name);

    char path[32];
    (void)snprintf(path, sizeof path, "openings.%s.side", name);
    mz_span side;
    if (!mz_span_members(context, opening, (const char *const[]){"side"}, 1, &side) ||
        !mz_read_number(context, side, path, mz_ids_below(mz_side_count(grid, end->cell)), &number))
        return false;
    end->side = (uint32_t)number;
    return mz_side_at(grid, end->cell, end->side).neighbor == MZ_NONE ||
           mz_fail(context, "%s: side %u of cell %u is not on the border", path, end->side,
                   end->cell);
}

static bool read_ends(mz_context *context, const mz_span *members, mz_maze *maze)
{
    mz_span openings[2] = {0};
    if (mz_span_is_given(members[OPENINGS])) {
        if (!mz_span_is_object(members[OPENINGS]))
            return mz_fail(context, "openings must be an object");
        if (!mz_span_members(context, members[OPENINGS], names + START, 2, openings))
            return false;
    }
    return read_end(context, maze->grid, "start", members[START], openings[0], &maze->start) &&
           read_end(context, maze->grid, "goal", members[GOAL], openings[1], &maze->goal);
}

/* The route is found afresh, so that passages can be edited without it. */
static bool check_solution(mz_context *context, mz_span span, size_t cells)
{
    if (!mz_span_is_given(span))
        return true;
    size_t length;
    uint32_t *ids = mz_read_ids(context, span, "solution", 0, mz_ids_below(cells), &length);
    bool good = ids != NULL;
    free(ids);
    return good;
}

mz_maze *mz_document_read(mz_context *context, mz_span document, mz_document_extras *extras)
{
    if (!mz_span_is_object(document)) {
        if (mz_span_check(context, document))
            mz_fail(context, "this is not a saved maze, which is a JSON object");
        return NULL;
    }
    mz_span members[MEMBERS];
    size_t cells;
    if (!mz_span_members(context, document, names, MEMBERS, members) ||
        !check_header(context, members) ||
        !mz_read_length(context, members[CELLS], "cells", MZ_MAX_CELLS, &cells))
        return NULL;
    *extras =
        (mz_document_extras){members[RECIPE], members[COLORS], members[DATA], members[EDGE_DATA]};

    mz_grid *grid = mz_document_read_grid(context, members[GRID], cells);
    mz_maze *maze = grid ? mz_maze_new(context, grid) : NULL;
    mz_grid_release(grid);
    if (maze && check_cells(context, members[CELLS], maze->grid) &&
        read_passages(context, members, maze) && read_ends(context, members, maze) &&
        check_solution(context, members[SOLUTION], cells))
        return maze;
    mz_maze_free(maze);
    return NULL;
}
