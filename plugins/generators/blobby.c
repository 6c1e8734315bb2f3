/* Blobby division: grow two blobs from random cells until they fill a region, put a wall with one
 * door where they meet, and go on with each blob. */
#include "regions.h"

/* For the animation only: closes every edge from a blob to the cells with the other's label. */
static void show_wall(mz_job *job, const regions *all, region blob, uint32_t other)
{
    for (uint32_t index = blob.first; index < blob.first + blob.count; index++) {
        MZ_EACH_STEP (step, job->graph, all->cells[index]) {
            if (all->owner[step.to] == other) {
                mz_mark(job, all->cells[index], MZ_CURSOR);
                mz_close(job, step.edge);
            }
        }
    }
}

/* The blobs take the labels `label` and `label + 1`, and the cells that neither has reached keep
 * the region's. One is listed from the region's start and the other from its end. A blob is
 * connected by the way it grows, so nothing needs searching afterwards. */
static void split_by_blobs(mz_job *job, regions *all, region area, uint32_t label)
{
    mz_cell *cells = all->cells + area.first, *growing = all->spare;
    uint32_t *owner = all->owner, unreached = owner[cells[0]];
    uint32_t first = mz_below(job, area.count), second = mz_below(job, area.count - 1);
    growing[0] = cells[first];
    growing[1] = cells[second + (second >= first)];
    owner[growing[0]] = label;
    owner[growing[1]] = label + 1;

    uint32_t front = 0, back = area.count, walls = 0;
    mz_edge door = MZ_NONE;
    for (uint32_t count = 2; count > 0;) {
        mz_cell cell = mz_draw(job, growing, &count);
        uint32_t blob = owner[cell];
        mz_mark(job, cell, blob == label ? MZ_ACTIVE : MZ_FRONTIER);
        cells[front] = cells[back - 1] = cell;
        front += blob == label;
        back -= blob != label;
        MZ_EACH_STEP (step, job->graph, cell) {
            uint32_t met = owner[step.to];
            owner[step.to] = mz_either(met == unreached, blob, met);
            growing[count] = step.to;
            count += met == unreached;
            /* The first blob meets each edge of the wall once, and each is as likely the door. */
            if (met == blob + 1 && mz_below(job, ++walls) == 0)
                door = step.edge;
        }
    }
    region near = {area.first, front}, far = {area.first + front, area.count - front};
    if (mz_watched(job))
        show_wall(job, all, near, label + 1);
    mz_open(job, door);
    push_region(job, all, far);
    push_region(job, all, near);
}

static void carve(mz_job *job)
{
    regions all = new_regions(job);
    uint32_t label = 1;
    for (region area; next_region(&all, &area); label += 2) {
        split_by_blobs(job, &all, area, label);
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
