/* Sparsify: fill in the tip of every dead end, then the new tips, and so on.
 *
 * The ends and pinned passages are never filled, so neither is any route. The whole order of
 * filling is found first, so that the share is one of all that could be filled. */
#include "streets.h"

/* The one passage that is left to a tip, or MZ_NO_STEP. Filled cells count as visited. */
static mz_step way_back(const mz_job *job, mz_cell tip)
{
    MZ_EACH_PASSAGE (step, job, tip) {
        if (!mz_visited(job, step.to) && !mz_is_pinned(job, step.edge))
            return step;
    }
    return MZ_NO_STEP;
}

static void sparsify(mz_job *job)
{
    uint32_t *links = mz_scratch(job, mz_cell_count(job), sizeof *links);
    mz_cell *tips = mz_scratch(job, mz_cell_count(job), sizeof *tips);
    uint32_t tip_count = 0;
    for (mz_cell cell = 0; cell < mz_cell_count(job); cell++) {
        links[cell] = mz_links(job, cell);
        if (links[cell] == 1 && !is_end(job, cell))
            tips[tip_count++] = cell;
        mz_poll(job);
    }

    mz_step *order = mz_scratch(job, mz_cell_count(job), sizeof *order);
    uint32_t count = 0;
    for (uint32_t next = 0; next < tip_count;) {
        mz_shuffle(job, tips + next, tip_count - next);
        for (uint32_t round_end = tip_count; next < round_end; next++) {
            mz_poll(job);
            mz_step back = way_back(job, tips[next]);
            if (back.to == MZ_NONE)
                continue;
            mz_visit(job, tips[next]);
            order[count++] = (mz_step){tips[next], back.edge};
            if (--links[back.to] == 1 && !is_end(job, back.to))
                tips[tip_count++] = back.to;
        }
    }

    for (uint32_t index = 0, wanted = share_of(job, count); index < wanted; index++) {
        mz_close(job, order[index].edge);
        mz_mark(job, order[index].to, MZ_REJECTED);
    }
}

static const mz_option options[] = {
    MZ_SHARE_OPTION("share", 0.4,
                    "the share of the cells in dead ends to fill; 1 leaves only routes and loops"),
    {0},
};

MZ_PLUGIN(.name = "sparsify", .kind = MZ_TRANSFORM, .revision = 1,
          .traits = MZ_ONLY_CLOSES | MZ_KEEPS_ROUTE,
          .summary = "Fills dead ends back in, and never the route",
          .account = "Fills the tip of every dead end, then the new tips, round after round, so "
                     "short dead ends vanish first.",
          .look = "Corridors through solid rock, as in a dungeon, with fewer wrong turns.",
          .cost = "Linear time; up to 17 bytes a cell.", .options = options, .run = sparsify);
