/* Calling a plugin, and serving it memory, options, data, events and a way out. */
#include "work.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const atomic_int never = 0, always = 1;

static const char *name_of(const mz_work *work)
{
    return work->request->plugin->descriptor.name;
}

void mz_work_leave(mz_work *work)
{
    longjmp(work->exit, 1);
}

void mz_work_fault(mz_work *work, const char *format, ...)
{
    char reason[sizeof work->context->message];
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(reason, sizeof reason, format, arguments);
    va_end(arguments);
    mz_fail(work->context, "%s: %s", name_of(work), reason);
    mz_work_leave(work);
}

void mz_work_check_cell(mz_work *work, mz_cell cell)
{
    if (cell >= work->job.graph->cell_count)
        mz_work_fault(work, "it named cell %u, which does not exist", cell);
}

static void give_up(mz_job *job, const char *reason)
{
    mz_work_fault(mz_work_of(job), "%s", reason);
}

static void refuse(mz_job *job, const char *need)
{
    mz_work *work = mz_work_of(job);
    work->result->refused = true;
    mz_fail(work->context, "%s needs %s", name_of(work), need);
    mz_work_leave(work);
}

static void *allocate(mz_job *job, size_t count, size_t size)
{
    mz_work *work = mz_work_of(job);
    if (!mz_reserve(work->context, (void *)&work->blocks, &work->block_capacity,
                    work->block_count + 1, sizeof *work->blocks))
        mz_work_leave(work);
    void *block = mz_allocate(work->context, count, size);
    if (!block)
        mz_work_leave(work);
    return work->blocks[work->block_count++] = block;
}

static void *resize(mz_job *job, void *items, size_t count, size_t size)
{
    mz_work *work = mz_work_of(job);
    if (!items)
        return allocate(job, count, size);
    for (size_t index = work->block_count; index-- > 0;) {
        if (work->blocks[index] != items)
            continue;
        size_t capacity = 0;
        if (!mz_reserve(work->context, (void *)&work->blocks[index], &capacity, count, size))
            mz_work_leave(work);
        return work->blocks[index];
    }
    mz_work_fault(work, "it resized memory that is not scratch");
}

static void record(mz_work *work, uint32_t type, uint32_t id, uint32_t role)
{
    mz_event event = {id, (uint8_t)type, (uint8_t)role};
    if (!mz_recording_add(work->context, work->result->recording, event))
        mz_work_leave(work);
}

static void hear_event(mz_job *job, uint32_t type, uint32_t id, uint32_t role)
{
    mz_work *work = mz_work_of(job);
    const mz_view *view = work->view;
    if (mz_interrupted(work->context))
        mz_work_leave(work);
    if (!job->recording)
        return;
    if (type == MZ_EVENT_OPEN || type == MZ_EVENT_CLOSE) {
        if (id >= job->graph->edge_limit || !mz_edge_exists(job->graph, id))
            mz_work_fault(work, "it named edge %u, which does not exist", id);
        record(work, type, view ? view->real_edge[id] : id, 0);
    } else if (type == MZ_EVENT_BEGIN) {
        mz_recording_restart(work->result->recording);
    } else if (type == MZ_EVENT_MARK && role <= MZ_CURSOR) {
        mz_work_check_cell(work, id);
        for (mz_cell cell = mz_work_real_cell(work, id); cell != MZ_NONE;
             cell = view && role != MZ_CURSOR ? view->next_cell[cell] : MZ_NONE)
            record(work, type, cell, role);
    }
}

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
        double *values = allocate(job, count, sizeof *values);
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

static void move_ends(mz_job *job, mz_cell start, mz_cell goal)
{
    mz_work *work = mz_work_of(job);
    if (work->request->plugin->descriptor.kind == MZ_SOLVER)
        mz_work_fault(work, "a solver may not move the ends");
    mz_work_check_cell(work, start);
    mz_work_check_cell(work, goal);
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
    if (work->request->plugin->descriptor.kind != MZ_SOLVER || route->cells)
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
    if (!route->cells)
        mz_work_leave(work);
    route->length = length;
}

mz_work *mz_work_new(mz_context *context, const mz_request *request, mz_result *result)
{
    mz_work *work = mz_allocate(context, 1, sizeof *work);
    if (!work)
        return NULL;
    work->context = context;
    work->request = request;
    work->result = result;
    work->host = (mz_host){
        .abi = MZ_ABI,
        .allocate = allocate,
        .resize = resize,
        .give_up = give_up,
        .refuse = refuse,
        .event = hear_event,
        .number = option_number,
        .text = option_text,
        .cell_data = cell_data,
        .edge_data = edge_data,
        .position = mz_serve_position,
        .clockwise = mz_serve_clockwise,
        .on_border = mz_serve_on_border,
        .join = mz_serve_join,
        .move_ends = move_ends,
        .found_route = found_route,
        .next_row = mz_serve_next_row,
        .carve_row = mz_serve_carve_row,
    };
    work->job.host = &work->host;
    work->job.random.state = request->seed;
    return work;
}

void mz_work_free(mz_work *work)
{
    if (!work)
        return;
    for (size_t index = 0; index < work->block_count; index++)
        free(work->blocks[index]);
    free((void *)work->blocks);
    mz_view_free(work->view);
    free(work);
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

static void equip(mz_work *work)
{
    mz_job *job = &work->job;
    job->recording = work->result->recording != NULL;
    /* Plugins test one flag at each event: outside a recording it is the interrupt itself. */
    job->attention = work->context->interrupt ? work->context->interrupt : &never;
    if (job->recording)
        job->attention = &always;

    size_t margin = job->graph->directions ? (size_t)job->graph->columns + 1 : 0;
    job->visited =
        (bool *)allocate(job, job->graph->cell_count + 2 * margin, sizeof(bool)) + margin;
    if (job->graph->directions)
        list_ways(work);
}

bool mz_work_call(mz_work *work)
{
    if (setjmp(work->exit))
        return false;
    equip(work);
    work->request->plugin->descriptor.run(&work->job);
    return true;
}
