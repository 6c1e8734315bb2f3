/* A maze of square cells as text. */
#ifndef MZ_EXPORT_TEXT_H
#define MZ_EXPORT_TEXT_H

#include "core/maze/search.h"

#include <stdio.h>

typedef struct mz_text_form {
    bool blocks;  /* '#' and spaces, instead of box-drawing characters */
    bool markers; /* S and G in the end cells; the block form has none */
    uint32_t floor;
    mz_route route;
} mz_text_form;

/* Whether every cell is a unit square in its place in rows and columns. */
bool mz_grid_has_text_form(const mz_grid *grid);

/* Writes one floor of such a grid. Errors in writing are left on the stream. */
bool mz_write_maze_text(mz_context *context, FILE *stream, const mz_maze *maze,
                        const mz_text_form *form);

#endif
