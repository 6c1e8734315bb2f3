/* A figure: a maze as layers of joined paths, in the grid's units. Every format paints this. */
#ifndef MZ_FIGURE_H
#define MZ_FIGURE_H

#include "path.h"

typedef uint32_t mz_color; /* 0xRRGGBB */
#define MZ_NO_COLOR UINT32_MAX

/* What a layer shows. An SVG file names its layers after these. */
typedef enum mz_part {
    MZ_PART_CELLS,
    MZ_PART_WALLS,
    MZ_PART_SOLUTION,
    MZ_PART_ITEMS,
    MZ_PART_MARKERS
} mz_part;

typedef enum mz_tip {
    MZ_TIP_ROUND,  /* round ends and corners */
    MZ_TIP_SQUARE, /* square ends and sharp corners */
    MZ_TIP_FLAT    /* ends cut off at the point, round corners */
} mz_tip;

typedef struct mz_pen {
    mz_color color;
    double weight; /* of the stroke; 0 for none */
    mz_tip tip;
    bool filled; /* each piece is filled by itself, so none is a hole, unless the path is `holed` */
} mz_pen;

typedef struct mz_layer {
    mz_part part;
    mz_pen pen;
    mz_path path;
    struct mz_layer *next; /* painted over this one */
} mz_layer;

typedef struct mz_figure {
    mz_layer *first, *last;         /* in order of part, wherever two overlap */
    struct mz_postponed *postponed; /* layers that are yet to be drawn, to lie beneath those */
} mz_figure;

typedef struct mz_postponed {
    mz_figure *(*draw)(mz_context *context, const struct mz_postponed *postponed);
    void (*release)(struct mz_postponed *postponed);
} mz_postponed;

/* Draws what was postponed, if anything was. */
bool mz_figure_complete(mz_context *context, mz_figure *figure);

/* The empty path of a new top layer, or NULL. It may be added to while `context` lasts. */
mz_path *mz_figure_add(mz_context *context, mz_figure *figure, mz_part part, mz_pen pen);

size_t mz_figure_bytes(const mz_figure *figure);
void mz_figure_free(mz_figure *figure); /* accepts NULL */

#endif
