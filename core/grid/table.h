/* Building a graph in the table storage. */
#ifndef MZ_TABLE_H
#define MZ_TABLE_H

#include "core/base/arena.h"

#include <mazefolio/graph.h>

/* Edge i joins pairs[i]. Both arrays must be in the arena, which gets the graph's others too. It
 * fails if the arena has. */
bool mz_graph_build(mz_arena *memory, mz_graph *graph, uint32_t cell_count, const mz_place *places,
                    uint32_t edge_count, mz_pair *pairs);

bool mz_table_build(mz_context *context, mz_graph *graph, uint32_t cell_count, mz_place *places,
                    uint32_t edge_count, mz_pair *pairs);

/* Frees the arrays of a graph in either storage, whole or half built. */
void mz_graph_free(mz_graph *graph);

#endif
