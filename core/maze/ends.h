/* Choosing a maze's start and goal, and where they open the border. */
#ifndef MZ_ENDS_H
#define MZ_ENDS_H

#include "maze.h"

typedef enum mz_wish_kind {
    MZ_WISH_DEFAULT,  /* on the outer border, far apart; a polar maze ends at its centre */
    MZ_WISH_TOWARD,   /* the border cell that lies most toward a side or a corner */
    MZ_WISH_CENTER,   /* the cell nearest the middle */
    MZ_WISH_FARTHEST, /* the border cell with the longest walk from the other end */
    MZ_WISH_CELL      /* this cell, with an opening if it lies on the outer border */
} mz_wish_kind;

typedef struct mz_wish {
    mz_wish_kind kind;
    int x, y;     /* MZ_WISH_TOWARD: each -1, 0 or 1 */
    mz_cell cell; /* MZ_WISH_CELL */
} mz_wish;

/* Places both ends. Once the maze is `carved`, ends keep to its largest piece and FARTHEST is
 * measured; before that, FARTHEST counts as DEFAULT. */
bool mz_place_ends(mz_context *context, mz_maze *maze, mz_wish start, mz_wish goal, bool carved);

#endif
