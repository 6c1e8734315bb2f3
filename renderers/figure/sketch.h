/* A figure in the making, as a style and the parts that it calls see it.
 *
 * Once memory fails or the user asks to stop, its arena has `failed` and the message is set. Its
 * paths can still be added to, so only long loops need check. */
#ifndef MZ_SKETCH_H
#define MZ_SKETCH_H

#include "centerline.h"
#include "core/maze/search.h"
#include "figure.h"
#include "sides.h"
#include "weights.h"

/* How to draw a maze, whatever the style. */
typedef struct mz_drawing_options {
    mz_color wall_color, paper_color, solid_color, marker_color, solution_color;
    const mz_color *cell_colors; /* for each cell, MZ_NO_COLOR where it has none; may be NULL */
    const double *tones;         /* for each cell, its darkness from 0 to 1; may be NULL */
    const mz_point *floors;      /* where each floor's origin lies; NULL for all at (0, 0) */
    bool outlined;               /* the cells make a shape */
    bool floored;                /* the cells are painted in the paper's colour first */
    bool tinted;                 /* the colours of the grid's artwork are shown */
    bool board;                  /* the cells are ruled lightly, in the style `lines` */

    mz_route route; /* the answer, if it has a length */
    bool shaded;    /* the answer colours its cells instead of running through them */
    bool directed;  /* it has arrowheads, and may be followed where it passes a place again */
    bool start_covered, goal_covered; /* a word or art fills that cell, so the line stays out */

    const uint64_t *unmarked; /* the cells whose stair marks stand among items; may be NULL */
    const uint64_t *crowded;  /* those that have no room for an arrowhead; may be NULL */
} mz_drawing_options;

typedef struct mz_sketch {
    mz_arena arena; /* for what is needed only until the figure is made */
    const mz_maze *maze;
    const mz_grid *grid;
    const mz_drawing_options *options;
    const mz_weights *weights;
    const mz_chains *chains; /* where the walls have moved to; NULL if the style moves none */
    mz_figure *figure;
    mz_path nowhere; /* a failed path, which stands in for a layer that could not be made */
} mz_sketch;

typedef struct mz_spot {
    mz_point center;
    double radius;
} mz_spot;

/* A drawing style. Each file of styles/ defines one. */
typedef struct mz_style {
    const char *name;
    const char *remark; /* follows the name in help; may be NULL */
    bool cuttable;      /* its walls are single strokes, which can be outlined for a cutter */
    bool block_text;    /* as text it is # and spaces, and not box-drawing characters */

    /* How its walls move, if they leave the grid or need to know their room. NULL if not. A maze
     * is furnished if it has items. */
    mz_relaxation (*relaxation)(const mz_grid *grid, bool toned, bool furnished);

    mz_weights (*weigh)(const mz_weight_request *request);

    /* Draws the cells, then the walls. The answer and the stair marks are laid over them. */
    void (*draw)(mz_sketch *sketch);

    /* The clear disc in a top cell that is not solid. NULL if the style's ink keeps to the cell's
     * sides. The sketch has only its maze, grid and weights. */
    mz_spot (*spot)(const mz_sketch *sketch, mz_cell cell);

    /* The line that the answer takes through a cell. NULL for the smooth centre line. */
    const mz_course *course;
} mz_style;

/* The empty path of a new top layer. Never NULL. */
mz_path *mz_sketch_layer(mz_sketch *sketch, mz_part part, mz_pen pen);

/* Whether a long loop should take this step. */
static inline bool mz_goes_on(mz_sketch *sketch, size_t step)
{
    sketch->arena.failed |= mz_time_to_stop(sketch->arena.context, step);
    return !sketch->arena.failed;
}

/* Puts what is next added to a path on this cell's floor. */
static inline void mz_use_floor(mz_path *path, const mz_sketch *sketch, mz_cell cell)
{
    if (sketch->options->floors)
        path->offset = sketch->options->floors[mz_cell_floor(sketch->grid, cell)];
}

static inline mz_tip mz_wall_tip(const mz_sketch *sketch)
{
    return sketch->weights->square ? MZ_TIP_SQUARE : MZ_TIP_ROUND;
}

/* The paper's colour with some of the walls' mixed in. Ground and shadows take MZ_PALE. */
enum { MZ_PALE = 5 };
mz_color mz_tint(const mz_sketch *sketch, unsigned twentieths_of_ink);

#endif
