/* The graph: cells, and the edges where a passage could be.
 *
 * It has two storages. A lattice keeps one byte of directions for each cell, and a table lists
 * every cell's steps. The accessors here hide the difference; never branch on it yourself. */
#ifndef MAZEFOLIO_GRAPH_H
#define MAZEFOLIO_GRAPH_H

#include "language.h"

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* Cells count from 0 with no gaps. Edge ids stay below edge_limit, and may have gaps. */
typedef uint32_t mz_cell;
typedef uint32_t mz_edge;
#define MZ_NONE UINT32_MAX

/* One way out of a cell. */
typedef struct mz_step {
    mz_cell to;
    mz_edge edge;
} mz_step;

/* The two cells that an edge joins, with a < b. */
typedef struct mz_pair {
    mz_cell a, b;
} mz_pair;

/* Where a cell lies, from 0. On a polar grid the row is the ring and the column runs round it. */
typedef struct mz_place {
    int32_t row, column;
} mz_place;

/* A lattice's directions, by their change of row and column. Direction d + 4 undoes d, and only
 * the first four own an edge: its id is 4 x cell + d. Hexagons use six, by the parity of the row.
 */
enum {
    MZ_EAST,
    MZ_SOUTH_EAST,
    MZ_SOUTH,
    MZ_SOUTH_WEST,
    MZ_WEST,
    MZ_NORTH_WEST,
    MZ_NORTH,
    MZ_NORTH_EAST
};

/* Read-only, and valid for as long as its owner. It only ever grows at the end, so pass its address
 * and never a copy. */
typedef struct mz_graph {
    uint32_t cell_count;
    uint32_t edge_count;
    uint32_t edge_limit;
    uint32_t max_degree;
    uint32_t rows, columns; /* every place lies within these */

    const uint8_t *directions; /* lattice: a bit for each direction with a neighbour; else NULL */
    mz_step offsets[8];        /* lattice: added to (cell, 4 x cell), modulo 2^32 */

    const uint32_t *first_step; /* table: cell_count + 1 indices into steps */
    const mz_step *steps;       /* table: each cell's steps, in order of edge id */
    const mz_pair *pairs;       /* table: by edge, or NULL */
    const mz_place *places;     /* table: by cell, or NULL */

    /* From ABI 2. A large regular table has these in place of `pairs` and `places`. */
    mz_pair (*pair_of)(const struct mz_graph *graph, mz_edge edge);
    mz_place (*place_of)(const struct mz_graph *graph, mz_cell cell);
} mz_graph;

static inline mz_step mz_lattice_step(const mz_graph *graph, mz_cell cell, unsigned direction)
{
    mz_step offset = graph->offsets[direction];
    return MZ_STRUCT(mz_step, cell + offset.to, 4 * cell + offset.edge);
}

static inline uint32_t mz_degree(const mz_graph *graph, mz_cell cell)
{
    if (!graph->directions)
        return graph->first_step[cell + 1] - graph->first_step[cell];
    /* Spreads the eight bits to one a nibble and sums them: popcount may be a library call. */
    return ((graph->directions[cell] * 0x08040201U >> 3) & 0x11111111U) * 0x11111111U >> 28;
}

/* The state of a walk over one cell's steps. */
typedef struct mz_cursor {
    uint32_t next, end;
} mz_cursor;

static inline mz_cursor mz_steps_of(const mz_graph *graph, mz_cell cell)
{
    if (graph->directions)
        return MZ_STRUCT(mz_cursor, graph->directions[cell], 0);
    return MZ_STRUCT(mz_cursor, graph->first_step[cell], graph->first_step[cell + 1]);
}

/* The next step, or one to MZ_NONE when there are no more. */
static inline mz_step mz_next_step(const mz_graph *graph, mz_cell cell, mz_cursor *cursor)
{
    if (cursor->next == cursor->end)
        return MZ_STRUCT(mz_step, MZ_NONE, MZ_NONE);
    if (!graph->directions)
        return graph->steps[cursor->next++];
    unsigned direction = (unsigned)__builtin_ctz(cursor->next);
    cursor->next &= cursor->next - 1;
    return mz_lattice_step(graph, cell, direction);
}

/* Runs its body with `step` set to each way out of `cell`; break and continue work as usual. */
#define MZ_EACH_STEP(step, graph, cell)                                                     \
    for (mz_cursor step##_cursor = mz_steps_of(graph, cell), *step##_once = &step##_cursor; \
         step##_once; step##_once = NULL)                                                   \
        for (mz_step step; (step = mz_next_step(graph, cell, &step##_cursor)).to != MZ_NONE;)

static inline bool mz_edge_exists(const mz_graph *graph, mz_edge edge)
{
    return !graph->directions || (graph->directions[edge / 4] >> (edge % 4) & 1);
}

/* Runs its body with `edge` set to each edge, in order of id. */
#define MZ_EACH_EDGE(edge, graph)                              \
    for (mz_edge edge = 0; edge < (graph)->edge_limit; edge++) \
        if (!mz_edge_exists(graph, edge)) {                    \
        } else

static inline mz_pair mz_edge_cells(const mz_graph *graph, mz_edge edge)
{
    if (graph->directions)
        return MZ_STRUCT(mz_pair, edge / 4, edge / 4 + graph->offsets[edge % 4].to);
    return graph->pairs ? graph->pairs[edge] : graph->pair_of(graph, edge);
}

/* The first edge between two cells, or MZ_NONE. */
static inline mz_edge mz_edge_between(const mz_graph *graph, mz_cell a, mz_cell b)
{
    MZ_EACH_STEP (step, graph, a) {
        if (step.to == b)
            return step.edge;
    }
    return MZ_NONE;
}

static inline mz_place mz_place_of(const mz_graph *graph, mz_cell cell)
{
    if (graph->directions)
        return MZ_STRUCT(mz_place, (int32_t)(cell / graph->columns),
                         (int32_t)(cell % graph->columns));
    return graph->places ? graph->places[cell] : graph->place_of(graph, cell);
}

/* Whether an edge joins two cells of one row. */
static inline bool mz_edge_in_row(const mz_graph *graph, mz_edge edge)
{
    if (graph->directions)
        return edge % 4 == MZ_EAST;
    mz_pair cells = mz_edge_cells(graph, edge);
    return mz_place_of(graph, cells.a).row == mz_place_of(graph, cells.b).row;
}

#endif
