/* Every piece spreads over the tiling at once. Where two meet there could be a bridge, and the
 * cheapest of those that join anything new are built, as in Kruskal's algorithm. */
#include "islands.h"

#include "core/base/arena.h"
#include "core/base/list.h"
#include "core/maze/search.h"

#include <mazefolio/sets.h>
#include <stdlib.h>

#define STEP 8 /* the cost of adding a whole cell */

typedef struct reach {
    uint32_t piece, cost;
    mz_cell from;
    bool queued;
} reach;

typedef struct meeting {
    uint64_t pieces; /* the lower one in the high 32 bits */
    uint32_t cost;
    mz_edge edge;
} meeting;

/* A cell waits in the circular `queue` whenever its cost has fallen. */
static bool spread(mz_context *context, const mz_graph *tiling, const mz_claim *claims,
                   reach *cells, mz_cell *queue)
{
    size_t head = 0, tail = 0, room = tiling->cell_count;
    for (mz_cell cell = 0; cell < tiling->cell_count; cell++) {
        uint32_t missing = (uint32_t)lroundf(STEP * fmaxf(0, 1 - claims[cell].share));
        bool claimed = claims[cell].piece != MZ_NONE;
        cells[cell] = (reach){claims[cell].piece, claimed ? missing : UINT32_MAX, MZ_NONE, claimed};
        if (claimed)
            queue[tail++] = cell;
    }
    while (head < tail && !mz_interrupted(context)) {
        mz_cell cell = queue[head++ % room];
        cells[cell].queued = false;
        MZ_EACH_STEP (step, tiling, cell) {
            if (cells[cell].cost + STEP >= cells[step.to].cost)
                continue;
            if (!cells[step.to].queued)
                queue[tail++ % room] = step.to;
            cells[step.to] = (reach){cells[cell].piece, cells[cell].cost + STEP, cell, true};
        }
    }
    return head == tail;
}

static int compare_meetings(const void *first, const void *second)
{
    const meeting *a = first, *b = second;
    if (a->cost != b->cost)
        return MZ_COMPARE(a->cost, b->cost);
    return a->pieces != b->pieces ? MZ_COMPARE(a->pieces, b->pieces) : MZ_COMPARE(a->edge, b->edge);
}

bool mz_plan_bridges(mz_context *context, const mz_graph *tiling, const mz_claim *claims,
                     uint32_t pieces, uint64_t *bridges)
{
    MZ_LOCAL_ARENA(arena, context);
    reach *cells = mz_take(&arena, tiling->cell_count, sizeof *cells);
    mz_cell *queue = mz_take(&arena, tiling->cell_count, sizeof *queue);
    meeting *meetings = mz_take(&arena, tiling->edge_count, sizeof *meetings);
    mz_sets joined = {mz_take(&arena, pieces, sizeof *joined.links)};
    if (arena.failed || !spread(context, tiling, claims, cells, queue))
        return false;

    size_t count = 0;
    MZ_EACH_EDGE (edge, tiling) {
        mz_pair pair = mz_edge_cells(tiling, edge);
        uint64_t a = cells[pair.a].piece, b = cells[pair.b].piece;
        uint32_t cost = cells[pair.a].cost + cells[pair.b].cost;
        if (a != b)
            meetings[count++] = (meeting){a < b ? a << 32 | b : b << 32 | a, cost, edge};
    }
    qsort(meetings, count, sizeof *meetings, compare_meetings);

    for (size_t first = 0, end = 0; first < count; first = end) {
        meeting best = meetings[first];
        while (end < count && meetings[end].cost == best.cost &&
               meetings[end].pieces == best.pieces)
            end++;
        /* Between two parallel shores, a bridge looks best halfway along. */
        mz_pair middle = mz_edge_cells(tiling, meetings[(first + end) / 2].edge);
        if (!mz_unite(joined, cells[middle.a].piece, cells[middle.b].piece))
            continue;
        for (mz_cell cell = middle.a; cell != MZ_NONE; cell = cells[cell].from)
            mz_set_bit(bridges, cell);
        for (mz_cell cell = middle.b; cell != MZ_NONE; cell = cells[cell].from)
            mz_set_bit(bridges, cell);
    }
    return true;
}

bool mz_join_cells(mz_context *context, const mz_graph *tiling, uint64_t *keep, mz_islands rule,
                   uint32_t *pieces)
{
    MZ_LOCAL_ARENA(arena, context);
    mz_claim *claims = mz_take(&arena, tiling->cell_count, sizeof *claims);
    uint32_t *sizes = mz_take(&arena, tiling->cell_count, sizeof *sizes);
    uint64_t *inner = mz_take(&arena, mz_bit_words(tiling->edge_limit), sizeof *inner);
    if (arena.failed)
        return false;
    MZ_EACH_EDGE (edge, tiling) {
        mz_pair pair = mz_edge_cells(tiling, edge);
        if (mz_bit(keep, pair.a) && mz_bit(keep, pair.b))
            mz_set_bit(inner, edge);
    }
    /* Each cell that is not kept takes a label too. */
    uint32_t label_count, largest = 0;
    uint32_t *labels = mz_adopt(&arena, mz_label_pieces(context, tiling, inner, &label_count));
    if (!labels)
        return false;
    for (mz_cell cell = 0; cell < tiling->cell_count; cell++) {
        claims[cell] = (mz_claim){mz_bit(keep, cell) ? labels[cell] : MZ_NONE, 1};
        sizes[labels[cell]] += mz_bit(keep, cell);
    }
    *pieces = 0;
    for (uint32_t label = 0; label < label_count; label++) {
        *pieces += sizes[label] > 0;
        largest = sizes[label] > sizes[largest] ? label : largest;
    }

    if (rule == MZ_BRIDGE_ISLANDS && *pieces > 1)
        return mz_plan_bridges(context, tiling, claims, label_count, keep);
    for (mz_cell cell = 0; rule == MZ_KEEP_LARGEST && cell < tiling->cell_count; cell++) {
        if (labels[cell] != largest)
            mz_clear_bit(keep, cell);
    }
    return true;
}
