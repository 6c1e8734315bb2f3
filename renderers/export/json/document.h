/* A maze as a JSON document; docs/json.md is the specification. */
#ifndef MZ_JSON_DOCUMENT_H
#define MZ_JSON_DOCUMENT_H

#include "core/maze/search.h"
#include "values.h"
#include "writer.h"

/* The newest version that is read. */
#define MZ_DOCUMENT_VERSION 2

/* How many members a document may have beside those that the maze holds. */
#define MZ_DOCUMENT_EXTRAS 12

/* Reads a document that is not trusted. The caller names the extras that it wants in the first
 * names of `members`. It then reads them, and so checks their syntax. */
mz_maze *mz_document_read(const mz_json *document, mz_json_object *members);

/* Reads the `grid` member of a document that lists this many cells. */
mz_grid *mz_document_read_grid(const mz_json *value, size_t cells);

/* The oldest version whose readers know all of a grid. */
uint32_t mz_document_grid_version(const mz_grid *grid);

void mz_document_write_grid(mz_json_writer *out, const mz_grid *grid);

/* Writes the members that the maze holds, from `grid` to `tiles`, into an object that is begun.
 * The solution is the shortest route, unless a rule's `answer` is given. */
bool mz_document_write(mz_json_writer *out, const mz_maze *maze, const mz_route *answer);

#endif
