/* Choosing a maze's start and goal, and where they open the border. */
#ifndef MZ_ENDS_H
#define MZ_ENDS_H

#include "maze.h"

/* From the freest to the most exact. */
typedef enum mz_end_kind {
    MZ_END_FARTHEST = -1, /* the border cell with the longest walk from the other end */
    MZ_END_DEFAULT,       /* on the outer border, far apart; a radial maze ends at its centre */
    MZ_END_INSIDE,        /* on the rim of the largest hole, far from the other end */
    MZ_END_RANDOM,        /* anywhere on the outer border that is far from the other end */
    MZ_END_TOWARD,        /* the border cell that lies most toward a side or a corner */
    MZ_END_CENTER,        /* the cell nearest the middle */
    MZ_END_CELL           /* this cell, with an opening if it lies on the outer border */
} mz_end_kind;

typedef struct mz_requested_end {
    mz_end_kind kind;
    double x, y;   /* each from -1 to 1: MZ_END_TOWARD, or any way that MZ_END_CELL should open */
    uint64_t seed; /* MZ_END_RANDOM */
    mz_cell cell;  /* MZ_END_CELL */
} mz_requested_end;

/* Places both ends. Once the maze is `carved`, ends keep to its largest piece and FARTHEST is
 * measured; before that, FARTHEST counts as DEFAULT. Where seams leave no outer border, the ends
 * lie in cells and have no opening. */
bool mz_place_ends(mz_context *context, mz_maze *maze, mz_requested_end start,
                   mz_requested_end goal, bool carved);

/* The opening that a cell has as an end or an entrance, or else that it would get as one. Its side
 * is MZ_NONE if there can be none. */
mz_end mz_opening_of(const mz_maze *maze, mz_cell cell);

/* Adds a cell of the outer border to the maze's entrances. */
bool mz_add_entrance(mz_context *context, mz_maze *maze, mz_cell cell);

#endif
