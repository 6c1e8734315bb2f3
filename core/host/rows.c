/* Handing a generator its rows. */
#include "work.h"

uint32_t mz_slots_for(uint32_t reach)
{
    uint32_t slots = 1;
    while (slots < reach)
        slots *= 2;
    return slots;
}

/* The most cells from the start of a row to the farthest neighbour of any cell in it. */
static uint32_t longest_reach(const mz_graph *graph)
{
    if (graph->directions)
        return 2 * graph->columns;
    uint32_t reach = 1;
    for (mz_cell cell = 0, first = 0; cell < graph->cell_count; cell++) {
        if (graph->places[cell].row != graph->places[first].row)
            first = cell;
        mz_cell farthest = cell;
        MZ_EACH_STEP (step, graph, cell)
            farthest = step.to > farthest ? step.to : farthest;
        reach = farthest - first + 1 > reach ? farthest - first + 1 : reach;
    }
    return reach;
}

static uint32_t row_length(const mz_graph *graph, mz_cell first)
{
    if (graph->directions)
        return graph->columns;
    mz_cell end = first + 1;
    while (end < graph->cell_count && graph->places[end].row == graph->places[first].row)
        end++;
    return end - first;
}

static void mark_row(mz_job *job, const mz_row *row, enum mz_role role)
{
    for (uint32_t index = 0; job->recording && index < row->count; index++)
        mz_mark(job, mz_row_cell(row, index), role);
}

const mz_row *mz_serve_next_row(mz_job *job)
{
    mz_work *work = mz_work_of(job);
    mz_row *row = &work->row;
    const mz_graph *graph = job->graph;
    if (work->request->plugin->descriptor.kind != MZ_GENERATOR)
        mz_work_fault(work, "only a generator may work by rows");
    mz_poll(job);
    mark_row(job, row, MZ_DONE);
    if (row->last)
        return NULL;
    if (row->count == 0)
        row->slots = mz_slots_for(longest_reach(graph));
    row->first += row->count;
    row->count = row_length(graph, row->first);
    mz_cell end = row->first + row->count;
    row->last = end == graph->cell_count;

    /* Were every ring begun at the same angle, a wall would run from the centre to the rim. */
    bool ring = row->count > 2 && mz_edge_between(graph, row->first, end - 1) != MZ_NONE;
    row->turn = ring ? mz_below(job, row->count) : 0;
    mz_survey_row(work);
    mark_row(job, row, MZ_ACTIVE);
    return row;
}
