#include "rules.h"

#include "core/base/limits.h"
#include "core/host/run.h"

#include <string.h>

/* The request is first, so that a job leads to the rest. */
typedef struct game {
    mz_request request;
    mz_referee referee;
    mz_proof *proof;
    bool may_shrink;
} game;

static mz_referee *referee_of(mz_job *job)
{
    return &((game *)mz_work_of(job)->request)->referee;
}

static mz_referee *setting_up(mz_job *job, const char *deed)
{
    if (referee_of(job)->set_up)
        mz_work_fault(mz_work_of(job), "it may %s only in its function `run`", deed);
    return referee_of(job);
}

static void carry(mz_job *job, uint32_t count, uint32_t wanted)
{
    mz_work *work = mz_work_of(job);
    mz_states *states = &setting_up(job, "say what is carried")->states;
    if (count == 0 || (wanted != MZ_NONE && wanted >= count))
        mz_work_fault(work, "what it wants at the goal must be below its count of %u", count);
    if ((uint64_t)count * job->graph->cell_count > MZ_MAX_STATES) {
        mz_fail(work->context,
                "at most 1,000,000 states, and has %u for each of %u cells; use at most %u cells, "
                "or options that leave a solver less to remember",
                count, job->graph->cell_count, MZ_MAX_STATES / count);
        mz_refuse(job, work->context->message);
    }
    states->carried_limit = count;
    states->wanted = wanted;
}

static void cap_size(mz_job *job, uint32_t cells)
{
    setting_up(job, "cap the size");
    ((const game *)mz_work_of(job)->request)->proof->size_cap = cells;
}

static void add_block(mz_job *job, void *memory, size_t bytes)
{
    mz_undoable_block **last = &referee_of(job)->blocks;
    while (*last)
        last = &(*last)->next;
    *last = mz_scratch(job, 1, sizeof **last);
    **last = (mz_undoable_block){memory, mz_scratch(job, bytes, 1), bytes, NULL};
}

static void *undoable(mz_job *job, size_t count, size_t size)
{
    setting_up(job, "take undoable memory");
    void *memory = mz_scratch(job, count, size);
    add_block(job, memory, count * size);
    return memory;
}

static void offer_entrance(mz_job *job, mz_cell cell)
{
    mz_work *work = mz_work_of(job);
    mz_referee *referee = setting_up(job, "offer an entrance");
    if (work->entrance_count == MZ_MAX_ENTRANCES)
        mz_work_fault(work, "it offered more than %d entrances", MZ_MAX_ENTRANCES);
    if (!mz_on_border(job, cell))
        mz_work_fault(work, "an entrance must lie on the outer border");
    work->entrances[work->entrance_count++] = cell;
    mz_grow_forest(&referee->loops, true);
}

static void allow(mz_job *job, mz_cell to, uint32_t carried)
{
    mz_states_allow(&referee_of(job)->states, to, carried);
}

static uint32_t open_loop(mz_job *job, const mz_step **loop)
{
    mz_loops *loops = &referee_of(job)->loops;
    *loop = loops->loop;
    return mz_loops_add(loops);
}

static void refuse_to_move_ends(mz_job *job, mz_cell start, mz_cell goal)
{
    (void)start, (void)goal;
    setting_up(job, "move the ends");
}

static void check_maze(mz_work *work)
{
    const mz_grid *grid = work->maze->grid;
    mz_job *job = &work->job;
    if (grid->corner_limit == 0)
        mz_refuse(job, "cells with shapes, which a bare graph lacks");
    if (!mz_grid_is_flat(grid) || grid->surface || grid->symmetry.order > 0 || work->maze->pinned)
        mz_refuse(job, "a flat grid, with no floors, weave, seams, symmetry or set passages");
    if (grid->graph.cell_count > MZ_MAX_RULE_CELLS) {
        mz_fail(work->context, "a maze of at most 10,000 cells, and this one has %u",
                grid->graph.cell_count);
        mz_refuse(job, work->context->message);
    }
    if (job->start == job->goal)
        mz_refuse(job, "more than one cell");
}

static void prepare(mz_work *work, game *own)
{
    mz_job *job = &work->job;
    mz_referee *referee = &own->referee;
    check_maze(work);
    mz_poll(job);
    if (work->plugin->traits & MZ_OPEN_BOARD) {
        MZ_EACH_EDGE (edge, job->graph)
            mz_open(job, edge);
    } else {
        own->proof->loops_closed = mz_close_loops(job);
    }
    mz_loops_open(&referee->loops, work);
    if (referee->loops.distance[job->goal] == MZ_NONE)
        mz_refuse(job, "a maze with a route from the start to the goal");
    referee->states = (mz_states){.work = work, .carried_limit = 1, .wanted = MZ_NONE};
    add_block(job, job->open, mz_bit_words(job->graph->edge_limit) * sizeof *job->open);
    work->host.carry = carry;
    work->host.cap_size = cap_size;
    work->host.undoable = undoable;
    work->host.offer_entrance = offer_entrance;
    work->host.allow = allow;
    work->host.open_loop = open_loop;
}

static void check_ends(mz_work *work)
{
    bool offered = work->entrance_count == 0;
    for (uint32_t at = 0; at < work->entrance_count; at++)
        offered |= work->entrances[at] == work->job.start;
    if (!offered)
        mz_work_fault(work, "the start must be among the entrances that it offers");
    if (work->job.start == work->job.goal)
        mz_work_fault(work, "it moved the start and the goal to one cell");
}

/* The proof would not hold if the passages changed after it. */
static void show(mz_work *work, const mz_undoable_block *passages)
{
    memcpy(passages->saved, passages->memory, passages->bytes);
    if (work->plugin->show)
        work->plugin->show(&work->job);
    if (memcmp(passages->saved, passages->memory, passages->bytes) != 0)
        mz_work_fault(work, "it changed a passage in its function `show`");
}

static void play(mz_job *job)
{
    mz_work *work = mz_work_of(job);
    game *own = (game *)work->request;
    mz_referee *referee = &own->referee;
    prepare(work, own);
    work->plugin->run(job);
    referee->set_up = true;
    work->host.move_ends = refuse_to_move_ends;
    check_ends(work);
    /* A size that is chosen for so many cells may have a row more. */
    uint64_t cap = own->proof->size_cap;
    if (own->may_shrink && cap > 0 && job->graph->cell_count > cap + cap / 3) {
        own->proof->objection = MZ_OVERSIZED;
        return;
    }
    mz_refine(referee);

    const mz_judgement *judged = &referee->best;
    own->proof->objection = judged->objection;
    own->proof->forward = judged->forward;
    own->proof->backward = judged->backward;
    own->proof->steps = referee->states.spent_steps;
    if (judged->objection != MZ_SOUND)
        return;
    mz_route *route = &work->result->route;
    route->cells =
        mz_duplicate(work->context, judged->answer, judged->verdict.length, sizeof(mz_cell));
    mz_work_insist(work, route->cells);
    route->length = judged->verdict.length;
    show(work, referee->blocks);
}

bool mz_run_rule(mz_context *context, const mz_request *request, mz_rule_aim aim,
                 const mz_maze *maze, mz_result *result, mz_proof *proof)
{
    game own = {*request, {.effort = aim.effort}, proof, aim.may_shrink};
    own.request.play = play;
    *proof = (mz_proof){0};
    return mz_run(context, &own.request, maze, result);
}
