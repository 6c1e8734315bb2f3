/* One run of a plugin: what it is given, and the services of the host.
 *
 * mz_job, mz_host, mz_graph and mz_row belong to the host and only ever grow at the end, so a
 * plugin never makes one for the host to read. Every other struct here is fixed.
 *
 * A call that takes a job may not return: when memory runs out or the user cancels, the host
 * leaves the plugin by longjmp and discards the run. So a plugin checks no results, takes all its
 * memory from mz_scratch, holds no other resource and keeps no static state. In C++ that rules out
 * any local object with a destructor, and no exception may leave the run.
 *
 * A generator's graph is connected, its cells are numbered by row and then by column, and all its
 * edges start closed. Cells joined by pinned passages have become one cell, so there may be
 * parallel edges and any degree, but no edge leads from a cell to itself. Any other plugin
 * gets the grid's own graph, which need not be connected or in that order. */
#ifndef MAZEFOLIO_JOB_H
#define MAZEFOLIO_JOB_H

#include "bits.h"
#include "graph.h"
#include "random.h"

#ifndef __cplusplus
#include <stdatomic.h>
#endif

#define MZ_INLINE __attribute__((always_inline)) static inline
#define MZ_RARELY(condition) __builtin_expect(!!(condition), 0)

enum mz_event_type {
    MZ_EVENT_POLL = 0,
    MZ_EVENT_OPEN = 1,
    MZ_EVENT_CLOSE = 2,
    MZ_EVENT_MARK = 3,
    MZ_EVENT_BEGIN = 4
};

/* What a cell is to the algorithm, for its animation. A cell keeps its role until given another. */
enum mz_role {
    MZ_PLAIN = 0,    /* as at first: finished if it has a passage, and otherwise unreached */
    MZ_ACTIVE = 1,   /* being worked on: on the stack, in the walk, in the row */
    MZ_DONE = 2,     /* finished */
    MZ_FRONTIER = 3, /* waiting for its turn */
    MZ_REJECTED = 4, /* ruled out: a dead end filled in, a block left solid */
    MZ_ROUTE = 5,    /* on the route found */
    MZ_CURSOR = 6    /* where the algorithm looks now; one cell at a time, which keeps its role */
};

/* A cell's centre or a corner, y downward, in 1024ths of the usual distance between neighbours. All
 * floors have the same x and y; stairs change `floor` or `wing` by one. */
typedef struct mz_position {
    int64_t x, y;
    int32_t floor, wing;
} mz_position;

/* Something that stands in a cell or on an edge. Set one of the first three members. It only ever
 * grows at the end, and 0 or NULL is the default of every member. */
typedef struct mz_item {
    const char *text; /* UTF-8 */
    const char *art;  /* a picture's file */
    const char *sign; /* "dot", "star", "cross", "arrow", "bar", "gem", "hazard", "key" or "lock" */
    const char *color; /* a name of CSS, or "#rrggbb" */
    double scale;      /* its size, as a multiple of the usual one */
    bool answer_only;  /* it is drawn only with the answer */
    const char *shape; /* pairs a key with its lock: "circle", "triangle", "star" and so on */
} mz_item;

enum mz_data_kind { MZ_NO_DATA = 0, MZ_CELL_DATA = 1, MZ_EDGE_DATA = 2 };

enum mz_member_type {
    MZ_MEMBER_CELLS = 1,
    MZ_MEMBER_PAIRS = 2,
    MZ_MEMBER_NUMBERS = 3,
    MZ_MEMBER_TEXTS = 4,
    MZ_MEMBER_WORDS = 5
};

/* Another thread or a signal may set it. */
#ifdef __cplusplus
typedef int mz_flag;
#else
typedef atomic_int mz_flag;
#endif

typedef struct mz_job mz_job;
struct mz_row;

