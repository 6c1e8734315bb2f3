/* A cellular automaton: from random soup, apply a rule such as B3/S12345 until nothing changes.
 * Living cells are solid and the others floor, or the other way about, and all neighbouring floor
 * is joined. The result is a pattern in many pieces, not yet a puzzle. */
#include <mazefolio/plugin.h>

/* Bit n is set if a cell with n living neighbours is born, or survives. */
typedef struct rule {
    unsigned born, survives;
} rule;

/* Compares with a word of lower-case letters, ignoring case in any locale. */
static bool is_word(const char *text, const char *word)
{
    for (; *word && (*text | ' ') == *word; word++)
        text++;
    return !*word && !*text;
}

/* With only six neighbours the usual numbers fill the grid solid, so there the names mean less. */
static rule read_rule(mz_job *job, bool six)
{
    const char *text = mz_text(job, "rule");
    if (is_word(text, "maze"))
        text = six ? "B2/S123" : "B3/S12345";
    else if (is_word(text, "mazectric"))
        text = six ? "B1/S123" : "B3/S1234";

    unsigned sets[2] = {0, 0};
    bool valid = true;
    for (int part = 0; part < 2 && valid; part++) {
        valid = (*text | ' ') == "bs"[part];
        for (text += valid; valid && *text >= '0' && *text <= '9'; text++)
            sets[part] |= 1U << (*text - '0');
        text += part == 0 && *text == '/';
    }
    if (!valid || *text)
        mz_give_up(job,
                   "the rule must be maze, mazectric, or of the form B3/S12345: the numbers of "
                   "living neighbours with which a cell is born, and with which it survives");
    return (rule){sets[0], sets[1]};
}

typedef struct colony {
    uint32_t *crowd;  /* by cell: its living neighbours */
    uint8_t *routes;  /* by cell: 0, but for a moment in flip */
    unsigned needed;  /* how many two-step routes make a cell a neighbour; 0 if none do */
    bool floor_lives; /* the living cells are the floor */
} colony;

/* The rules are made for about eight neighbours. Hexagons have six already. Squares add the four
 * cells that two routes of two steps lead to, and triangles the six that any such route does. */
static unsigned routes_needed(const mz_graph *graph)
{
    if (graph->max_degree <= 3)
        return 1;
    return 2 * (uint64_t)graph->edge_count > 9 * (uint64_t)graph->cell_count / 2 ? 0 : 2;
}

static void flip(mz_job *job, const colony *life, mz_cell cell)
{
    enum { COUNTED = 2 };
    const mz_graph *graph = job->graph;
    bool alive = !mz_visited(job, cell);
    uint32_t change = alive ? 1 : UINT32_MAX;
    mz_set_visited(job, cell, alive);

    life->routes[cell] = COUNTED;
    MZ_EACH_STEP (step, graph, cell) {
        life->crowd[step.to] += life->routes[step.to] ? 0 : change;
        life->routes[step.to] = COUNTED;
        if (alive == life->floor_lives && mz_visited(job, step.to) == alive)
            mz_open(job, step.edge);
        else if (mz_is_open(job, step.edge))
            mz_close(job, step.edge);
    }
    MZ_EACH_STEP (step, graph, cell) {
        if (life->needed == 0)
            break;
        MZ_EACH_STEP (next, graph, step.to) {
            if (life->routes[next.to] < life->needed && ++life->routes[next.to] == life->needed)
                life->crowd[next.to] += change;
        }
        mz_poll(job);
    }
    MZ_EACH_STEP (step, graph, cell) {
        life->routes[step.to] = 0;
        if (life->needed == 0)
            continue;
        MZ_EACH_STEP (next, graph, step.to)
            life->routes[next.to] = 0;
    }
    life->routes[cell] = 0;
}

static void carve(mz_job *job)
{
    uint32_t cells = mz_cell_count(job);
    colony life = {mz_scratch(job, cells, sizeof(uint32_t)), mz_scratch(job, cells, 1),
                   routes_needed(job->graph), mz_integer(job, "living") == 1};
    rule law = read_rule(job, life.needed == 0);
    if (!life.floor_lives) {
        MZ_EACH_EDGE (edge, job->graph)
            mz_open(job, edge);
    }
    mz_chance density = mz_chance_of(mz_number(job, "density"));
    for (mz_cell cell = 0; cell < cells; cell++) {
        if (mz_happens(job, density))
            flip(job, &life, cell);
        mz_poll(job);
    }
    mz_begin_animation(job);

    mz_cell *changing = mz_scratch(job, cells, sizeof *changing);
    uint32_t count = 1;
    for (int64_t left = mz_integer(job, "generations"); left > 0 && count > 0; left--) {
        count = 0;
        for (mz_cell cell = 0; cell < cells; cell++) {
            bool alive = mz_visited(job, cell);
            unsigned allowed = mz_either(alive, law.survives, law.born);
            changing[count] = cell;
            count += alive != (life.crowd[cell] <= 9 && (allowed >> life.crowd[cell] & 1));
            mz_poll(job);
        }
        for (uint32_t index = 0; index < count; index++)
            mz_mark(job, changing[index], MZ_ACTIVE);
        for (uint32_t index = 0; index < count; index++) {
            flip(job, &life, changing[index]);
            mz_mark(job, changing[index], MZ_PLAIN);
        }
    }
}

static const char *const livings[] = {"walls", "floor", NULL};

static const mz_option options[] = {
    {.name = "rule",
     .type = MZ_OPTION_TEXT,
     .initial_text = "maze",
     .help = "the neighbour counts for birth and survival, as in B3/S23; maze is B3/S12345 and "
             "mazectric is B3/S1234, or B2/S123 and B1/S123 on hexagons"},
    MZ_SHARE_OPTION("density", 0.4, "the share of cells that are alive at first"),
    {.name = "generations",
     .type = MZ_OPTION_INTEGER,
     .initial = 100,
     .least = 0,
     .most = 10000,
     .help = "stop after this many, if the pattern has not settled"},
    {.name = "living",
     .type = MZ_OPTION_CHOICE,
     .choices = livings,
     .help = "what the living cells become"},
    {0},
};

MZ_PLUGIN(.name = "automaton", .kind = MZ_GENERATOR, .promise = MZ_PROMISE_NONE, .revision = 1,
          .summary = "A cellular automaton, like the Game of Life, that settles into corridors",
          .account =
              "Scatter living cells at random. In each generation a cell is born or dies "
              "by how many of its neighbours live. Under the right rule the colony freezes "
              "into walls. Nothing makes the corridors meet, so apply `connect` for a puzzle.",
          .look = "Coral or brain folds with thick walls, in many separate pieces.",
          .cost = "Time grows with the cells times the generations.", .options = options,
          .run = carve);
