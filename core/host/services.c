#include "services.h"

#include "annotations.h"
#include "core/grid/symmetry.h"
#include "geometry.h"
#include "members.h"
#include "rows.h"
#include "view.h"

#include <mazefolio/sets.h>
#include <string.h>

/* ---- Events ---- */

static void record(mz_work *work, uint32_t type, uint32_t id, uint32_t role)
{
    mz_event event = {id, (uint8_t)type, (uint8_t)role};
    mz_work_insist(work, mz_recording_add(work->context, work->result->recording, event));
}

static void hear_event(mz_job *job, uint32_t type, uint32_t id, uint32_t role)
{
    mz_work *work = mz_work_of(job);
    const mz_view *view = work->view;
    mz_work_insist(work, !mz_interrupted(work->context));
    if (!job->recording)
        return;
    if (type == MZ_EVENT_OPEN || type == MZ_EVENT_CLOSE) {
        if (id >= job->graph->edge_limit || !mz_edge_exists(job->graph, id))
            mz_work_fault(work, "it named edge %u, which does not exist", id);
        const mz_edge *images = view ? work->maze->grid->symmetry.edges : NULL;
        MZ_EACH_IMAGE (edge, images, mz_real_edge(work, id))
            record(work, type, edge, 0);
    } else if (type == MZ_EVENT_BEGIN) {
        mz_recording_restart(work->result->recording);
    } else if (type == MZ_EVENT_MARK && role <= MZ_CURSOR) {
        for (mz_cell cell = mz_real_cell(work, id); cell != MZ_NONE;
             cell = view && role != MZ_CURSOR ? view->next_cell[cell] : MZ_NONE)
            record(work, type, cell, role);
    }
}

/* ---- Options and data ---- */

static uint32_t find_option(mz_work *work, const char *name)
{
    const mz_plugin *plugin = work->request->plugin;
    for (uint32_t index = 0; index < plugin->option_count; index++) {
        if (strcmp(plugin->options[index].name, name) == 0)
            return index;
    }
    mz_work_fault(work, "it read the option '%s', which its descriptor does not list", name);
}

static double option_number(mz_job *job, const char *name)
{
    const mz_request *request = mz_work_of(job)->request;
    uint32_t index = find_option(mz_work_of(job), name);
    return request->values ? request->values[index].number
                           : request->plugin->options[index].initial;
}

static const char *option_text(mz_job *job, const char *name)
{
    mz_work *work = mz_work_of(job);
    uint32_t index = find_option(work, name);
    const mz_option *option = &work->request->plugin->options[index];
    if (option->type == MZ_OPTION_CHOICE)
        return option->choices[(size_t)option_number(job, name)];
    if (option->type != MZ_OPTION_TEXT)
        mz_work_fault(work, "it read the option '%s' as a text, which it is not", name);
    return work->request->values ? work->request->values[index].text : option->initial_text;
}

static uint32_t data_kind(mz_job *job, const char *name)
{
    const mz_request *request = mz_work_of(job)->request;
    for (uint32_t index = 0; index < request->data_count; index++) {
        if (strcmp(request->data[index].name, name) == 0)
            return request->data[index].by_edge ? MZ_EDGE_DATA : MZ_CELL_DATA;
    }
    return MZ_NO_DATA;
}

static const double *find_data(mz_job *job, const char *name, bool by_edge)
{
    mz_work *work = mz_work_of(job);
    for (uint32_t index = 0; index < work->request->data_count; index++) {
        mz_data *data = &work->request->data[index];
        if (strcmp(data->name, name) != 0)
            continue;
        data->read = true;
        if (data->fault)
            mz_work_fault(work, "the data '%s' %s", name, data->fault);
        if (data->by_edge != by_edge)
            mz_work_fault(work, "the data '%s' must be %s", name,
                          by_edge ? "a list of { cell, cell, number }" : "a number for each cell");
        if (!work->view)
            return data->values;
        const uint32_t *real = by_edge ? work->view->real_edge : work->view->first_cell;
        uint32_t count = by_edge ? job->graph->edge_limit : job->graph->cell_count;
        double *values = mz_scratch(job, count, sizeof *values);
        for (uint32_t id = 0; id < count; id++)
            values[id] = data->values[real[id]];
        return values;
    }
    return NULL;
}

static const double *cell_data(mz_job *job, const char *name)
{
    return find_data(job, name, false);
}

static const double *edge_data(mz_job *job, const char *name)
{
    return find_data(job, name, true);
}

/* ---- Passages, ends and routes ---- */