/* Call these through the functions below, which say what each does. */
typedef struct mz_host {
    uint32_t abi;
    void *(*allocate)(mz_job *job, size_t count, size_t size);
    void *(*resize)(mz_job *job, void *items, size_t count, size_t size);
    void (*give_up)(mz_job *job, const char *reason);
    void (*refuse)(mz_job *job, const char *need);
    void (*event)(mz_job *job, uint32_t type, uint32_t id, uint32_t role);
    double (*number)(mz_job *job, const char *option);
    const char *(*text)(mz_job *job, const char *option);
    const double *(*cell_data)(mz_job *job, const char *name);
    const double *(*edge_data)(mz_job *job, const char *name);
    mz_position (*position)(mz_job *job, mz_cell cell);
    uint32_t (*clockwise)(mz_job *job, mz_cell cell, mz_step *steps);
    bool (*on_border)(mz_job *job, mz_cell cell);
    void (*join)(mz_job *job);
    void (*move_ends)(mz_job *job, mz_cell start, mz_cell goal);
    void (*found_route)(mz_job *job, const mz_cell *cells, uint32_t length);
    const struct mz_row *(*next_row)(mz_job *job);
    void (*carve_row)(mz_job *job, bool down);

    /* From ABI 2. */
    uint32_t (*data_kind)(mz_job *job, const char *name);
    double *(*new_data)(mz_job *job, const char *name, uint32_t kind);
    void (*put)(mz_job *job, mz_cell cell, mz_edge edge, bool on_edge, const mz_item *item,
                size_t size);
    uint32_t (*corners)(mz_job *job, mz_cell cell, const mz_position **corners);
    mz_cell (*nearest_cell)(mz_job *job, mz_position point);
    bool (*opening)(mz_job *job, mz_cell cell, mz_position *gap);
    void (*carry)(mz_job *job, uint32_t count, uint32_t wanted);
    void (*cap_size)(mz_job *job, uint32_t cells);
    void *(*undoable)(mz_job *job, size_t count, size_t size);
    void (*offer_entrance)(mz_job *job, mz_cell cell);
    void (*allow)(mz_job *job, mz_cell to, uint32_t carried);
    uint32_t (*open_loop)(mz_job *job, const mz_step **loop);
    void (*keep)(mz_job *job, const char *name, uint32_t type, const void *values, uint32_t count);
} mz_host;

struct mz_job {
    const mz_host *host;
    const mz_graph *graph;
    mz_random random;    /* the only source of chance */
    mz_cell start, goal; /* read-only; they may be the same cell */
    bool recording;      /* events are kept; this must never change the result */

    /* The rest is for the inline functions. */
    uint64_t *open;
    const uint64_t *pinned;    /* or NULL */
    const mz_flag *attention;  /* not 0 while the host wants to hear of events */
    bool *visited;             /* on a lattice, readable one step beyond every border */
    const uint8_t *way_counts; /* lattice: how many directions each set of them has */
    const mz_step (*ways)[8];  /* lattice: and their offsets, in order */

    void *puzzle; /* from ABI 2: a rule's own, to pass from one of its functions to the next */
};

/* ---- Memory and failure ---- */

/* Zeroed memory that lasts until the run ends. Pages never touched cost nothing. */
static inline void *mz_scratch(mz_job *job, size_t count, size_t size)
{
    return job->host->allocate(job, count, size);
}

/* As realloc, for scratch memory or NULL. New items are not zeroed. */
static inline void *mz_resize(mz_job *job, void *items, size_t count, size_t size)
{
    return job->host->resize(job, items, count, size);
}

/* An empty set for bits.h. */
static inline uint64_t *mz_scratch_bits(mz_job *job, size_t count)
{
    return (uint64_t *)mz_scratch(job, mz_bit_words(count), sizeof(uint64_t));
}

/* Ends the run. The user reads "NAME: reason". */
__attribute__((noreturn)) static inline void mz_give_up(mz_job *job, const char *reason)
{
    job->host->give_up(job, reason);
    __builtin_unreachable();
}

