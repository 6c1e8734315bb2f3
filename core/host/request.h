/* What a run of a plugin is given, and what it gives back. */
#ifndef MZ_REQUEST_H
#define MZ_REQUEST_H

#include "core/base/list.h"
#include "core/maze/search.h"
#include "loader.h"
#include "recording.h"

/* An option's value: `text` for a text, and otherwise `number`, as in mz_option's `initial`. */
typedef struct mz_value {
    double number;
    const char *text;
} mz_value;

/* Named numbers for a plugin: one for each cell, or for each id below edge_limit. */
typedef struct mz_data {
    const char *name;
    const double *values;
    bool by_edge;
    bool read;         /* set by a run in which the plugin asks for it */
    const char *fault; /* if set, the data is unfit, and a plugin that asks for it fails so */
} mz_data;

typedef struct mz_request {
    const mz_plugin *plugin;
    const mz_value *values; /* one for each option, or NULL for the defaults */
    uint64_t seed;
    mz_data *data;
    uint32_t data_count;
    bool record;
    bool thorough; /* check the whole promise, and not only the count of passages */
    void *script;  /* for a run function that stands in for a plugin in another language */
    void (*undo)(mz_job *job); /* tells such a rule that its last change is undone; may be NULL */
    void (*play)(mz_job *job); /* for a rule: calls its functions, in place of `run` alone */
} mz_request;

/* Named numbers from a plugin: one for each of the grid's cells, or of its edge ids. */
typedef struct mz_new_data {
    const char *name;
    double *values;
    bool by_edge;
} mz_new_data;

/* An item from a plugin: in one of the grid's cells, or on the edge from that to `other`. */
typedef struct mz_new_item {
    mz_item item;
    mz_cell cell, other; /* in a cell, `other` is what it points to, or MZ_NONE */
    bool on_edge;
} mz_new_item;

/* A list that a rule keeps. Its values are cells, doubles or texts, as rule.h has them. */
typedef struct mz_member {
    const char *name;
    uint32_t type, count;
    const void *values;
} mz_member;

/* The caller owns all of it. */
typedef struct mz_result {
    mz_maze *maze;           /* NULL from a solver */
    mz_route route;          /* from a solver or a rule */
    mz_recording *recording; /* if asked for */
    bool own_ends;           /* the plugin moved the ends */
    uint32_t joined;         /* how many passages mz_join opened */
    bool refused;            /* after a failure: the grid does not suit the plugin */

    MZ_LIST(mz_new_data) data;
    MZ_LIST(mz_new_item) items;
    MZ_LIST(mz_member) members;
    mz_arena memory; /* of their numbers and texts */
} mz_result;

#endif
