/* Joining the pieces of a shape with corridors of whole cells. */
#ifndef MZ_ISLANDS_H
#define MZ_ISLANDS_H

#include "core/grid/grid.h"

/* What to do with a shape in separate pieces. */
typedef enum { MZ_BRIDGE_ISLANDS, MZ_KEEP_LARGEST, MZ_REFUSE_ISLANDS } mz_islands;

/* What a shape has of one cell of the tiling. */
typedef struct mz_claim {
    uint32_t piece; /* from 0, or MZ_NONE */
    float share;    /* of the cell's area */
} mz_claim;

/* Sets in `bridges` the cells of the shortest corridors that join all the pieces, with the cell
 * at each of their ends. The numbers of the pieces lie below `pieces`. */
bool mz_plan_bridges(mz_context *context, const mz_graph *tiling, const mz_claim *claims,
                     uint32_t pieces, uint64_t *bridges);

/* Counts the pieces that the cells in `keep` form, and adds or removes cells until there is one,
 * unless the rule is to refuse. */
bool mz_join_cells(mz_context *context, const mz_graph *tiling, uint64_t *keep, mz_islands rule,
                   uint32_t *pieces);

#endif
