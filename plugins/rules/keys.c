/* Keys: each door opens only to a solver who has fetched its key.
 *
 * A solver carries a bit for each key. Two keys that could be fetched in either order would make
 * two answers, so each key comes to lie behind the door of the last. */
#include "review.h"

enum { MOST_KEYS = 8, CELLS_EACH = 10, LEAST_DETOUR = 2 };

static const char *const SHAPES[MOST_KEYS] = {"circle", "triangle", "square",  "star",
                                              "heart",  "cross",    "diamond", "moon"};

typedef struct puzzle {
    uint32_t wanted, count;
    mz_cell keys[MOST_KEYS];
    mz_edge doors[MOST_KEYS];
    uint8_t *key_in, *key_for; /* by cell and by edge: a key's bit, or 0 */
    uint8_t *passes;           /* by edge, while an answer is reviewed */
} puzzle;

static void set_up(mz_job *job)
{
    puzzle *own = job->puzzle = mz_undoable(job, 1, sizeof *own);
    own->wanted = count_with_room(job, CELLS_EACH, 1);
    mz_carry(job, 1U << own->wanted, MZ_NONE);
    own->key_in = mz_undoable(job, mz_cell_count(job), 1);
    own->key_for = mz_undoable(job, job->graph->edge_limit, 1);
    own->passes = mz_scratch(job, job->graph->edge_limit, 1);
}

static void moves(mz_job *job, mz_cell cell, uint32_t held)
{
    const puzzle *own = job->puzzle;
    MZ_EACH_PASSAGE (step, job, cell) {
        if ((own->key_for[step.edge] & ~held) == 0)
            mz_allow(job, step.to, held | own->key_in[step.to]);
    }
}

static mz_edge step_of(const mz_job *job, const mz_verdict *verdict, uint32_t index)
{
    return mz_edge_between(job->graph, verdict->answer[index], verdict->answer[index + 1]);
}

/* In a dead end that is some way off the answer. */
static bool lay_key(mz_job *job, const mz_verdict *verdict, uint32_t key)
{
    puzzle *own = job->puzzle;
    for (int tried = 0; tried < 40; tried++) {
        mz_cell cell = mz_random_cell(job);
        if (verdict->depth[cell] >= LEAST_DETOUR && mz_links(job, cell) == 1) {
            own->key_in[own->keys[key] = cell] = (uint8_t)(1U << key);
            return true;
        }
    }
    return false;
}

static bool hang_door(mz_job *job, const mz_verdict *verdict, uint32_t key)
{
    puzzle *own = job->puzzle;
    mz_edge edge = step_of(job, verdict, mz_below(job, verdict->length - 1));
    bool vacant = own->key_for[edge] == 0;
    own->key_for[own->doors[key] = edge] = (uint8_t)(1U << key);
    return vacant;
}

static bool change(mz_job *job, const mz_verdict *verdict)
{
    puzzle *own = job->puzzle;
    uint32_t kind = mz_below(job, 4);
    if (kind == 0 && own->count < own->wanted) {
        uint32_t key = own->count++;
        return lay_key(job, verdict, key) && hang_door(job, verdict, key);
    }
    if (kind < 2 || own->count == 0) {
        mz_edge closed = mz_move_wall(job);
        return closed != MZ_NONE && own->key_for[closed] == 0;
    }
    uint32_t key = mz_below(job, own->count);
    if (kind == 2) {
        own->key_in[own->keys[key]] = 0;
        return lay_key(job, verdict, key);
    }
    own->key_for[own->doors[key]] = 0;
    return hang_door(job, verdict, key);
}

/* For how many steps the answer goes back the way that it came, from a place on it. */
static uint32_t detour_at(const mz_verdict *verdict, uint32_t index)
{
    uint32_t steps = 0;
    while (steps < index && index + steps + 1 < verdict->length &&
           verdict->answer[index - steps - 1] == verdict->answer[index + steps + 1])
        steps++;
    return steps;
}

/* Every key must take a real detour. The answer walks no passage more than there and back, so that
 * it can be drawn, and its doors and keys stand apart. */
static void review(mz_job *job, mz_verdict *verdict)
{
    const puzzle *own = job->puzzle;
    uint32_t deep = whole_root(mz_cell_count(job) / (own->wanted + 1)) + 1;
    uint32_t fetched = 0, last_door = 0;
    bool retraced = false;
    for (uint32_t index = 0; index + 1 < verdict->length; index++) {
        mz_edge edge = step_of(job, verdict, index);
        retraced |= ++own->passes[edge] > 2;
        if (own->key_in[verdict->answer[index]]) {
            uint32_t detour = detour_at(verdict, index);
            fetched += detour >= LEAST_DETOUR;
            verdict->flaws += flaws_for(detour, deep, 10);
        }
        if (own->key_for[edge]) {
            verdict->flaws += 4 * (index < last_door + 2) + 4 * (index + 2 == verdict->length);
            last_door = index;
        }
    }
    for (uint32_t index = 0; index + 1 < verdict->length; index++)
        own->passes[step_of(job, verdict, index)] = 0;
    for (uint32_t key = 0; key < own->count; key++)
        verdict->faults += 2 * (mz_links(job, own->keys[key]) != 1);
    verdict->faults += own->wanted - own->count + 2 * (shortfall(fetched, own->count) + retraced);
}

static void show(mz_job *job)
{
    const puzzle *own = job->puzzle;
    mz_cell doors[2 * MOST_KEYS];
    for (size_t key = 0; key < own->count; key++) {
        mz_pair door = mz_edge_cells(job->graph, own->doors[key]);
        doors[2 * key] = door.a;
        doors[2 * key + 1] = door.b;
        mz_put(job, own->keys[key], (mz_item){.sign = "key", .shape = SHAPES[key]});
        mz_put_on_edge(job, door.a, own->doors[key],
                       (mz_item){.sign = "lock", .shape = SHAPES[key]});
    }
    mz_keep_cells(job, "keys", own->keys, own->count);
    mz_keep_pairs(job, "doors", doors, own->count);
}

static const mz_option options[] = {
    {.name = "count",
     .help = "how many keys, each with its door",
     .type = MZ_OPTION_INTEGER,
     .initial = 3,
     .least = 1,
     .most = MOST_KEYS},
    {0},
};

MZ_PLUGIN(.name = "keys", .kind = MZ_RULE, .revision = 1, .title = "Keys and Doors",
          .summary = "Fetch each key before its door",
          .instruction = "You may pass a lock only after you have fetched the key with the same "
                         "shape. You may go back the way you came.",
          .account = "Hangs doors across the route, and lays the key of each deep in a side "
                     "branch that can be reached only through the door before.",
          .options = options, .cells = 150, .run = set_up, .moves = moves, .change = change,
          .review = review, .show = show);
