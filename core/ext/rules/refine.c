#include "refine.h"

#include <math.h>
#include <string.h>

/* Budgets count changes, and steps among the states. A stage of the climb ends after so many
 * changes with less gain than a flaw weighs. */
enum { PATIENCE = 1200, PATIENCE_A_CELL = 4, FLAW = 100 };
#define STAGE_STEPS UINT64_C(300000000)

#define NO_ANSWER_FAULTS 1000000

/* Every sound puzzle scores less. */
#define UNSOUND (UINT64_C(1) << 31)

/* In ten-thousandths of the effort that is wanted. The easier end counts, so both must rise to
 * that, and a gain at either is a gain. */
static uint64_t miss_of(const mz_referee *referee, const mz_judgement *judged)
{
    int64_t least = referee->effort.least, forward = (int64_t)judged->forward.effort;
    int64_t backward = (int64_t)judged->backward.effort;
    int64_t gap =
        (forward < least ? least - forward : 0) + (backward < least ? least - backward : 0);
    if (gap == 0)
        gap = (forward < backward ? forward : backward) - referee->effort.most;
    else /* a branch that is still too short to count is a beginning */
        gap += (int64_t)MZ_STEP_COST * referee->states.limit / (judged->strays + 64);
    return gap > 0 ? (uint64_t)(1 + gap * 10000 / (least + 1)) : 0;
}

static uint32_t shortfall(uint32_t have, uint32_t want)
{
    return have < want ? want - have : 0;
}

/* Among walls the rule should send the solver well out of the way, and the effort should not come
 * from one huge trap beside a short route, or from one long corridor. */
static uint32_t common_flaws(const mz_referee *referee, uint32_t plain_steps)
{
    const mz_solver *solver = &referee->solver;
    const mz_work *work = referee->states.work;
    if (work->plugin->traits & MZ_OPEN_BOARD)
        return 0;
    int64_t effort = referee->effort.least / MZ_STEP_COST;
    uint32_t root = (uint32_t)sqrt((double)effort);
    uint32_t third = work->job.graph->cell_count / 3;
    uint32_t steps = 3 * root / 2 < third ? 3 * root / 2 : third;
    if (work->entrance_count < 2 && steps < plain_steps + plain_steps / 4)
        steps = plain_steps + plain_steps / 4;
    return 30 * shortfall(solver->steps, steps) / (steps + 1) +
           2 * shortfall(solver->metrics.decisions, root / 6);
}

/* A leap across a corner is shorter than the walk, so length alone may not show a detour. */
static bool turns_back(const mz_referee *referee, const mz_verdict *verdict)
{
    const uint32_t *distance = referee->loops.distance;
    for (uint32_t index = 1; index < verdict->length; index++) {
        if (distance[verdict->answer[index]] <= distance[verdict->answer[index - 1]])
            return true;
    }
    return false;
}

static void judge(mz_referee *referee, mz_judgement *judged)
{
    mz_solver *solver = &referee->solver;
    mz_work *work = referee->states.work;
    mz_verdict *verdict = &judged->verdict;
    *verdict = (mz_verdict){.answer = judged->answer, .fork = judged->fork, .depth = judged->depth};
    judged->forward = judged->backward = (mz_route_metrics){0};
    if (!mz_find_answer(solver)) {
        memset(judged->fork, 0xff, work->job.graph->cell_count * sizeof *judged->fork);
        verdict->faults = NO_ANSWER_FAULTS;
        judged->objection = MZ_NO_ANSWER;
        return;
    }

    solver->fork = judged->fork;
    solver->depth = judged->depth;
    mz_walk_forward(solver);
    judged->forward = solver->metrics;
    for (; verdict->length < solver->length; verdict->length++)
        judged->answer[verdict->length] = referee->states.list[solver->path[verdict->length]].cell;
    if (work->plugin->review)
        work->plugin->review(&work->job, verdict);

    uint32_t plain_steps = referee->loops.distance[work->job.goal];
    bool idle =
        work->entrance_count < 2 && solver->steps <= plain_steps && !turns_back(referee, verdict);
    judged->objection = solver->rivals > 0    ? MZ_SEVERAL_ANSWERS
                        : verdict->faults > 0 ? MZ_RULE_OBJECTS
                        : idle                ? MZ_RULE_IS_IDLE
                                              : MZ_SOUND;
    verdict->faults += 2 * solver->rivals + idle;
    verdict->flaws += common_flaws(referee, plain_steps);
    if (judged->objection == MZ_SOUND) {
        judged->strays = solver->found;
        mz_walk_backward(solver);
        judged->strays += solver->found;
        judged->backward = solver->metrics;
    }
}

