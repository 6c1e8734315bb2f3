/* Building a graph in the table storage. */
#ifndef MZ_TABLE_H
#define MZ_TABLE_H

#include "core/base/context.h"

#include <mazefolio/graph.h>

/* Edge i joins pairs[i]. The graph takes over both malloc'd arrays, even when this fails; either
 * may be NULL after a failed allocation, which fails this too. */
bool mz_table_build(mz_context *context, mz_graph *graph, uint32_t cell_count, mz_place *places,
                    uint32_t edge_count, mz_pair *pairs);

/* Frees the arrays of a graph in either storage, whole or half built. */
void mz_graph_free(mz_graph *graph);

#endif
