/* How a plugin describes itself. Listings, help, validation and the reference all come from this.
 *
 * Both structs only ever grow at the end, and 0 or NULL is the default of every member. The host
 * reads as much of each as the plugin was built with. All text is UTF-8 and lives for ever. */
#ifndef MAZEFOLIO_DESCRIPTOR_H
#define MAZEFOLIO_DESCRIPTOR_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* A host runs every plugin built for its own level or a lower one. */
#define MZ_ABI 2

enum mz_kind {
    MZ_GENERATOR = 1, /* carves a maze where all is wall */
    MZ_TRANSFORM = 2, /* changes a maze */
    MZ_SOLVER = 3,    /* finds a route, and changes nothing */
    MZ_RULE = 4       /* makes a maze into a puzzle of some kind; see rule.h */
};

/* What holds after a run, on the graph that the plugin was given. */
enum mz_promise {
    MZ_PROMISE_NONE = 0,
    MZ_PROMISE_CONNECTED = 1, /* the cells that have passages are one piece, with both ends */
    MZ_PROMISE_TREE = 2,      /* and that piece has no loop */
    MZ_PROMISE_PERFECT = 3,   /* and it has every cell */
    MZ_PROMISE_ROUTE = 4,     /* a solver finds a route whenever there is one */
    MZ_PROMISE_SHORTEST = 5   /* and no route is shorter */
};

/* The host refuses to run a plugin without these, and tells the user why. */
enum mz_need {
    MZ_NEEDS_OWN_GRID = 1 << 0,   /* cells of the tiling that `grid` names */
    MZ_NEEDS_WHOLE_GRID = 1 << 1, /* a whole tiling, with no mask or outline */
    MZ_NEEDS_ONE_FLOOR = 1 << 2,
    MZ_NEEDS_NO_PINS = 1 << 3 /* no weave and no prescribed route */
};

/* Further claims, which the conformance suite tests, and requests. */
enum mz_trait {
    MZ_STREAMS = 1 << 0,       /* keeps the rules in rows.h, so it can make an endless maze */
    MZ_UNICURSAL = 1 << 1,     /* no cell has more than two passages */
    MZ_UNIFORM = 1 << 2,       /* every perfect maze is equally likely */
    MZ_DETERMINISTIC = 1 << 3, /* the seed makes no difference */
    MZ_ONLY_OPENS = 1 << 4,    /* a transform that closes nothing */
    MZ_ONLY_CLOSES = 1 << 5,   /* a transform that opens nothing */
    MZ_KEEPS_ROUTE = 1 << 6,   /* a transform that leaves a solvable maze solvable */
    MZ_FIXED_WALLS = 1 << 7, /* a generator whose walls tuning must not swap; it only tries again */

    /* For a rule alone. */
    MZ_OPEN_BOARD = 1 << 8,     /* it has no inner walls, and its cells are ruled lightly */
    MZ_LEAPS = 1 << 9,          /* a move may land on any cell, and the answer numbers its moves */
    MZ_NO_CELL_TWICE = 1 << 10, /* a route may enter no cell twice, whatever is carried */
    MZ_WHOLE_CELLS = 1 << 11,   /* an outline is not to trim the cells on its border */
    MZ_COUNTS_TURNS = 1 << 12   /* it tells a turn from a straight way, so walls must not bend */
};

enum mz_option_type {
    MZ_OPTION_NUMBER = 1,
    MZ_OPTION_INTEGER = 2,
    MZ_OPTION_BOOLEAN = 3,
    MZ_OPTION_CHOICE = 4,
    MZ_OPTION_TEXT = 5
};

/* One setting, as in "braid:share=0.2". The host checks every value before a run. */
typedef struct mz_option {
    const char *name; /* lower case, digits and _ */
    const char *help; /* one line */
    uint32_t type;
    double initial;             /* the default: a number, 0 or 1, or the index of a choice */
    double least, most;         /* numbers and integers; both are allowed */
    const char *const *choices; /* lower case, ending with NULL */
    const char *initial_text;   /* the default of a text */
} mz_option;

/* The commonest option, a share or a chance from 0 to 1: MZ_SHARE_OPTION("leap", 0.1, "help") */
#define MZ_SHARE_OPTION(key, usual, line)                          \
    {                                                              \
        (key), (line), MZ_OPTION_NUMBER, (usual), 0, 1, NULL, NULL \
    }

struct mz_job;
struct mz_verdict;

typedef struct mz_descriptor {
    uint32_t abi, size, option_size; /* MZ_PLUGIN fills these in */

    uint32_t kind;
    uint32_t promise;
    uint32_t needs;
    uint32_t traits;
    uint32_t revision; /* from 1; raise it whenever a seed would give another result */

    const char *name;    /* lower case, digits and -; it displaces a built-in one of that name */
    const char *summary; /* one line */
    const char *account; /* how it works, for a reader who knows no graph theory; may be NULL */
    const char *look;    /* what its results look like; may be NULL */
    const char *cost;    /* its time and memory; may be NULL */
    const char *grid;    /* the tiling to use when the user names none; may be NULL */

    const mz_option *options; /* ends with an option that has no name; may be NULL */

    /* Does the work. Threads call it at once, each with a job of its own. */
    void (*run)(struct mz_job *job);

    /* From ABI 2, for a rule alone. rule.h says when each function is called. */
    const char *instruction; /* printed over each puzzle; {name} stands for an option's value */
    const char *title;       /* what a book calls this kind of puzzle; may be NULL */
    const char *grids;       /* the only tilings that it takes, with spaces between; may be NULL */
    uint32_t cells;          /* about how many suit level 5; 0 for 200 */
    void (*moves)(struct mz_job *job, uint32_t cell, uint32_t carried);
    bool (*change)(struct mz_job *job, const struct mz_verdict *verdict); /* false undoes it */
    void (*review)(struct mz_job *job, struct mz_verdict *verdict);
    void (*show)(struct mz_job *job);
} mz_descriptor;

/* Defines the one symbol that a plugin exports: MZ_PLUGIN(.name = "mine", .kind = ...); */
#ifndef __cplusplus
#define MZ_PLUGIN(...)                                                        \
    __attribute__((visibility("default")))                                    \
    const mz_descriptor mazefolio_plugin = {.abi = MZ_ABI,                    \
                                            .size = sizeof(mz_descriptor),    \
                                            .option_size = sizeof(mz_option), \
                                            __VA_ARGS__}
#else
/* C++ would want the members in order, so there each becomes an assignment. */
#define MZ_PLUGIN(...)                                                                            \
    extern "C" __attribute__((visibility("default"))) const mz_descriptor mazefolio_plugin;       \
    const mz_descriptor mazefolio_plugin = [] {                                                   \
        mz_descriptor self = mz_descriptor();                                                     \
        MZ_ASSIGN(.abi = MZ_ABI, .size = sizeof(mz_descriptor), .option_size = sizeof(mz_option), \
                  __VA_ARGS__, , , , , , , , , , , , , , , , , , , , , , , , );                   \
        return self;                                                                              \
    }()
#define MZ_ASSIGN(a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p, q, r, s, t, u, v, w, x, ...) \
    (void)(self a), (void)(self b), (void)(self c), (void)(self d), (void)(self e),            \
        (void)(self f), (void)(self g), (void)(self h), (void)(self i), (void)(self j),        \
        (void)(self k), (void)(self l), (void)(self m), (void)(self n), (void)(self o),        \
        (void)(self p), (void)(self q), (void)(self r), (void)(self s), (void)(self t),        \
        (void)(self u), (void)(self v), (void)(self w), (void)(self x)
#endif

#endif
