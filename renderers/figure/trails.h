/* A network of lines as few, long strokes: each is followed from node to node, as straight as it
 * can go, and no line is drawn twice. */
#ifndef MZ_TRAILS_H
#define MZ_TRAILS_H

#include "core/base/list.h"
#include "sketch.h"

/* Begins as zeros, but for its point. */
typedef struct mz_node {
    mz_point point;
    uint32_t first; /* the first link here, or MZ_NONE */
    uint32_t left;  /* how many of its links are not yet drawn */
} mz_node;

typedef struct mz_link {
    uint32_t nodes[2];
    uint32_t next[2]; /* the next link at each of those nodes */
    uint32_t floor;
    bool arc; /* it curves about the origin */
    bool drawn;
} mz_link;

typedef MZ_LIST(mz_link) mz_link_list;

/* Adds a link along a top cell's side, between the nodes that its corners' ids name. */
void mz_link_side(mz_sketch *sketch, mz_node *nodes, mz_link_list *links, mz_cell cell,
                  const mz_side *side);

/* Joins the links, and adds their strokes to a path. The nodes can then serve other links. It does
 * nothing if the sketch has failed. */
void mz_draw_trails(mz_sketch *sketch, mz_node *nodes, const mz_link_list *list, mz_path *path);

#endif