/* Kruskal's algorithm over the edges that are still closed. */
static void join(mz_job *job)
{
    mz_work *work = mz_work_of(job);
    const mz_graph *graph = job->graph;
    /* A stream may not need it. Whatever promises a perfect maze has no loop, so its count shows
     * that it is whole. */
    if (!work->maze || (work->plugin->promise == MZ_PROMISE_PERFECT &&
                        mz_count_bits(job->open, graph->edge_limit) + 1 == graph->cell_count))
        return;

    mz_sets sets = mz_new_sets(job, graph->cell_count);
    MZ_EACH_EDGE (edge, graph) {
        mz_pair cells = mz_edge_cells(graph, edge);
        if (mz_is_open(job, edge))
            mz_unite(sets, cells.a, cells.b);
        mz_poll(job);
    }

    mz_edge *bridges = mz_scratch(job, graph->edge_count, sizeof *bridges);
    uint32_t count = 0;
    MZ_EACH_EDGE (edge, graph) {
        mz_pair cells = mz_edge_cells(graph, edge);
        if (mz_find(sets, cells.a) != mz_find(sets, cells.b))
            bridges[count++] = edge;
        mz_poll(job);
    }

    mz_shuffle(job, bridges, count);
    for (uint32_t index = 0; index < count; index++) {
        mz_pair cells = mz_edge_cells(graph, bridges[index]);
        if (mz_unite(sets, cells.a, cells.b)) {
            mz_open(job, bridges[index]);
            work->result->joined++;
        }
        mz_poll(job);
    }
}

static void move_ends(mz_job *job, mz_cell start, mz_cell goal)
{
    mz_work *work = mz_work_of(job);
    if (work->plugin->kind == MZ_SOLVER)
        mz_work_fault(work, "a solver may not move the ends");
    work->moved_start = mz_real_cell(work, start);
    work->moved_goal = mz_real_cell(work, goal);
    job->start = start;
    job->goal = goal;
    work->result->own_ends = true;
}

static bool has_passage(const mz_job *job, mz_cell from, mz_cell to)
{
    MZ_EACH_PASSAGE (step, job, from) {
        if (step.to == to)
            return true;
    }
    return false;
}

static void found_route(mz_job *job, const mz_cell *cells, uint32_t length)
{
    mz_work *work = mz_work_of(job);
    mz_route *route = &work->result->route;
    if (work->plugin->kind != MZ_SOLVER || route->cells)
        mz_work_fault(work, "only a solver may give a route, and only once");
    if (length == 0 || cells[0] != job->start || cells[length - 1] != job->goal)
        mz_work_fault(work, "its route does not lead from the start to the goal");
    uint64_t *seen = mz_scratch_bits(job, job->graph->cell_count);
    for (uint32_t index = 0; index < length; index++) {
        if (index > 0 && !has_passage(job, cells[index - 1], cells[index]))
            mz_work_fault(work, "its route passes through a wall");
        if (mz_bit(seen, cells[index]))
            mz_work_fault(work, "its route enters a cell twice");
        mz_set_bit(seen, cells[index]);
        mz_mark(job, cells[index], MZ_ROUTE);
    }
    route->cells = mz_duplicate(work->context, cells, length, sizeof *cells);
    mz_work_insist(work, route->cells);
    route->length = length;
}

static void list_ways(mz_work *work)
{
    for (unsigned set = 0; set < 256; set++) {
        for (unsigned left = set; left; left &= left - 1)
            work->ways[set][work->way_counts[set]++] =
                work->job.graph->offsets[__builtin_ctz(left)];
    }
    work->job.way_counts = work->way_counts;
    work->job.ways = (const mz_step(*)[8])work->ways;
}

void mz_equip(mz_work *work)
{
    mz_host *host = &work->host;
    host->event = hear_event;
    host->number = option_number;
    host->text = option_text;
    host->cell_data = cell_data;
    host->edge_data = edge_data;
    host->data_kind = data_kind;
    host->join = join;
    host->move_ends = move_ends;
    host->found_route = found_route;
    host->next_row = mz_serve_next_row;
    host->carve_row = mz_serve_carve_row;
    mz_serve_geometry(host);
    mz_serve_annotations(host);
    mz_serve_rules(host);

    /* Plugins test one flag at each event: outside a recording it is the interrupt itself. */
    static const atomic_int never = 0, always = 1;
    const atomic_int *interrupt = work->context->interrupt;
    mz_job *job = &work->job;
    job->recording = work->result->recording != NULL;
    job->attention = job->recording ? &always : interrupt ? interrupt : &never;
    job->random.state = work->request->seed;

    size_t margin = job->graph->directions ? (size_t)job->graph->columns + 1 : 0;
    bool *flags = mz_scratch(job, job->graph->cell_count + 2 * margin, sizeof *flags);
    job->visited = flags + margin;
    if (job->graph->directions)
        list_ways(work);
}
