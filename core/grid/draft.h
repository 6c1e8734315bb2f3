/* A copy of a grid whose graph can still be changed. Floors, crossings, seams and turned grids all
 * begin as one. */
#ifndef MZ_DRAFT_H
#define MZ_DRAFT_H

#include "grid.h"

/* Begin with zeros. */
typedef struct mz_draft {
    mz_grid *grid;
    mz_place *places;
    mz_pair *pairs;
    uint32_t cells, edges;
    mz_edge *renamed; /* the source's edges as the latest copy has them; MZ_NONE leaves one out */
} mz_draft;

/* Makes room for so many copies of the source, and for more cells and edges. The source's
 * crossings and symmetry are not carried over. */
bool mz_draft_begin(mz_context *context, mz_draft *draft, const mz_grid *source, uint32_t copies,
                    size_t more_cells, size_t more_edges);

/* Adds copy `number`, from 0. Edges keep their order. */
void mz_draft_copy(mz_draft *draft, const mz_grid *source, uint32_t number);

/* Builds the graph and returns the grid if all was `good`, and else releases it. */
mz_grid *mz_draft_end(mz_draft *draft, bool good);

#endif