/* Ends the run because the grid does not suit. The user reads "NAME needs " and then `need`. */
__attribute__((noreturn)) static inline void mz_refuse(mz_job *job, const char *need)
{
    job->host->refuse(job, need);
    __builtin_unreachable();
}

/* ---- Passages and events. Each event is also where a cancelled run stops. ---- */

static inline bool mz_wants_attention(const mz_job *job)
{
#ifdef __cplusplus
    return __atomic_load_n(job->attention, __ATOMIC_RELAXED) != 0;
#else
    return atomic_load_explicit(job->attention, memory_order_relaxed) != 0;
#endif
}

static inline void mz_report(mz_job *job, uint32_t type, uint32_t id, uint32_t role)
{
    if (MZ_RARELY(mz_wants_attention(job)))
        job->host->event(job, type, id, role);
}

/* For a long loop that has no other event. */
static inline void mz_poll(mz_job *job)
{
    mz_report(job, MZ_EVENT_POLL, 0, 0);
}

/* Guards work that is done only for the animation. It polls too. */
static inline bool mz_watched(mz_job *job)
{
    if (!MZ_RARELY(mz_wants_attention(job)))
        return false;
    job->host->event(job, MZ_EVENT_POLL, 0, 0);
    return job->recording;
}

static inline void mz_mark(mz_job *job, mz_cell cell, enum mz_role role)
{
    mz_report(job, MZ_EVENT_MARK, cell, role);
}

/* The animation starts here, from the passages as they now are and with every cell plain. */
static inline void mz_begin_animation(mz_job *job)
{
    mz_report(job, MZ_EVENT_BEGIN, 0, 0);
}

static inline void mz_open(mz_job *job, mz_edge edge)
{
    mz_set_bit(job->open, edge);
    mz_report(job, MZ_EVENT_OPEN, edge, 0);
}

/* As `if (wanted) mz_open(job, edge)`, without a branch that is hard to predict. */
static inline void mz_open_if(mz_job *job, mz_edge edge, bool wanted)
{
    job->open[edge / 64] |= (uint64_t)wanted << edge % 64;
    mz_report(job, MZ_EVENT_OPEN * (uint32_t)wanted, edge, 0);
}

/* A run that leaves a pinned passage closed fails. */
static inline void mz_close(mz_job *job, mz_edge edge)
{
    mz_clear_bit(job->open, edge);
    mz_report(job, MZ_EVENT_CLOSE, edge, 0);
}

static inline bool mz_is_open(const mz_job *job, mz_edge edge)
{
    return mz_bit(job->open, edge);
}

/* Never true for a generator. */
static inline bool mz_is_pinned(const mz_job *job, mz_edge edge)
{
    return job->pinned && mz_bit(job->pinned, edge);
}

/* As MZ_EACH_STEP, over the open steps only. */
#define MZ_EACH_PASSAGE(step, job, cell)     \
    MZ_EACH_STEP (step, (job)->graph, cell)  \
        if (!mz_is_open(job, (step).edge)) { \
        } else

/* How many passages leave a cell. */
static inline uint32_t mz_links(const mz_job *job, mz_cell cell)
{
    uint32_t links = 0;
    MZ_EACH_STEP (step, job->graph, cell)
        links += mz_is_open(job, step.edge);
    return links;
}

/* Opens random edges between separate pieces, solid cells too, until no more can be joined. It
 * makes no loop, so it turns a forest into a perfect maze. */
static inline void mz_join(mz_job *job)
{
    job->host->join(job);
}

/* For a maze that has ends of its own. An end on the outer border gets an opening. */
static inline void mz_move_ends(mz_job *job, mz_cell start, mz_cell goal)
{
    job->host->move_ends(job, start, goal);
}

/* A solver's answer: the cells from the start to the goal, none twice. The host checks, copies
 * and marks them. A solver that finds no route simply returns. */
static inline void mz_found_route(mz_job *job, const mz_cell *cells, uint32_t length)
{
    job->host->found_route(job, cells, length);
}

