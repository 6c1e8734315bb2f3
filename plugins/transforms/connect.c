/* Connect: join all pieces of a maze by the shortest ways, and make no new loop.
 *
 * All pieces grow at once into the solid cells, each of which goes to the nearest piece. Where two
 * pieces meet, a tunnel could lead back from there to both. Kruskal's algorithm then digs the
 * shortest tunnels; one of length 0 is a plain door. */
#include "streets.h"

/* How a solid cell was reached. A street has depth 0. */
typedef struct claim {
    uint32_t depth;
    mz_step back;
} claim;

static claim *claim_solid_cells(mz_job *job, mz_sets pieces)
{
    claim *claims = mz_scratch(job, mz_cell_count(job), sizeof *claims);
    mz_cell *queue = mz_scratch(job, mz_cell_count(job), sizeof *queue);
    uint32_t count = 0;
    for (mz_cell cell = 0; cell < mz_cell_count(job); cell++) {
        if (is_street(job, cell)) {
            mz_visit(job, cell);
            queue[count++] = cell;
        }
        mz_poll(job);
    }
    mz_shuffle(job, queue, count);
    for (uint32_t next = 0; next < count; next++) {
        mz_cell cell = queue[next];
        MZ_EACH_STEP (step, job->graph, cell) {
            if (mz_visited(job, step.to))
                continue;
            mz_visit(job, step.to);
            claims[step.to] = (claim){claims[cell].depth + 1, {cell, step.edge}};
            mz_unite(pieces, cell, step.to);
            queue[count++] = step.to;
        }
        mz_poll(job);
    }
    return claims;
}

/* Digs back to the piece that claimed a cell, or to an earlier tunnel on the way there. */
static void dig(mz_job *job, const claim *claims, mz_cell cell)
{
    while (claims[cell].depth > 0 && !mz_is_open(job, claims[cell].back.edge)) {
        mz_open(job, claims[cell].back.edge);
        cell = claims[cell].back.to;
    }
}

static void connect_pieces(mz_job *job)
{
    mz_sets pieces = find_pieces(job);
    const claim *claims = claim_solid_cells(job, pieces);

    mz_edge *meetings = mz_scratch(job, job->graph->edge_count, sizeof *meetings);
    uint32_t count = 0;
    MZ_EACH_EDGE (edge, job->graph) {
        mz_pair cells = mz_edge_cells(job->graph, edge);
        if (mz_visited(job, cells.a) && mz_find(pieces, cells.a) != mz_find(pieces, cells.b))
            meetings[count++] = edge;
        mz_poll(job);
    }
    mz_shuffle(job, meetings, count);

    mz_heap shortest = {0};
    for (uint32_t index = 0; index < count; index++) {
        mz_pair cells = mz_edge_cells(job->graph, meetings[index]);
        uint32_t length = claims[cells.a].depth + claims[cells.b].depth;
        mz_heap_push(job, &shortest, mz_heap_key(length, index));
        mz_poll(job);
    }
    while (shortest.count > 0) {
        mz_edge edge = meetings[(uint32_t)mz_heap_pop(&shortest)];
        mz_pair cells = mz_edge_cells(job->graph, edge);
        mz_poll(job);
        if (!mz_unite(pieces, cells.a, cells.b))
            continue;
        mz_mark(job, cells.a, MZ_CURSOR);
        mz_open(job, edge);
        dig(job, claims, cells.a);
        dig(job, claims, cells.b);
    }

    for (mz_cell cell = 0; cell < mz_cell_count(job); cell++) {
        if (mz_visited(job, cell) && mz_find(pieces, cell) != mz_find(pieces, job->start))
            mz_refuse(job, "a grid that is all in one piece");
        mz_poll(job);
    }
}

MZ_PLUGIN(.name = "connect", .kind = MZ_TRANSFORM, .revision = 1, .promise = MZ_PROMISE_CONNECTED,
          .traits = MZ_ONLY_OPENS | MZ_KEEPS_ROUTE,
          .summary = "Joins all pieces, tunnelling through solid cells if it must",
          .account = "Opens a door between pieces that touch, and digs the shortest tunnels "
                     "between those that do not. It makes no new loop, and changes nothing in a "
                     "maze that is already one piece.",
          .look = "The pattern that it was given, now a puzzle that can be solved.",
          .cost = "Time n log n at worst; about 21 bytes a cell.", .run = connect_pieces);
