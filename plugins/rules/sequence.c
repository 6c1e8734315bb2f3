/* Sequence: step from label to label across an open board, among decoys.
 *
 * The route has exactly one cell for each label, so the goal moves if it is too far or too near. A
 * decoy is a label that carries on from its neighbour's, or leads up to it, and so begins a false
 * trail from the start or back from the goal. */
#include "labels.h"
#include "review.h"
#include "snake.h"

enum { FEWEST_LABELS = 4, LONGEST_TOLD = 12, GOALS_TRIED = 12, MOST_CELLS_A_LABEL = 10 };

typedef struct puzzle {
    label_list sequence;
    uint32_t once;                   /* its length before it was repeated */
    uint8_t first_like[MOST_LABELS]; /* for each place in the sequence, the first with its label */
    bool repeats;    /* so a solver must carry its place, which a label would otherwise tell */
    uint8_t *labels; /* by cell: a first place */
    bool *on_route;
} puzzle;

static void read_sequence(mz_job *job, puzzle *own)
{
    label_list *list = &own->sequence;
    read_labels(job, list, mz_text(job, "of"));
    uint32_t once = list->count, length = once * (uint32_t)mz_integer(job, "times"), kinds = 0;
    own->once = once;
    /* Four labels can only make a U, which a first label that comes again would cut short. */
    if (length < FEWEST_LABELS ||
        (length == FEWEST_LABELS && once > 2 && strcmp(list->texts[0], list->texts[2]) == 0))
        length *= 2;
    for (uint32_t place = once; place < length; place++)
        add_label(job, list, list->texts[place - once], strlen(list->texts[place - once]));
    for (uint32_t place = 0; place < list->count; place++) {
        while (strcmp(list->texts[own->first_like[place]], list->texts[place]) != 0)
            own->first_like[place]++;
        kinds += own->first_like[place] == place;
    }
    if (kinds < 3)
        mz_refuse(job, "a sequence with three different labels or more, as in of=A-Z, of=1-20, "
                       "of=3x or of=RABBIT");
    own->repeats = kinds < list->count;
    /* Quarters of a cell for each label. A route that fills its board can only run to and fro. */
    uint32_t room = (uint32_t)mz_integer(job, "room"), quarters = room > 1 ? 4 * room : 5;
    if (quarters * list->count > 4 * mz_cell_count(job)) {
        char need[200], shorter[60] = "";
        uint32_t fitting = 4 * mz_cell_count(job) / quarters;
        if (fitting >= FEWEST_LABELS)
            snprintf(shorter, sizeof shorter, ", or give at most %u labels", fitting);
        snprintf(
            need, sizeof need,
            "%u cells for %u labels and their decoys, and this maze has %u; enlarge the maze%s",
            (quarters * list->count + 3) / 4, list->count, mz_cell_count(job), shorter);
        mz_refuse(job, need);
    }
}

/* How far a cell lies above or below the given goal, in whole cells. */
static uint32_t rows_from_goal(mz_job *job, mz_cell cell)
{
    double rise = mz_position_of(job, cell).y - mz_position_of(job, job->goal).y;
    return (uint32_t)((rise < 0 ? -rise : rise) + 0.3);
}

/* The given goal if the route can wind its way there, or else the cell that is best placed for it:
 * on the border, and two thirds of the route's length away. On a roomy board the route should also
 * cross the page, so there the cell is as nearly level with the given goal as it can be. */
static mz_cell choose_goal(mz_job *job, const uint32_t *steps, const bool *tried, uint32_t length)
{
    uint32_t best = UINT32_MAX, ideal = 2 * (length - 1) / 3;
    mz_cell goal = MZ_NONE;
    bool roomy = mz_integer(job, "room") > 1;
    for (mz_cell cell = 0; cell < mz_cell_count(job); cell++) {
        if (tried[cell] || steps[cell] == 0 || steps[cell] > length - 2 - length / 6)
            continue;
        uint32_t cost = mz_below(job, 16);
        cost += 16 * (shortfall(steps[cell], ideal) + shortfall(ideal, steps[cell]));
        cost += roomy ? 256 * rows_from_goal(job, cell) : 0;
        cost = cell == job->goal ? 0 : 1 + cost + (mz_on_border(job, cell) ? 0 : 10000);
        if (cost < best) {
            best = cost;
            goal = cell;
        }
    }
    return goal;
}

static void lay_route(mz_job *job, mz_cell *route, uint32_t length)
{
    const uint32_t *steps = steps_from_start(job);
    bool *tried = mz_scratch(job, mz_cell_count(job), sizeof *tried);
    for (int round = 0; round < GOALS_TRIED; round++) {
        mz_cell goal = choose_goal(job, steps, tried, length);
        if (goal == MZ_NONE)
            break;
        if (lay_snake(job, route, length, goal, steps)) {
            mz_move_ends(job, job->start, goal);
            return;
        }
        /* Most often the fault is parity, which all cells as far away share. */
        for (mz_cell cell = 0; cell < mz_cell_count(job); cell++)
            tried[cell] |= steps[cell] == steps[goal];
    }
    mz_refuse(job, "room for its route to wind; enlarge the maze, or change the sequence's length");
}

