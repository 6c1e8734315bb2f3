/* The widths of a drawing's lines, in the grid's units. Unless the user gives them, they follow
 * the size of the cells and the room in the passages. */
#ifndef MZ_WEIGHTS_H
#define MZ_WEIGHTS_H

#include "clearances.h"

/* What weights are chosen from. A weight that the user did not give is 0. */
typedef struct mz_weight_request {
    const mz_clearances *room;
    double scale; /* points to the grid's unit */
    double least; /* the thinnest line that can be printed */
    double wall, solution;
    double usual_line, usual_solution; /* a book's own, which yield where there is no room */
    double thickness;                  /* of walls that are to be cut out, with the kerf */
    bool round;                        /* walls get round ends even where they meet squarely */
    bool toned;                        /* the maze has tones */
    bool ornament;                     /* it is only to be looked at */
} mz_weight_request;

typedef struct mz_weights {
    double least, point; /* the thinnest line that can be printed, and the length of a point */
    double wall, border;
    double link;    /* of the walls of a link between letters */
    double artwork; /* of the lines of a drawing that the maze fills, or 0 */
    double thin;    /* of stair marks, and of the line round a coloured cell */
    double ruling;  /* of the lines between the cells of an open board */
    bool square;    /* walls meet at right angles, and get square ends */
    double reach;   /* how far ink goes past the border */
    double lead;    /* and how far the answer does, at an opening */

    double swelling; /* where walls show tones, `wall` is the thinnest and this the widest; or 0 */
    double passage;  /* and they leave this much of each passage */

    double inset, border_inset; /* from a wall to each of its lines, where it is drawn as two */
    double pipe; /* between the middles of a passage's two lines, where it is drawn as a pipe */

    double rail;            /* of the line at either side of a bridge */
    double rail_depth;      /* how far inside the bridge's flank that lies */
    double skew_rail_depth; /* the same in a hexagon, whose bridge is narrower */
    double deck; /* between the middles of the rails, if they keep to the centre line instead */
    double rail_splay; /* the share of the flank over which it bends out to each corner */

    double mark;         /* the room for a mark in a cell, across */
    double end_marks[2]; /* the same in the cells of the start and the goal */

    double solution, solution_least; /* where it has room, and at its narrowest */
    double directed, directed_least; /* the same for an answer with arrowheads */
    double solution_loss;            /* how much of a passage's room the walls take */
} mz_weights;

/* A line that takes about this share of a cell, if that is neither too thin nor too heavy. */
double mz_line_weight(const mz_weight_request *request, double share);

/* Begins a style's weights from its usual wall and its usual line, which may be the same. */
mz_weights mz_weigh_walls(const mz_weight_request *request, double wall, double line);

/* Makes the border heavier if it is the outline of letters, which are read from across a room. */
void mz_weigh_letters(mz_weights *weights, const mz_weight_request *request);

/* Once `border` and `inset` are set, gives marks and the answer the room that walls leave. */
void mz_weigh_passages(mz_weights *weights, const mz_clearances *room);

/* Finishes a style's weights, by keeping those that it would give the answer within bounds. */
mz_weights mz_limit_solution(mz_weights weights, const mz_weight_request *request);

#endif