/* The less the better. Faults come before all else. In the first stage a flaw weighs as much as a
 * miss of 1%; in the second the miss comes first. */
static uint64_t score_of(const mz_referee *referee, const mz_judgement *judged, int stage)
{
    uint64_t flaws = judged->verdict.flaws < 9999 ? judged->verdict.flaws : 9999;
    if (judged->objection != MZ_SOUND)
        return ((uint64_t)judged->verdict.faults + 1) * UNSOUND + flaws;
    uint64_t miss = miss_of(referee, judged);
    miss = miss < 200000 ? miss : 200000 + (miss - 200000) / 1000;
    return stage == 0 ? miss + FLAW * flaws : miss * 1000 + (flaws < 999 ? flaws : 999);
}

static void copy_blocks(const mz_referee *referee, bool undo)
{
    for (const mz_undoable_block *block = referee->blocks; block; block = block->next)
        memcpy(undo ? block->memory : block->saved, undo ? block->saved : block->memory,
               block->bytes);
}

/* Has the rule make a change, and judges it unless it spoils the maze itself. */
static bool try_change(mz_referee *referee, uint32_t reached)
{
    mz_work *work = referee->states.work;
    mz_poll(&work->job);
    copy_blocks(referee, false);
    referee->states.spent_steps += work->job.graph->cell_count;
    if (!work->plugin->change(&work->job, &referee->best.verdict) ||
        mz_bares_corner(&referee->loops, referee->blocks->saved))
        return false;
    mz_grow_forest(&referee->loops, false);
    if (referee->loops.reached < reached)
        return false;
    judge(referee, &referee->trial);
    return true;
}

static void climb(mz_referee *referee, int stage, uint32_t reached)
{
    mz_work *work = referee->states.work;
    uint32_t patience = PATIENCE + PATIENCE_A_CELL * work->job.graph->cell_count;
    uint64_t last_step = referee->states.spent_steps + STAGE_STEPS;
    uint64_t score = score_of(referee, &referee->best, stage);
    uint64_t enough = referee->effort.least == 0 ? UNSOUND - 1 : stage == 0 ? 0 : 999;
    uint64_t last_gain = score, gain = stage == 0 ? FLAW : 1000 * FLAW;
    for (uint32_t idle = 0; score > enough && idle < patience; idle++) {
        if (referee->states.spent_steps > last_step)
            return;
        /* There is less reason to wait for the last flaws to go. */
        idle += referee->best.objection == MZ_SOUND && miss_of(referee, &referee->best) < 2 * FLAW
                    ? 2
                    : 0;
        uint64_t tried =
            try_change(referee, reached) ? score_of(referee, &referee->trial, stage) : UINT64_MAX;
        if (tried > score) {
            copy_blocks(referee, true);
            if (work->request->undo)
                work->request->undo(&work->job);
            continue;
        }
        mz_judgement outdone = referee->best;
        referee->best = referee->trial;
        referee->trial = outdone;
        score = tried;
        if (score + gain <= last_gain) {
            last_gain = score;
            idle = 0;
        }
    }
}

static void open_judgement(mz_referee *referee, mz_judgement *judged)
{
    mz_job *job = &referee->states.work->job;
    judged->answer = mz_scratch(job, referee->states.limit, sizeof *judged->answer);
    judged->fork = mz_scratch(job, job->graph->cell_count, sizeof *judged->fork);
    judged->depth = mz_scratch(job, job->graph->cell_count, sizeof *judged->depth);
}

void mz_refine(mz_referee *referee)
{
    mz_states_open(&referee->states);
    mz_solver_open(&referee->solver, &referee->states);
    open_judgement(referee, &referee->best);
    open_judgement(referee, &referee->trial);
    mz_grow_forest(&referee->loops, true);
    judge(referee, &referee->best);
    if (!referee->states.work->plugin->change)
        return;

    uint32_t reached = referee->loops.reached;
    climb(referee, 0, reached);
    if (referee->best.objection == MZ_SOUND)
        climb(referee, 1, reached);

    /* The proof is of the puzzle as it stands, and does not trust that all was rightly undone. */
    mz_grow_forest(&referee->loops, false);
    judge(referee, &referee->best);
}
