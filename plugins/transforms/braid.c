/* Braid: visit the dead ends in random order, and give each a second way out.
 *
 * Breaking through to another dead end removes two with one passage, which keeps the most walls
 * standing. A dead end among solid cells tunnels through one of them. */
#include "streets.h"

static bool is_dead_end(const mz_job *job, mz_cell cell)
{
    return mz_links(job, cell) == 1;
}

/* One or two walls to open, and the street behind them. */
typedef struct breach {
    mz_edge first, second;
    mz_cell to;
    uint32_t merit, ties;
} breach;

/* Keeps the breach of most merit, and among equals each with the same chance. */
static void consider(mz_job *job, breach *best, breach other, uint32_t left)
{
    if (mz_links(job, other.to) == 0 || (is_dead_end(job, other.to) && left < 2))
        return;
    other.merit = 2 * (other.second == MZ_NONE) + is_dead_end(job, other.to) + 1;
    other.ties = other.merit == best->merit ? ++best->ties : 1;
    if (other.merit >= best->merit && mz_below(job, other.ties) == 0)
        *best = other;
}

static breach find_breach(mz_job *job, mz_cell cell, uint32_t left)
{
    breach best = {.to = MZ_NONE};
    MZ_EACH_STEP (step, job->graph, cell) {
        if (mz_is_open(job, step.edge))
            continue;
        if (mz_links(job, step.to) > 0) {
            consider(job, &best, (breach){.first = step.edge, MZ_NONE, step.to}, left);
            continue;
        }
        MZ_EACH_STEP (beyond, job->graph, step.to) {
            if (beyond.to != cell)
                consider(job, &best, (breach){.first = step.edge, beyond.edge, beyond.to}, left);
        }
    }
    return best;
}

static void braid(mz_job *job)
{
    mz_cell *dead_ends = mz_scratch(job, mz_cell_count(job), sizeof *dead_ends);
    uint32_t count = 0;
    for (mz_cell cell = 0; cell < mz_cell_count(job); cell++) {
        if (is_dead_end(job, cell)) {
            dead_ends[count++] = cell;
            mz_mark(job, cell, MZ_FRONTIER);
        }
    }
    mz_shuffle(job, dead_ends, count);

    uint32_t left = share_of(job, count);
    for (uint32_t index = 0; index < count; index++) {
        mz_cell cell = dead_ends[index];
        mz_mark(job, cell, MZ_PLAIN);
        if (left == 0 || !is_dead_end(job, cell))
            continue;
        breach found = find_breach(job, cell, left);
        if (found.to == MZ_NONE)
            continue;
        left -= 1 + is_dead_end(job, found.to);
        mz_mark(job, cell, MZ_CURSOR);
        mz_mark(job, found.to, MZ_PLAIN);
        mz_open(job, found.first);
        if (found.second != MZ_NONE)
            mz_open(job, found.second);
    }
}

static const mz_option options[] = {
    MZ_SHARE_OPTION("share", 0.5, "the share of dead ends to remove"),
    {0},
};

MZ_PLUGIN(.name = "braid", .kind = MZ_TRANSFORM, .revision = 1,
          .traits = MZ_ONLY_OPENS | MZ_KEEPS_ROUTE,
          .summary = "Removes a share of the dead ends by opening walls",
          .account = "Gives dead ends a second way out, into another dead end if possible. A dead "
                     "end that has only solid cells around it tunnels through one solid cell to "
                     "reach a passage. If no passage is that near, it stays a dead end.",
          .look = "Loops everywhere and many routes, so a wrong turn is hard to notice.",
          .cost = "Linear time; 4 bytes for each dead end.", .options = options, .run = braid);
