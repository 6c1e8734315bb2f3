/* Blobby division: grow two blobs from random cells until they fill a region, put a wall with one
 * door where they meet, and go on with each blob. */
#include "regions.h"

/* Leaves one blob's cells visited, and the other's not. */
static void grow_blobs(mz_job *job, regions *all, region area, bool *claimed)
{
    const mz_cell *cells = all->cells + area.first;
    uint32_t first = mz_below(job, area.count);
    uint32_t second = (first + 1 + mz_below(job, area.count - 1)) % area.count;
    for (uint32_t index = 0; index < area.count; index++)
        claimed[cells[index]] = index == first || index == second;
    mz_set_visited(job, cells[first], true);
    mz_set_visited(job, cells[second], false);

    mz_cell *growing = all->spare;
    uint32_t count = 0;
    growing[count++] = cells[first];
    growing[count++] = cells[second];
    while (count > 0) {
        mz_cell cell = mz_draw(job, growing, &count);
        bool blob = mz_visited(job, cell);
        mz_mark(job, cell, blob ? MZ_ACTIVE : MZ_FRONTIER);
        /* Cells outside the region are all still claimed from earlier rounds. */
        MZ_EACH_STEP (step, job->graph, cell) {
            if (!claimed[step.to]) {
                claimed[step.to] = true;
                mz_set_visited(job, step.to, blob);
                growing[count++] = step.to;
            }
        }
    }
}

static void carve(mz_job *job)
{
    regions all = new_regions(job);
    bool *claimed = mz_scratch(job, mz_cell_count(job), sizeof *claimed);
    for (region area; next_region(&all, &area);) {
        grow_blobs(job, &all, area, claimed);
        split_region(job, &all, area);
        mark_region(job, &all, area, MZ_DONE);
    }
}

MZ_PLUGIN(.name = "blobby", .kind = MZ_GENERATOR, .promise = MZ_PROMISE_PERFECT, .revision = 1,
          .summary = "Division along the ragged line where two growing blobs meet",
          .account = "Drop two blots of ink into an empty room and let them spread until it is "
                     "full. Build a wall where they meet, and leave a single door. Then do the "
                     "same in each half, and so on.",
          .look = "Districts within districts, as in division, but with no long straight walls.",
          .cost = "Each cell is inked once for every halving, so time grows a little faster than "
                  "the cells.",
          .run = carve);
