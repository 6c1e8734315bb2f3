#include "members.h"

#include "annotations.h"

_Noreturn static void not_a_rule(mz_job *job)
{
    mz_work_fault(mz_work_of(job), "it asked for a service that only a rule has");
}

static const void *copy_cells(mz_work *work, const mz_member *member)
{
    const mz_cell *cells = member->values;
    bool pairs = member->type == MZ_MEMBER_PAIRS;
    size_t count = (pairs ? 2 : 1) * (size_t)member->count;
    for (size_t index = 0; index < count; index++) {
        if (cells[index] >= work->job.graph->cell_count && (pairs || cells[index] != MZ_NONE))
            mz_work_fault(work, "its member '%s' names a cell that does not exist", member->name);
    }
    return mz_copy_values(work, cells, count, sizeof *cells);
}

static const void *copy_numbers(mz_work *work, const mz_member *member)
{
    const double *numbers = member->values;
    for (uint32_t index = 0; index < member->count; index++) {
        if (!isfinite(numbers[index]))
            mz_work_fault(work, "its member '%s' must hold only finite numbers", member->name);
    }
    return mz_copy_values(work, numbers, member->count, sizeof *numbers);
}

static const void *copy_texts(mz_work *work, const mz_member *member)
{
    const char **texts =
        (const char **)mz_copy_values(work, member->values, member->count, sizeof *texts);
    for (uint32_t index = 0; index < member->count; index++) {
        if (!texts[index])
            mz_work_fault(work, "its member '%s' lacks a text", member->name);
        texts[index] = mz_copy_text(work, texts[index]);
    }
    return (const void *)texts;
}

static void keep(mz_job *job, const char *name, uint32_t type, const void *values, uint32_t count)
{
    mz_work *work = mz_work_of(job);
    if (work->plugin->kind != MZ_RULE)
        not_a_rule(job);
    if (!name)
        mz_work_fault(work, "its member needs a name");
    mz_member member = {mz_copy_text(work, name), type, count, values};
    member.values = type == MZ_MEMBER_NUMBERS ? copy_numbers(work, &member)
                    : type == MZ_MEMBER_CELLS || type == MZ_MEMBER_PAIRS
                        ? copy_cells(work, &member)
                        : copy_texts(work, &member);
    mz_work_insist(work, MZ_APPEND(work->context, &work->result->members, member));
}

static void no_states(mz_job *job, uint32_t first, uint32_t second)
{
    (void)first, (void)second;
    not_a_rule(job);
}

static void *no_undoing(mz_job *job, size_t count, size_t size)
{
    (void)count, (void)size;
    not_a_rule(job);
}

static void no_cells(mz_job *job, uint32_t cells)
{
    (void)cells;
    not_a_rule(job);
}

static uint32_t no_loop(mz_job *job, const mz_step **loop)
{
    (void)loop;
    not_a_rule(job);
}

void mz_serve_rules(mz_host *host)
{
    host->keep = keep;
    host->carry = host->allow = no_states;
    host->undoable = no_undoing;
    host->offer_entrance = host->cap_size = no_cells;
    host->open_loop = no_loop;
}
