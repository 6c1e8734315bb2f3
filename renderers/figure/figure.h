/* A figure: a maze as layers of joined paths, in the grid's units. Every format paints this. */
#ifndef MZ_FIGURE_H
#define MZ_FIGURE_H

#include "core/maze/search.h"
#include "path.h"

typedef uint32_t mz_color; /* 0xRRGGBB */
#define MZ_NO_COLOR UINT32_MAX

/* What a layer shows. An SVG file names its layers after these. */
typedef enum mz_part { MZ_PART_CELLS, MZ_PART_WALLS, MZ_PART_SOLUTION, MZ_PART_MARKERS } mz_part;

typedef enum mz_tip {
    MZ_TIP_ROUND,  /* round ends and corners */
    MZ_TIP_SQUARE, /* square ends and sharp corners */
    MZ_TIP_FLAT    /* ends cut off at the point, round corners */
} mz_tip;

typedef struct mz_pen {
    mz_color color;
    double weight; /* of the stroke; 0 for none */
    mz_tip tip;
    bool filled; /* each piece is filled by itself, so none is a hole in another */
} mz_pen;

typedef struct mz_layer {
    mz_part part;
    mz_pen pen;
    mz_path path;
    struct mz_layer *next; /* painted over this one */
} mz_layer;

typedef struct mz_figure {
    mz_layer *first, *last; /* in order of part */
} mz_figure;

typedef enum mz_style {
    MZ_STYLE_LINES,
    MZ_STYLE_CORRIDORS,
    MZ_STYLE_ROUNDED,
    MZ_STYLE_BLOCKS
} mz_style;

/* At an end with no opening, a pipe widens to this share of the cell, to hold the marker. */
#define MZ_CHAMBER 0.75

/* How to draw a maze. Lengths are in the grid's units. */
typedef struct mz_look {
    mz_style style;
    double weight, border_weight; /* of the walls' lines */
    double thin_weight;           /* of a bridge's rails and of stair marks */
    double inset;                 /* corridors: from a wall to each of its two lines */
    double border_inset;          /* the same for the border, which may be less */
    double pipe;                  /* rounded: between the middles of a pipe's two lines */
    double mark;                  /* the room for a mark in a cell, across */
    bool square;                  /* walls meet at right angles, and get square ends */
    bool outlined;                /* rounded: the cells make a shape, whose outline is drawn */
    bool floored;                 /* the cells are painted in the paper's colour first */
    mz_color wall_color, paper_color, solid_color, marker_color;
    const mz_color *cell_colors; /* for each cell, MZ_NO_COLOR where it has none; may be NULL */
    const mz_point *floors;      /* where each floor's origin lies; NULL for all at (0, 0) */
    bool plotted;                /* order the strokes to keep a pen's travel short */

    mz_route route; /* the answer, if it has a length */
    bool shaded;    /* the answer colours its cells instead of running through them */
    bool start_covered, goal_covered; /* a word or art fills that cell, so the line stays out */
    mz_color solution_color;
    double solution_weight, solution_least; /* where it has room, and at its narrowest */
    double solution_loss;                   /* how much of a passage's room the walls take */
} mz_look;

/* Refuses a bare graph, and too many cells. */
bool mz_check_drawable(mz_context *context, const mz_grid *grid);

mz_figure *mz_figure_of_maze(mz_context *context, const mz_maze *maze, const mz_look *look);

/* The empty path of a new top layer, or NULL. It may be added to while `context` lasts. */
mz_path *mz_figure_add(mz_context *context, mz_figure *figure, mz_part part, mz_pen pen);

size_t mz_figure_bytes(const mz_figure *figure);
void mz_figure_free(mz_figure *figure); /* accepts NULL */

/* Adds each wall once, joined into long strokes: those between cells to `inner` and the rest to
 * `border`, which may be the same path. Only `floors` and `plotted` of the look are read. */
bool mz_trace_walls(mz_context *context, const mz_maze *maze, const mz_look *look, mz_path *inner,
                    mz_path *border);

static inline mz_point mz_floor_origin(const mz_look *look, const mz_grid *grid, mz_cell cell)
{
    return look->floors ? look->floors[mz_cell_floor(grid, cell)] : (mz_point){0, 0};
}

#endif