static void set_up(mz_job *job)
{
    puzzle *own = job->puzzle = mz_scratch(job, 1, sizeof *own);
    read_sequence(job, own);
    uint32_t length = own->sequence.count;
    mz_cap_size(job, MOST_CELLS_A_LABEL * length);
    if (own->repeats)
        mz_carry(job, length, length - 1);
    mz_cell route[MOST_LABELS] = {0};
    lay_route(job, route, length);

    own->labels = mz_undoable(job, mz_cell_count(job), sizeof *own->labels);
    own->on_route = mz_scratch(job, mz_cell_count(job), sizeof *own->on_route);
    for (mz_cell cell = 0; cell < mz_cell_count(job); cell++)
        own->labels[cell] = own->first_like[mz_below(job, length)];
    for (uint32_t place = 0; place < length; place++) {
        own->labels[route[place]] = own->first_like[place];
        own->on_route[route[place]] = true;
    }
}

static void moves(mz_job *job, mz_cell cell, uint32_t carried)
{
    const puzzle *own = job->puzzle;
    uint32_t place = own->repeats ? carried : own->labels[cell];
    if (place + 1 == own->sequence.count || own->labels[cell] != own->first_like[place])
        return;
    MZ_EACH_STEP (step, job->graph, cell) {
        if (own->labels[step.to] == own->first_like[place + 1])
            mz_allow(job, step.to, own->repeats ? place + 1 : 0);
    }
}

static bool change(mz_job *job, const mz_verdict *verdict)
{
    puzzle *own = job->puzzle;
    uint32_t length = own->sequence.count;
    mz_cell from = mz_random_cell(job), cell = mz_random_step(job, from).to;
    if (own->on_route[cell])
        return false;
    uint32_t place = mz_below(job, length), kind = mz_below(job, 8);
    if (kind > 0) {
        while (own->first_like[place] != own->labels[from])
            place = (place + 1) % length;
        bool onward = verdict->fork[from] != MZ_NONE && (!own->on_route[from] || kind % 2);
        place = (place + (onward ? 1 : length - 1)) % length;
    }
    uint8_t before = own->labels[cell];
    own->labels[cell] = own->first_like[place];
    return own->labels[cell] != before;
}

/* A false trail of two labels or more should leave a quarter of the route's cells. The last label
 * is kept for the goal, so that nobody thinks a false trail has arrived. */
static void review(mz_job *job, mz_verdict *verdict)
{
    const puzzle *own = job->puzzle;
    bool tempts[MOST_LABELS] = {false};
    uint32_t forks = 0;
    for (mz_cell cell = 0; cell < mz_cell_count(job); cell++) {
        if (verdict->depth[cell] == 2 && !tempts[verdict->fork[cell]]) {
            tempts[verdict->fork[cell]] = true;
            forks++;
        }
        verdict->flaws += !own->repeats && verdict->depth[cell] > 0 &&
                          own->labels[cell] + 1U == own->sequence.count;
    }
    verdict->faults += forks == 0;
    verdict->flaws += 4 * shortfall(forks, verdict->length / 4);
}

/* A regular sequence is told by its first three labels and its last, on one line. A long one that
 * repeats is told once, with how often. */
static const char *describe(mz_job *job, const puzzle *own)
{
    const label_list *list = &own->sequence;
    size_t room = (size_t)list->count * (LONGEST_LABEL + 8), used = 0;
    char *text = mz_scratch(job, room, 1);
    uint32_t told = list->count > LONGEST_TOLD ? own->once : list->count;
    bool brief = list->regular && told == own->once && told > 6;
    for (uint32_t place = 0; place < told; place++) {
        bool last = place + 1 == told;
        const char *between = brief ? ",\u00a0" : ", ";
        const char *before = place == 0 ? "" : brief && last ? "\u00a0…\u00a0" : between;
        if (!brief || place < 3 || last)
            used += (size_t)snprintf(text + used, room - used, "%s%s", before, list->texts[place]);
    }
    if (told > 0 && told < list->count)
        snprintf(text + used, room - used, "\u00a0(×%u)", list->count / told);
    return text;
}

static void show(mz_job *job)
{
    const puzzle *own = job->puzzle;
    const char **texts = (const char **)mz_scratch(job, mz_cell_count(job), sizeof *texts);
    for (mz_cell cell = 0; cell < mz_cell_count(job); cell++) {
        texts[cell] = own->sequence.texts[own->labels[cell]];
        mz_put(job, cell, (mz_item){.text = texts[cell]});
    }
    mz_keep_texts(job, "sequence", own->sequence.texts, own->sequence.count);
    mz_keep_texts(job, "labels", texts, mz_cell_count(job));
    mz_fill_in(job, "sequence", describe(job, own));
}

static const mz_option options[] = {
    {.name = "of",
     .help = "A-Z, 1-20, 3x (a times table), a word, or labels with / between them",
     .type = MZ_OPTION_TEXT,
     .initial_text = "A-Z"},
    {.name = "times",
     .help = "how often the route runs through it",
     .type = MZ_OPTION_INTEGER,
     .initial = 1,
     .least = 1,
     .most = 50},
    {.name = "room",
     .help = "the least number of cells for each label",
     .type = MZ_OPTION_INTEGER,
     .initial = 1,
     .least = 1,
     .most = 8},
    {0},
};

MZ_PLUGIN(.name = "sequence", .kind = MZ_RULE, .revision = 1, .traits = MZ_OPEN_BOARD,
          .title = "In Order", .summary = "Step from label to label, among decoys",
          .instruction =
              "Find the way through in this order: {sequence}. Each step must cross one thin line.",
          .account = "Writes the sequence along a winding route, and grows false trails that "
                     "carry on from it, or lead up to it, for a few labels.",
          .options = options, .cells = 230, .run = set_up, .moves = moves, .change = change,
          .review = review, .show = show);
