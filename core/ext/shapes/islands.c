/* Every piece spreads over the tiling at once. Where two meet there could be a bridge, and the
 * cheapest of those that join anything new are built, as in Kruskal's algorithm. */
#include "islands.h"

#include "core/maze/search.h"

#include <mazefolio/bits.h>
#include <stdlib.h>

#define STEP 8 /* the cost of adding a whole cell */

typedef struct reach {
    uint32_t piece, cost;
    mz_cell from;
    mz_cell queued; /* the next in the queue, itself if it is the last, or MZ_NONE */
} reach;

typedef struct meeting {
    uint32_t cost, low, high; /* the two pieces, in order */
    mz_edge edge;
} meeting;

typedef struct queue {
    mz_cell head, tail;
} queue;

static void enqueue(queue *line, reach *cells, mz_cell cell)
{
    if (cells[cell].queued != MZ_NONE)
        return;
    *(line->head == MZ_NONE ? &line->head : &cells[line->tail].queued) = cell;
    cells[cell].queued = line->tail = cell;
}

static bool spread(mz_context *context, const mz_graph *tiling, const mz_claim *claims,
                   reach *cells)
{
    queue line = {MZ_NONE, MZ_NONE};
    for (mz_cell cell = 0; cell < tiling->cell_count; cell++) {
        uint32_t missing = (uint32_t)lroundf(STEP * fmaxf(0, 1 - claims[cell].share));
        bool claimed = claims[cell].piece != MZ_NONE;
        cells[cell] = (reach){claims[cell].piece, claimed ? missing : UINT32_MAX, MZ_NONE, MZ_NONE};
        if (claimed)
            enqueue(&line, cells, cell);
    }
    while (line.head != MZ_NONE && !mz_interrupted(context)) {
        mz_cell cell = line.head;
        line.head = cells[cell].queued == cell ? MZ_NONE : cells[cell].queued;
        cells[cell].queued = MZ_NONE;
        MZ_EACH_STEP (step, tiling, cell) {
            reach *next = &cells[step.to];
            if (cells[cell].cost + STEP < next->cost) {
                *next = (reach){cells[cell].piece, cells[cell].cost + STEP, cell, next->queued};
                enqueue(&line, cells, step.to);
            }
        }
    }
    return line.head == MZ_NONE;
}

static int compare_meetings(const void *first, const void *second)
{
    const meeting *a = first, *b = second;
    uint32_t left[] = {a->cost, a->low, a->high, a->edge},
             right[] = {b->cost, b->low, b->high, b->edge};
    for (int i = 0; i < 4; i++) {
        if (left[i] != right[i])
            return left[i] < right[i] ? -1 : 1;
    }
    return 0;
}

static uint32_t leader_of(uint32_t *leaders, uint32_t piece)
{
    while (leaders[piece] != piece)
        piece = leaders[piece] = leaders[leaders[piece]];
    return piece;
}

static void build(const mz_graph *tiling, const reach *cells, meeting *meetings, size_t count,
                  uint32_t *leaders, uint64_t *bridges)
{
    qsort(meetings, count, sizeof *meetings, compare_meetings);
    for (size_t first = 0, end = 0; first < count; first = end) {
        meeting best = meetings[first];
        while (end < count && meetings[end].cost == best.cost && meetings[end].low == best.low &&
               meetings[end].high == best.high)
            end++;
        uint32_t low = leader_of(leaders, best.low), high = leader_of(leaders, best.high);
        if (low == high)
            continue;
        leaders[high] = low;
        /* Between two parallel shores, a bridge looks best halfway along. */
        mz_pair middle = mz_edge_cells(tiling, meetings[(first + end) / 2].edge);
        for (mz_cell cell = middle.a; cell != MZ_NONE; cell = cells[cell].from)
            mz_set_bit(bridges, cell);
        for (mz_cell cell = middle.b; cell != MZ_NONE; cell = cells[cell].from)
            mz_set_bit(bridges, cell);
    }
}

