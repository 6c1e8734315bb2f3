/* Breadth-first search through a maze's passages. Ties go to the earlier step. */
#ifndef MZ_SEARCH_H
#define MZ_SEARCH_H

#include "maze.h"

/* Cells in walking order. Free `cells` with free(). */
typedef struct mz_route {
    mz_cell *cells;
    uint32_t length; /* 0 when there is no route */
} mz_route;

/* What a maze is, as a graph. It is perfect when it has one piece, no loop and no solid cell. */
typedef struct mz_survey {
    uint32_t passages;
    uint32_t solid;  /* cells with no passage; a grid of one cell has none */
    uint32_t pieces; /* connected pieces among the other cells */
    uint32_t loops;  /* how many passages could close without cutting a piece in two */
    bool solvable;   /* a route joins the start and the goal */
} mz_survey;

/* Each cell's distance in steps, or MZ_NONE where it cannot be reached. Free it with free().
 * A maze whose `open` is NULL has no walls. */
uint32_t *mz_distances(mz_context *context, const mz_maze *maze, mz_cell from);

bool mz_shortest_route(mz_context *context, const mz_maze *maze, mz_cell from, mz_cell to,
                       mz_route *route);

bool mz_maze_survey(mz_context *context, const mz_maze *maze, mz_survey *survey);

/* For each cell the number of its piece, from 0 in order of first cell, walking the edges set in
 * `open`, or every edge if that is NULL. Free it with free(). */
uint32_t *mz_label_pieces(mz_context *context, const mz_graph *graph, const uint64_t *open,
                          uint32_t *count);

#endif
