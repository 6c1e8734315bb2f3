/* One-way: a maze with loops, some of whose passages may be walked in one direction only.
 *
 * Half of the arrows come with a loop, so a wrong turning may be a dead end, a short cut that is
 * barred, or a way that leads back to an earlier place. */
#include "review.h"

typedef struct puzzle {
    uint32_t wanted, count;
    mz_edge *arrows;
    mz_cell *barred_from; /* by edge: 1 + the cell that its arrow points to, or 0 */
    uint32_t *links;      /* by cell, while a puzzle is reviewed */
} puzzle;

static void set_up(mz_job *job)
{
    puzzle *own = job->puzzle = mz_undoable(job, 1, sizeof *own);
    own->wanted = (uint32_t)(mz_chance_of(mz_number(job, "share")) * mz_cell_count(job) >> 32) + 1;
    own->arrows = mz_undoable(job, own->wanted, sizeof *own->arrows);
    own->barred_from = mz_undoable(job, job->graph->edge_limit, sizeof *own->barred_from);
    own->links = mz_scratch(job, mz_cell_count(job), sizeof *own->links);
}

static void moves(mz_job *job, mz_cell cell, uint32_t carried)
{
    const puzzle *own = job->puzzle;
    MZ_EACH_PASSAGE (step, job, cell) {
        if (own->barred_from[step.edge] != cell + 1)
            mz_allow(job, step.to, carried);
    }
}

static bool add_arrow(mz_job *job, puzzle *own, mz_edge edge)
{
    if (edge == MZ_NONE || own->barred_from[edge])
        return false;
    mz_pair cells = mz_edge_cells(job->graph, edge);
    own->barred_from[edge] = 1 + (mz_below(job, 2) ? cells.a : cells.b);
    own->arrows[own->count++] = edge;
    return true;
}

static bool add_with_loop(mz_job *job, puzzle *own)
{
    const mz_step *loop;
    uint32_t length = mz_open_loop(job, &loop);
    return length > 0 && add_arrow(job, own, loop[mz_below(job, length)].edge);
}

static bool change(mz_job *job, const mz_verdict *verdict)
{
    puzzle *own = job->puzzle;
    uint32_t kind = mz_below(job, 4);
    if (own->count < own->wanted && (kind > 0 || own->count == 0)) {
        if (2 * own->count < own->wanted + 1)
            return add_with_loop(job, own);
        mz_cell cell = mz_below(job, 2) ? verdict->answer[mz_below(job, verdict->length)]
                                        : mz_random_cell(job);
        return add_arrow(job, own, random_passage(job, cell).edge);
    }
    if (kind < 2) {
        mz_edge closed = mz_move_wall(job);
        return closed != MZ_NONE && !own->barred_from[closed];
    }
    mz_edge edge = mz_draw(job, own->arrows, &own->count);
    own->barred_from[edge] = 0;
    if (kind == 2)
        return add_arrow(job, own, random_passage(job, mz_random_cell(job)).edge);
    mz_close(job, edge);
    return add_with_loop(job, own);
}

/* Leaves no links to the cells of dead ends. */
static void fill_dead_ends(mz_job *job, uint32_t *links)
{
    for (mz_cell cell = 0; cell < mz_cell_count(job); cell++)
        links[cell] = mz_links(job, cell) + is_end(job, cell);
    for (mz_cell first = 0; first < mz_cell_count(job); first++) {
        for (mz_cell cell = first; links[cell] == 1;) {
            mz_cell filled = cell;
            links[filled] = 0;
            MZ_EACH_PASSAGE (step, job, filled) {
                if (links[step.to] > 0)
                    links[cell = step.to]--;
            }
        }
    }
}

/* An arrow in a dead end says nothing, and two in one cell crowd each other. */
static void review(mz_job *job, mz_verdict *verdict)
{
    const puzzle *own = job->puzzle;
    verdict->faults += own->wanted - own->count;
    fill_dead_ends(job, own->links);
    for (uint32_t index = 0; index < own->count; index++) {
        mz_pair cells = mz_edge_cells(job->graph, own->arrows[index]);
        verdict->flaws += own->links[cells.a] == 0 || own->links[cells.b] == 0;
        for (int side = 0; side < 2; side++) {
            MZ_EACH_PASSAGE (step, job, side ? cells.a : cells.b)
                verdict->flaws += step.edge > own->arrows[index] && own->barred_from[step.edge];
        }
    }
}

static void show(mz_job *job)
{
    const puzzle *own = job->puzzle;
    mz_cell *pairs = mz_scratch(job, own->count, 2 * sizeof *pairs), *next = pairs;
    MZ_EACH_EDGE (edge, job->graph) {
        if (!own->barred_from[edge])
            continue;
        mz_pair cells = mz_edge_cells(job->graph, edge);
        mz_cell to = own->barred_from[edge] - 1, from = cells.a + cells.b - to;
        mz_put_on_edge(job, from, edge, (mz_item){.sign = "arrow"});
        *next++ = from;
        *next++ = to;
    }
    mz_keep_pairs(job, "one_way", pairs, own->count);
}

static const mz_option options[] = {
    {.name = "share",
     .help = "how many arrows there are for each cell",
     .type = MZ_OPTION_NUMBER,
     .initial = 0.1,
     .least = 0.01,
     .most = 0.2},
    {0},
};

MZ_PLUGIN(.name = "one-way", .kind = MZ_RULE, .revision = 1, .title = "One-Way Streets",
          .summary = "Never pass an arrow backward",
          .instruction = "Find the way through. You may pass an arrow only in the direction in "
                         "which it points.",
          .account = "Opens loops and puts arrows on them, so that every short cut is barred or "
                     "leads back to an earlier place.",
          .options = options, .cells = 240, .run = set_up, .moves = moves, .change = change,
          .review = review, .show = show);