bool mz_plan_bridges(mz_context *context, const mz_graph *tiling, const mz_claim *claims,
                     uint32_t pieces, uint64_t *bridges)
{
    reach *cells = mz_allocate(context, tiling->cell_count, sizeof *cells);
    uint32_t *leaders = cells ? mz_allocate(context, pieces, sizeof *leaders) : NULL;
    bool good = leaders && spread(context, tiling, claims, cells);
    for (uint32_t piece = 0; good && piece < pieces; piece++)
        leaders[piece] = piece;

    meeting *meetings = NULL;
    size_t count = 0, capacity = 0;
    MZ_EACH_EDGE (edge, tiling) {
        if (!good)
            break;
        mz_pair pair = mz_edge_cells(tiling, edge);
        reach a = cells[pair.a], b = cells[pair.b];
        if (a.piece != b.piece &&
            (good = mz_reserve(context, &meetings, &capacity, count + 1, sizeof *meetings)))
            meetings[count++] = (meeting){a.cost + b.cost, a.piece < b.piece ? a.piece : b.piece,
                                          a.piece < b.piece ? b.piece : a.piece, edge};
    }
    if (good && count > 0)
        build(tiling, cells, meetings, count, leaders, bridges);
    free(meetings);
    free(leaders);
    free(cells);
    return good;
}

/* Numbers the pieces among the kept cells, and gives the size of each in `sizes`. */
static bool claim_cells(mz_context *context, const mz_graph *tiling, const uint64_t *keep,
                        mz_claim *claims, uint32_t *sizes, uint32_t *pieces)
{
    uint64_t *inner = mz_allocate(context, mz_bit_words(tiling->edge_limit), sizeof *inner);
    if (!inner)
        return false;
    MZ_EACH_EDGE (edge, tiling) {
        mz_pair pair = mz_edge_cells(tiling, edge);
        if (mz_bit(keep, pair.a) && mz_bit(keep, pair.b))
            mz_set_bit(inner, edge);
    }
    uint32_t count;
    uint32_t *labels = mz_label_pieces(context, tiling, inner, &count);
    uint32_t *numbers = labels ? mz_allocate(context, count, sizeof *numbers) : NULL;
    bool good = numbers != NULL;
    for (mz_cell cell = 0; good && cell < tiling->cell_count; cell++) {
        claims[cell] = (mz_claim){MZ_NONE, 1};
        if (!mz_bit(keep, cell))
            continue;
        if (!numbers[labels[cell]])
            numbers[labels[cell]] = ++*pieces;
        claims[cell].piece = numbers[labels[cell]] - 1;
        sizes[claims[cell].piece]++;
    }
    free(numbers);
    free(labels);
    free(inner);
    return good;
}

bool mz_join_cells(mz_context *context, const mz_graph *tiling, uint64_t *keep, mz_islands rule,
                   uint32_t *pieces)
{
    *pieces = 0;
    mz_claim *claims = mz_allocate(context, tiling->cell_count, sizeof *claims);
    uint32_t *sizes = claims ? mz_allocate(context, tiling->cell_count, sizeof *sizes) : NULL;
    bool good = sizes && claim_cells(context, tiling, keep, claims, sizes, pieces);
    if (good && *pieces > 1 && rule == MZ_BRIDGE_ISLANDS)
        good = mz_plan_bridges(context, tiling, claims, *pieces, keep);
    if (good && rule == MZ_KEEP_LARGEST) {
        uint32_t largest = 0;
        for (uint32_t piece = 1; piece < *pieces; piece++)
            largest = sizes[piece] > sizes[largest] ? piece : largest;
        for (mz_cell cell = 0; cell < tiling->cell_count; cell++) {
            if (claims[cell].piece != largest)
                mz_clear_bit(keep, cell);
        }
    }
    free(sizes);
    free(claims);
    return good;
}
