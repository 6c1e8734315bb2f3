/* A first route through every cell, for the labyrinth to reshape. Few graphs have one, and finding
 * it in general is hopeless, so these know rectangles and rings. */
#ifndef MZ_GENERATORS_TOURS_H
#define MZ_GENERATORS_TOURS_H

#include <mazefolio/plugin.h>

static inline bool touch(const mz_graph *graph, mz_cell a, mz_cell b)
{
    return mz_edge_between(graph, a, b) != MZ_NONE;
}

/* Whether the cells stand in full rows and columns, each touching the next in both. */
static inline bool is_rectangle(mz_job *job)
{
    const mz_graph *graph = job->graph;
    uint32_t count = graph->cell_count, columns = graph->columns;
    if ((uint64_t)graph->rows * columns != count || graph->rows < 2 || columns < 2)
        return false;
    for (mz_cell cell = 0; cell < count; cell++) {
        if (((cell + 1) % columns != 0 && !touch(graph, cell, cell + 1)) ||
            (cell + columns < count && !touch(graph, cell, cell + columns)))
            return false;
        mz_poll(job);
    }
    return true;
}

/* Links the rim of a block clockwise, given its bottom right cell. */
static inline void ring_block(mz_cell *next, uint32_t columns, mz_cell cell, uint32_t width,
                              uint32_t height)
{
    uint32_t moves[] = {0U - 1, 0 - columns, 1, columns};
    for (int side = 0; side < 4; side++) {
        for (uint32_t left = (side % 2 ? height : width) - 1; left > 0; left--)
            cell = next[cell] = cell + moves[side];
    }
}

/* Makes a loop of each 2 x 2 block, and splices the loops along a random tree. The first blocks
 * take up an odd row or column. With both odd, the corner cell is left over and leads in. */
static inline void tour_rectangle(mz_job *job, mz_cell *route)
{
    uint32_t columns = job->graph->columns, rows = job->graph->rows, count = mz_cell_count(job);
    mz_cell *next = mz_scratch(job, count, sizeof *next);
    uint32_t *splices = route, splice_count = 0; /* twice a block's last cell, + 1 for downward */
    for (uint32_t row = 1 + rows % 2; row < rows; row += 2) {
        for (uint32_t column = 1 + columns % 2; column < columns; column += 2) {
            mz_cell cell = row * columns + column;
            ring_block(next, columns, cell, column == 2 ? 3 : 2, row == 2 ? 3 : 2);
            if (column + 1 < columns)
                splices[splice_count++] = 2 * cell;
            if (row + 1 < rows)
                splices[splice_count++] = 2 * cell + 1;
            mz_poll(job);
        }
    }
    if (count % 2) {
        next[columns] = columns + 1;
        next[columns + 1] = 1;
    }

    mz_sets loops = mz_new_sets(job, count);
    while (splice_count > 0) {
        uint32_t splice = mz_draw(job, splices, &splice_count);
        mz_cell cell = splice / 2;
        if (splice % 2 == 0 && mz_unite(loops, cell, cell + 2)) {
            next[cell - columns] = cell - columns + 1;
            next[cell + 1] = cell;
        } else if (splice % 2 == 1 && mz_unite(loops, cell, cell + 2 * columns)) {
            next[cell] = cell + columns;
            next[cell + columns - 1] = cell - 1;
        }
        mz_poll(job);
    }
    route[0] = count % 2 ? 0 : job->start;
    for (uint32_t index = 1; index < count; index++) {
        route[index] = next[route[index - 1]];
        mz_poll(job);
    }
}

/* Finishes each row or ring before stepping to another. False if that strands a cell. */
static inline bool tour_rows(mz_job *job, mz_cell *route, mz_cell first)
{
    uint64_t *taken = mz_scratch_bits(job, mz_cell_count(job));
    route[0] = first;
    for (uint32_t index = 1; index < mz_cell_count(job); index++) {
        mz_set_bit(taken, route[index - 1]);
        mz_cell along = MZ_NONE, across = MZ_NONE;
        MZ_EACH_STEP (step, job->graph, route[index - 1]) {
            if (mz_bit(taken, step.to))
                continue;
            if (!mz_edge_in_row(job->graph, step.edge))
                across = step.to;
            else if (along == MZ_NONE || mz_below(job, 2))
                along = step.to;
        }
        route[index] = along != MZ_NONE ? along : across;
        if (route[index] == MZ_NONE)
            return false;
        mz_poll(job);
    }
    return true;
}

/* Lists every cell in an order that can be walked, from the start if that is possible. */
static inline bool find_tour(mz_job *job, mz_cell *route)
{
    if (!is_rectangle(job))
        return tour_rows(job, route, job->start) || tour_rows(job, route, mz_cell_count(job) - 1);
    tour_rectangle(job, route);
    return true;
}

#endif
