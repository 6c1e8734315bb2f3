/* Eller's: work down a row at a time, knowing only which cells of the row are already connected.
 * Join some neighbours that are not, and lead every set on into a later row.
 *
 * A set's root is always its last cell. So no search ever looks back at a finished row, and a set
 * has a way down exactly when its root lies beyond the row. */
#include <mazefolio/plugin.h>

typedef struct member {
    uint32_t ahead;  /* how many cells later its parent is; 0 for a root */
    uint32_t ticket; /* the best random ticket held by it or the cells beneath it in the set */
    mz_cell holder;  /* and who holds that */
} member;

/* One row, and what is known of its cells and of those below. */
typedef struct sets {
    mz_row row;
    member *members;
} sets;

static inline member *member_of(const sets *known, mz_cell cell)
{
    return &known->members[mz_slot(&known->row, cell)];
}

static inline mz_cell root_of(const sets *known, mz_cell cell)
{
    member *first = member_of(known, cell);
    mz_cell root = cell + first->ahead;
    do
        root += member_of(known, root)->ahead;
    while (member_of(known, root)->ahead);
    first->ahead = root - cell;
    return root;
}

/* Opens a step, unless its two cells are already connected. */
MZ_INLINE void connect(mz_job *job, const sets *known, mz_cell from, mz_step step)
{
    mz_cell a = root_of(known, from), b = root_of(known, step.to);
    mz_cell earlier = a < b ? a : b, later = a ^ b ^ earlier;
    member_of(known, earlier)->ahead = later - earlier;
    mz_open_if(job, step.edge, a != b);
}

static inline void join_along(mz_job *job, const sets *known, mz_chance chance)
{
    const mz_row *row = &known->row;
    for (uint32_t word = 0; word < row->words; word++) {
        uint64_t chosen = row->can_along[word] & (row->last ? UINT64_MAX : mz_coins(job, chance));
        while (chosen) {
            uint32_t index = 64 * word + mz_take_bit(&chosen);
            mz_step step = {mz_row_cell(row, index + 1), mz_edge_along(job, row, index)};
            connect(job, known, mz_row_cell(row, index), step);
        }
    }
}

static inline void lead_some_down(mz_job *job, const sets *known, mz_chance chance)
{
    const mz_row *row = &known->row;
    for (uint32_t word = 0; word < row->words; word++) {
        for (uint64_t chosen = row->can_down[word] & mz_coins(job, chance); chosen;) {
            mz_cell cell = mz_row_cell(row, 64 * word + mz_take_bit(&chosen));
            connect(job, known, cell, mz_step_across(job, row, cell, true));
        }
    }
}

/* A set that chance left with no way down takes one from any of its cells. Each cell that could
 * lead down draws a ticket, and hands the best that it has seen on toward its root. The row is
 * then forgotten. */
static inline void lead_rest_down(mz_job *job, const sets *known, mz_cell *winners)
{
    const mz_row *row = &known->row;
    uint32_t count = 0;
    for (uint32_t offset = 0; offset < row->count; offset++) {
        mz_cell cell = row->first + offset;
        member *own = member_of(known, cell), *parent = member_of(known, cell + own->ahead);
        uint32_t drawn = (uint32_t)mz_random_bits(&job->random) | 1;
        drawn *= mz_bit(row->can_down, mz_row_index(row, cell));
        mz_cell holder = mz_either(drawn > own->ticket, cell, own->holder);
        uint32_t ticket = drawn > own->ticket ? drawn : own->ticket;
        winners[count] = holder;
        count += (own->ahead == 0) & (ticket > 0);

        ticket *= offset + own->ahead < row->count;
        parent->holder = mz_either(ticket > parent->ticket, holder, parent->holder);
        parent->ticket = ticket > parent->ticket ? ticket : parent->ticket;
        *own = (member){0};
    }
    for (uint32_t index = 0; index < count; index++)
        mz_open(job, mz_step_across(job, row, winners[index], true).edge);
}

static void carve(mz_job *job)
{
    mz_chance along = mz_chance_of(mz_number(job, "along"));
    mz_chance down = mz_chance_of(mz_number(job, "down"));
    const mz_row *row = mz_next_row(job);
    member *members = mz_scratch(job, row->slots, sizeof *members);
    mz_cell *winners = mz_scratch(job, row->slots, sizeof *winners);
    for (; row; row = mz_next_row(job)) {
        const sets known = {*row, members};
        join_along(job, &known, along);
        lead_some_down(job, &known, down);
        lead_rest_down(job, &known, winners);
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
     .initial = 0.375,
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
