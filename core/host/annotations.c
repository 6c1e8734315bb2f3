#include "annotations.h"

#include "core/grid/symmetry.h"
#include "view.h"

#include <string.h>

static void check_may_annotate(mz_work *work)
{
    if (work->plugin->kind == MZ_SOLVER)
        mz_work_fault(work, "a solver may give no data and no items");
    if (!work->maze)
        mz_work_fault(work, "a stream keeps no data and no items");
}

static void *take(mz_work *work, size_t count, size_t size)
{
    void *block = mz_take(&work->result->memory, count, size);
    mz_work_insist(work, block);
    return block;
}

void *mz_copy_values(mz_work *work, const void *values, size_t count, size_t size)
{
    void *block = take(work, count, size);
    return count > 0 ? memcpy(block, values, count * size) : block;
}

const char *mz_copy_text(mz_work *work, const char *text)
{
    return text ? mz_copy_values(work, text, strlen(text) + 1, 1) : NULL;
}

static uint32_t id_limit(const mz_graph *graph, bool by_edge)
{
    return by_edge ? graph->edge_limit : graph->cell_count;
}

static double *new_data(mz_job *job, const char *name, uint32_t kind)
{
    mz_work *work = mz_work_of(job);
    mz_result *result = work->result;
    bool by_edge = kind == MZ_EDGE_DATA;
    check_may_annotate(work);
    if (!name || !*name)
        mz_work_fault(work, "its data needs a name");
    for (size_t index = 0; index < result->data.count; index++) {
        const mz_new_data *data = &result->data.items[index];
        if (strcmp(data->name, name) != 0)
            continue;
        if (data->by_edge != by_edge)
            mz_work_fault(work, "it gave the data '%s' both by cell and by edge", name);
        return data->values;
    }
    mz_new_data data = {.name = mz_copy_text(work, name), .by_edge = by_edge};
    data.values = take(work, id_limit(job->graph, by_edge), sizeof *data.values);
    mz_work_insist(work, MZ_APPEND(work->context, &result->data, data));
    return data.values;
}

static void put(mz_job *job, mz_cell cell, mz_edge edge, bool on_edge, const mz_item *given,
                size_t size)
{
    mz_work *work = mz_work_of(job);
    check_may_annotate(work);
    mz_new_item put = {.cell = mz_real_cell(work, cell), .other = MZ_NONE, .on_edge = on_edge};
    if (on_edge || edge != MZ_NONE) {
        const mz_graph *graph = job->graph;
        bool exists = edge < graph->edge_limit && mz_edge_exists(graph, edge);
        if (!exists ||
            (mz_edge_cells(graph, edge).a != cell && mz_edge_cells(graph, edge).b != cell))
            mz_work_fault(work, "it put an item on edge %u, which does not leave cell %u", edge,
                          cell);
        mz_pair pair = mz_edge_cells(&work->maze->grid->graph, mz_real_edge(work, edge));
        bool forward = (work->view ? work->view->node_of[pair.a] : pair.a) == cell;
        put.cell = forward ? pair.a : pair.b;
        put.other = forward ? pair.b : pair.a;
    }
    memcpy(&put.item, given, size < sizeof put.item ? size : sizeof put.item);
    put.item.text = mz_copy_text(work, put.item.text);
    put.item.art = mz_copy_text(work, put.item.art);
    put.item.sign = mz_copy_text(work, put.item.sign);
    put.item.shape = mz_copy_text(work, put.item.shape);
    put.item.color = mz_copy_text(work, put.item.color);
    mz_work_insist(work, MZ_APPEND(work->context, &work->result->items, put));
}

void mz_serve_annotations(mz_host *host)
{
    host->new_data = new_data;
    host->put = put;
}

/* Cells that had become one all get its number, and the edges between them get 0. */
static double *by_real_id(mz_work *work, const mz_new_data *data)
{
    const mz_view *view = work->view;
    const mz_graph *real = &work->maze->grid->graph;
    double *values = take(work, id_limit(real, data->by_edge), sizeof *values);
    for (mz_edge edge = 0; data->by_edge && edge < view->graph.edge_limit; edge++) {
        MZ_EACH_IMAGE (image, work->maze->grid->symmetry.edges, view->real_edge[edge])
            values[image] = data->values[edge];
    }
    for (mz_cell cell = 0; !data->by_edge && cell < real->cell_count; cell++)
        values[cell] = data->values[view->node_of[cell]];
    return values;
}

void mz_commit_data(mz_work *work)
{
    for (size_t index = 0; index < work->result->data.count; index++) {
        mz_new_data *data = &work->result->data.items[index];
        for (uint32_t id = 0; id < id_limit(work->job.graph, data->by_edge); id++) {
            if (!isfinite(data->values[id]))
                mz_work_fault(work, "its data '%s' must hold only finite numbers", data->name);
        }
        if (work->view)
            data->values = by_real_id(work, data);
    }
}
