/* A maze of square cells as text. */
#ifndef MZ_LETTERS_H
#define MZ_LETTERS_H

#include "core/maze/search.h"

#include <stdio.h>

typedef struct mz_lettering {
    bool blocks;  /* '#' and spaces, instead of box-drawing characters */
    bool markers; /* S and G in the end cells; the block form has none */
    uint32_t floor;
    mz_route route;
} mz_lettering;

/* Whether every cell is a unit square in its place in rows and columns. */
bool mz_grid_has_letters(const mz_grid *grid);

/* Writes one floor of such a grid. Errors in writing are left on the stream. */
bool mz_write_letters(mz_context *context, FILE *stream, const mz_maze *maze,
                      const mz_lettering *how);

#endif
