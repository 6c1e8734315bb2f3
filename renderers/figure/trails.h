/* A network of lines as few, long strokes: each is followed from node to node, as straight as it
 * can go, and no line is drawn twice. */
#ifndef MZ_TRAILS_H
#define MZ_TRAILS_H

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

/* Joins the links, and adds their strokes to a path. The nodes can then serve other links. */
void mz_draw_trails(mz_sketch *sketch, mz_node *nodes, mz_link *links, size_t count, mz_path *path);

#endif
