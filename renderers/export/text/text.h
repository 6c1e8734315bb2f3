/* A maze of whole squares or whole hexagons as text. */
#ifndef MZ_EXPORT_TEXT_H
#define MZ_EXPORT_TEXT_H

#include "chart.h"
#include "core/maze/search.h"

typedef struct mz_text_form {
    bool blocks;  /* '#' and spaces, instead of box-drawing characters; only for squares */
    bool markers; /* S and G in the end cells; the block form has none */
    bool wide;    /* cells are three characters across, however many there are */
    uint32_t floor;
    mz_route route;
} mz_text_form;

/* The layout that suits every cell of the grid, or NULL. */
const mz_text_layout *mz_find_text_layout(const mz_grid *grid);

/* The frame of the form with box-drawing characters. */
mz_text_frame mz_frame_of_text(const mz_text_layout *layout, const mz_grid *grid, bool wide);

/* Writes one floor in its grid's layout. Errors in writing are left on the stream. */
bool mz_write_maze_text(mz_context *context, FILE *stream, const mz_maze *maze,
                        const mz_text_layout *layout, const mz_text_form *form);

#endif
