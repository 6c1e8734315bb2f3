/* A drawing style. Each file of styles/ defines one, and has a line in the list in drawing.c. */
#ifndef MZ_STYLE_H
#define MZ_STYLE_H

#include "sketch.h"

typedef struct mz_style {
    const char *name;
    const char *remark; /* follows the name in help; may be NULL */
    bool cuttable;      /* its walls are single strokes, which can be outlined for a cutter */
    bool block_text;    /* as text it is # and spaces, and not box-drawing characters */

    /* The solution's weights are afterwards kept within bounds. */
    mz_weights (*weigh)(const mz_weight_request *request);

    /* Draws the cells, then the walls. The answer and the stair marks are laid over them. */
    void (*draw)(mz_sketch *sketch);
} mz_style;

#endif
