/* A maze as a JSON document; docs/json.md is the specification. */
#ifndef MZ_JSON_DOCUMENT_H
#define MZ_JSON_DOCUMENT_H

#include "core/maze/maze.h"
#include "text.h"

#include <stdio.h>

/* The newest version that is read. */
#define MZ_DOCUMENT_VERSION 2

/* The members that the maze does not hold. The caller reads them, and so checks their syntax. */
typedef struct mz_document_extras {
    mz_span recipe, colors, data, edge_data;
} mz_document_extras;

/* Reads a document that is not trusted. The extras point into its text. */
mz_maze *mz_document_read(mz_context *context, mz_span document, mz_document_extras *extras);

/* Reads the `grid` member of a document that lists this many cells. */
mz_grid *mz_document_read_grid(mz_context *context, mz_span span, size_t cells);

/* Writes the members that the maze holds, from `grid` to `tiles`, to go inside an object that is
 * indented by `indent` spaces. Each begins with a comma. The caller checks the stream. */
bool mz_document_write(mz_context *context, const mz_maze *maze, FILE *stream, int indent);

#endif