/* ---- Options and data. These search by name, so read each once, before any loop. ---- */

static inline double mz_number(mz_job *job, const char *option)
{
    return job->host->number(job, option);
}

/* An integer, a boolean as 0 or 1, or the index of a choice. */
static inline int64_t mz_integer(mz_job *job, const char *option)
{
    return (int64_t)job->host->number(job, option);
}

/* A text, or the name of a choice. */
static inline const char *mz_text(mz_job *job, const char *option)
{
    return job->host->text(job, option);
}

/* For a plugin that takes either kind: the two calls below end the run when given the wrong one. */
static inline enum mz_data_kind mz_data_kind_of(mz_job *job, const char *name)
{
    return (enum mz_data_kind)job->host->data_kind(job, name);
}

/* Finite numbers that a script or an earlier plugin gave under this name, by cell or by edge id, or
 * NULL. */
static inline const double *mz_cell_data(mz_job *job, const char *name)
{
    return job->host->cell_data(job, name);
}

static inline const double *mz_edge_data(mz_job *job, const char *name)
{
    return job->host->edge_data(job, name);
}

/* ---- Data and items for the maze to keep. A solver may give neither. ---- */

/* Zeros, by cell or by edge id, to be filled with finite numbers. When the run ends they replace
 * the maze's data of that name. The same name gives the same array again. */
static inline double *mz_new_cell_data(mz_job *job, const char *name)
{
    return job->host->new_data(job, name, MZ_CELL_DATA);
}

static inline double *mz_new_edge_data(mz_job *job, const char *name)
{
    return job->host->new_data(job, name, MZ_EDGE_DATA);
}

/* The host copies the item and its texts. */
static inline void mz_put(mz_job *job, mz_cell cell, mz_item item)
{
    job->host->put(job, cell, MZ_NONE, false, &item, sizeof item);
}

/* An arrow there points away from `from`, which is one of the edge's cells. */
static inline void mz_put_on_edge(mz_job *job, mz_cell from, mz_edge edge, mz_item item)
{
    job->host->put(job, from, edge, true, &item, sizeof item);
}

/* For an arrow that stands in a cell, and points through one of its edges. */
static inline void mz_put_toward(mz_job *job, mz_cell cell, mz_edge edge, mz_item item)
{
    job->host->put(job, cell, edge, false, &item, sizeof item);
}

/* ---- Geometry. Cells that have become one stand where the first of them does. ---- */

static inline mz_position mz_position_of(mz_job *job, mz_cell cell)
{
    return job->host->position(job, cell);
}

/* Points `corners` at a cell's corners, clockwise on the page, and returns their number. They are
 * valid until the next call. A node of a bare graph has none. */
static inline uint32_t mz_corners(mz_job *job, mz_cell cell, const mz_position **corners)
{
    return job->host->corners(job, cell, corners);
}

/* The cell whose centre is nearest a point, on the point's floor or else on the nearest one. Ties
 * go to the first in the grid. The first call builds an index, of at most 10 million cells. */
static inline mz_cell mz_nearest_cell(mz_job *job, mz_position point)
{
    return job->host->nearest_cell(job, point);
}

/* Lists all of a cell's steps, open or not, and returns their number; `steps` has room for
 * max_degree. Those through its sides come first, clockwise on the page, and then any others.
 * At an end they begin just after its opening. */
static inline uint32_t mz_clockwise_steps(mz_job *job, mz_cell cell, mz_step *steps)
{
    return job->host->clockwise(job, cell, steps);
}

/* Whether a cell touches the true outside, so that an end there can have an opening. */
static inline bool mz_on_border(mz_job *job, mz_cell cell)
{
    return job->host->on_border(job, cell);
}

/* Finds the two ends, clockwise round the cell, of the gap in the border that a cell has as an end,
 * or would get as one. False if there is none. */
static inline bool mz_gap_of(mz_job *job, mz_cell cell, mz_position gap[2])
{
    return job->host->opening(job, cell, gap);
}

#endif
