#include "interlude.h"

#include <mazefolio/descriptor.h>
#include <stdlib.h>

static bool mark(mz_context *context, mz_recording *recording, mz_cell cell, uint8_t role)
{
    return mz_recording_add(context, recording, (mz_event){cell, MZ_EVENT_MARK, role});
}

mz_recording *mz_record_changes(mz_context *context, const mz_maze *from, const mz_maze *to)
{
    mz_recording *recording = mz_allocate(context, 1, sizeof *recording);
    if (!recording)
        return NULL;
    recording->kind = MZ_TRANSFORM;
    const mz_graph *graph = &to->grid->graph;
    MZ_EACH_EDGE (edge, graph) {
        bool open = mz_maze_is_open(to, edge);
        if (open == mz_maze_is_open(from, edge))
            continue;
        mz_event change = {edge, open ? MZ_EVENT_OPEN : MZ_EVENT_CLOSE, 0};
        mz_pair cells = mz_edge_cells(graph, edge);
        if (!mark(context, recording, cells.a, MZ_ACTIVE) ||
            !mark(context, recording, cells.b, MZ_ACTIVE) ||
            !mz_recording_add(context, recording, change)) {
            mz_recording_free(recording);
            return NULL;
        }
    }
    return recording;
}

static bool flood(mz_context *context, const mz_maze *maze, mz_recording *recording, mz_cell *queue,
                  uint64_t *seen)
{
    size_t head = 0, tail = 0;
    queue[tail++] = maze->start.cell;
    mz_set_bit(seen, maze->start.cell);
    while (head < tail) {
        mz_cell cell = queue[head++];
        MZ_EACH_STEP (step, &maze->grid->graph, cell) {
            if (!mz_maze_is_open(maze, step.edge) || mz_bit(seen, step.to))
                continue;
            mz_set_bit(seen, step.to);
            queue[tail++] = step.to;
            if (!mz_recording_add(context, recording, (mz_event){step.edge, MZ_EVENT_OPEN, 0}) ||
                !mark(context, recording, step.to, MZ_ACTIVE))
                return false;
        }
        if (!mark(context, recording, cell, MZ_DONE) || mz_interrupted(context))
            return false;
    }
    return true;
}

mz_recording *mz_record_flood(mz_context *context, const mz_maze *maze)
{
    uint32_t cells = maze->grid->graph.cell_count;
    mz_recording *recording = mz_allocate(context, 1, sizeof *recording);
    mz_cell *queue = mz_allocate(context, cells, sizeof *queue);
    uint64_t *seen = mz_allocate(context, mz_bit_words(cells), sizeof *seen);
    if (recording && queue && seen && flood(context, maze, recording, queue, seen)) {
        recording->kind = MZ_GENERATOR;
    } else {
        mz_recording_free(recording);
        recording = NULL;
    }
    free(queue);
    free(seen);
    return recording;
}
