/* A rule in C: some passages have a toll, and a solver can pay only one.
 *
 * It is given a maze with a route and no loop. The host calls `change` again and again, and undoes
 * each change that makes the puzzle worse, until there is one answer and it is hard enough.
 * <mazefolio/rule.h> has the details. */
#include <mazefolio/plugin.h>

typedef struct puzzle {
    uint32_t wanted, count; /* pairs of tolls */
    bool *has_toll;         /* by edge */
} puzzle;

static void set_up(mz_job *job)
{
    /* Undoable memory is put back when a change is undone. */
    puzzle *own = (puzzle *)mz_undoable(job, 1, sizeof *own);
    own->wanted = (uint32_t)mz_integer(job, "pairs");
    own->has_toll = (bool *)mz_undoable(job, job->graph->edge_limit, sizeof *own->has_toll);
    job->puzzle = own;
    mz_carry(job, 2, MZ_NONE); /* a solver carries 0 until the toll is paid, and then 1 */
}

static void moves(mz_job *job, mz_cell cell, uint32_t paid)
{
    const puzzle *own = (const puzzle *)job->puzzle;
    MZ_EACH_PASSAGE (step, job, cell) {
        if (paid + own->has_toll[step.edge] <= 1)
            mz_allow(job, step.to, paid + own->has_toll[step.edge]);
    }
}

/* Adds a loop with two tolls on it, or moves a wall. False undoes a change at once. */
static bool change(mz_job *job, const mz_verdict *verdict)
{
    (void)verdict;
    puzzle *own = (puzzle *)job->puzzle;
    if (own->count == own->wanted || mz_below(job, 2) == 0) {
        mz_edge closed = mz_move_wall(job);
        return closed != MZ_NONE && !own->has_toll[closed];
    }
    const mz_step *loop;
    uint32_t length = mz_open_loop(job, &loop);
    for (int toll = 0; toll < 2 && length > 0; toll++) {
        mz_edge edge = loop[mz_below(job, length)].edge;
        if (own->has_toll[edge])
            return false;
        own->has_toll[edge] = true;
    }
    own->count++;
    return length > 0;
}

/* The host counts the answers. This adds what only the rule can know. */
static void review(mz_job *job, mz_verdict *verdict)
{
    const puzzle *own = (const puzzle *)job->puzzle;
    verdict->faults += own->wanted - own->count;
}

static void show(mz_job *job)
{
    const puzzle *own = (const puzzle *)job->puzzle;
    mz_cell *kept = (mz_cell *)mz_scratch(job, own->count, 4 * sizeof *kept), *next = kept;
    mz_item dot = {.sign = "dot"};
    MZ_EACH_EDGE (edge, job->graph) {
        if (!own->has_toll[edge])
            continue;
        mz_pair cells = mz_edge_cells(job->graph, edge);
        mz_put_on_edge(job, cells.a, edge, dot);
        *next++ = cells.a;
        *next++ = cells.b;
    }
    mz_keep_pairs(job, "tolls", kept, 2 * own->count);
}

static const mz_option options[] = {
    {"pairs", "how many pairs of tolls", MZ_OPTION_INTEGER, 3, 1, 6, NULL, NULL},
    {0},
};

MZ_PLUGIN(.name = "frozen-tolls", .kind = MZ_RULE, .traits = MZ_NO_CELL_TWICE,
          .revision = 1, /* raise it whenever a seed would give another puzzle */
          .summary = "Pass at most one toll", .title = "Toll Roads",
          .instruction = "Each dot is a toll, and you can pay only one. Never pass the same spot "
                         "twice.",
          .cells = 200, /* about how many suit level 5 */
          .options = options, .run = set_up, .moves = moves, .change = change, .review = review,
          .show = show);
