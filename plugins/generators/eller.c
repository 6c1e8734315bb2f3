/* Eller's: work down a row at a time, knowing only which cells of the row are already connected.
 * Join some neighbours that are not, and lead every set on into a later row.
 *
 * A set's root is always its last cell. So no search ever looks back at a finished row, and a set
 * has a way down exactly when its root lies beyond the row. */
#include <mazefolio/plugin.h>

typedef struct member {
    uint32_t ahead; /* how many cells later its parent is; 0 for a root */
    uint32_t exits; /* for a root: how many of the set's cells could lead down */
    mz_step exit;   /* and the step of the one that will */
} member;

static inline mz_cell root_of(member *members, const mz_row *row, mz_cell cell)
{
    for (member *link; (link = &members[mz_slot(row, cell)])->ahead;) {
        link->ahead += members[mz_slot(row, cell + link->ahead)].ahead;
        cell += link->ahead;
    }
    return cell;
}

/* Opens an edge between two cells, unless they are already connected. */
static inline void connect(mz_job *job, member *members, const mz_row *row, mz_cell a, mz_cell b,
                           mz_edge edge)
{
    a = root_of(members, row, a);
    b = root_of(members, row, b);
    if (a == b)
        return;
    mz_cell first = a < b ? a : b, last = a < b ? b : a;
    members[mz_slot(row, first)].ahead = last - first;
    mz_open(job, edge);
}

static void join_along(mz_job *job, member *members, const mz_row *row, mz_chance chance)
{
    for (uint32_t index = 0; index + 1 < row->count; index++) {
        mz_edge edge = mz_edge_along(job, row, index);
        if (edge != MZ_NONE && (row->last || mz_happens(job, chance)))
            connect(job, members, row, mz_row_cell(row, index), mz_row_cell(row, index + 1), edge);
    }
}

static void lead_down(mz_job *job, member *members, const mz_row *row, mz_chance chance)
{
    mz_cell end = row->first + row->count;
    for (mz_cell cell = row->first; cell < end; cell++) {
        mz_step step = mz_step_across(job, row, cell, true);
        if (step.to != MZ_NONE && mz_happens(job, chance))
            connect(job, members, row, cell, step.to, step.edge);
    }
    /* A set that chance left with no way down takes one from any of its cells. */
    for (mz_cell cell = row->first; cell < end; cell++) {
        mz_cell root = root_of(members, row, cell);
        if (root < end) {
            member *set = &members[mz_slot(row, root)];
            mz_step step = mz_step_across(job, row, cell, true);
            if (step.to != MZ_NONE && mz_below(job, ++set->exits) == 0)
                set->exit = step;
            if (cell == root && set->exits > 0)
                connect(job, members, row, root, set->exit.to, set->exit.edge);
        }
        members[mz_slot(row, cell)] = (member){0};
    }
}

static void carve(mz_job *job)
{
    mz_chance along = mz_chance_of(mz_number(job, "along"));
    mz_chance down = mz_chance_of(mz_number(job, "down"));
    const mz_row *row = mz_next_row(job);
    member *members = mz_scratch(job, row->slots, sizeof *members);
    for (; row; row = mz_next_row(job)) {
        join_along(job, members, row, along);
        lead_down(job, members, row, down);
    }
    /* Under a mask, or among triangles, some sets have no way down. */
    mz_join(job);
}

static const mz_option options[] = {
    {.name = "along",
     .type = MZ_OPTION_NUMBER,
     .initial = 0.5,
     .least = 0,
     .most = 1,
     .help = "the chance of joining two neighbours in a row"},
    {.name = "down",
     .type = MZ_OPTION_NUMBER,
     .initial = 0.35,
     .least = 0,
     .most = 1,
     .help = "the chance that a cell leads down, beyond the one that each set must have"},
    {0},
};

MZ_PLUGIN(.name = "eller", .kind = MZ_GENERATOR, .promise = MZ_PROMISE_PERFECT,
          .traits = MZ_STREAMS, .revision = 1,
          .summary = "One row at a time, remembering only which cells are connected",
          .account = "The maze is knitted row by row. In each row some neighbours are joined, but "
                     "never two that can already reach each other, and every separate group is "
                     "given a way down. The last row ties all the groups together.",
          .look = "An even texture, with a last row that is mostly corridor.",
          .cost = "Time grows in step with the cells, and memory only with the width.",
          .options = options, .run = carve);
