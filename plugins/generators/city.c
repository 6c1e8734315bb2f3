/* City: give every cell a weight, and from the start keep adding the lightest neighbouring cell
 * that touches exactly one street. Cells that are never added stay solid, as city blocks. */
#include "weights.h"

/* The step to the only street that a cell touches, or MZ_NO_STEP if it touches several. */
static mz_step only_street(const mz_job *job, mz_cell cell)
{
    mz_step found = MZ_NO_STEP;
    MZ_EACH_STEP (step, job->graph, cell) {
        if (!mz_visited(job, step.to))
            continue;
        if (found.to != MZ_NONE && found.to != step.to)
            return MZ_NO_STEP;
        found = step;
    }
    return found;
}

/* The nearest street to the goal, one on the border if the goal is there and any such exists. */
static mz_cell street_near_goal(mz_job *job)
{
    bool border = mz_on_border(job, job->goal);
    mz_cell *queue = mz_scratch(job, mz_cell_count(job), sizeof *queue), nearest = job->start;
    uint64_t *queued = mz_scratch_bits(job, mz_cell_count(job));
    uint32_t count = 0;
    queue[count++] = job->goal;
    mz_set_bit(queued, job->goal);
    for (uint32_t index = 0; index < count; index++) {
        mz_cell cell = queue[index];
        if (mz_visited(job, cell) && cell != job->start) {
            if (!border || mz_on_border(job, cell))
                return cell;
            nearest = nearest == job->start ? cell : nearest;
        }
        MZ_EACH_STEP (step, job->graph, cell) {
            if (!mz_bit(queued, step.to)) {
                mz_set_bit(queued, step.to);
                queue[count++] = step.to;
            }
        }
        mz_poll(job);
    }
    return nearest;
}

static void carve(mz_job *job)
{
    weights weight = new_weights(job, mz_cell_data(job, "weights"), mz_cell_count(job));
    uint64_t *met = mz_scratch_bits(job, mz_cell_count(job));
    mz_heap frontier = {0};
    mz_set_bit(met, job->start);
    mz_heap_push(job, &frontier, weight_key(weight, job->start));

    while (frontier.count > 0) {
        mz_cell cell = (mz_cell)mz_heap_pop(&frontier);
        if (cell != job->start) {
            mz_step way_in = only_street(job, cell);
            if (way_in.to == MZ_NONE) {
                mz_mark(job, cell, MZ_REJECTED);
                continue;
            }
            mz_open(job, way_in.edge);
        }
        mz_visit(job, cell);
        mz_mark(job, cell, MZ_DONE);
        MZ_EACH_STEP (step, job->graph, cell) {
            if (!mz_bit(met, step.to)) {
                mz_set_bit(met, step.to);
                mz_heap_push(job, &frontier, weight_key(weight, step.to));
                mz_mark(job, step.to, MZ_FRONTIER);
            }
        }
    }
    mz_move_ends(job, job->start, street_near_goal(job));
}

MZ_PLUGIN(.name = "city", .kind = MZ_GENERATOR, .promise = MZ_PROMISE_TREE,
          .needs = MZ_NEEDS_NO_PINS, .revision = 1,
          .summary = "Streets grow over the cheapest land, and leave solid blocks between them",
          .account = "Every plot of land has a price. From the start, the town keeps paving the "
                     "cheapest plot that touches exactly one street. A plot that comes to touch "
                     "two is never paved, and becomes a block of houses. A script may set the "
                     "prices as the data `weights`.",
          .look = "Branching streets one cell wide, with two fifths of the cells left solid.",
          .cost = "Time grows a little faster than the cells.", .run = carve);
