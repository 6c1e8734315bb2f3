/* Crossings: cells with a second cell beneath them. */
#include "draft.h"

/* Stairs on a bridge could not be drawn, so a crossing keeps only the edges of its two passages. */
static bool keep_side_edges(mz_context *context, mz_draft *copy, const mz_grid *grid,
                            const mz_crossing *crossing)
{
    uint32_t sides = mz_side_count(grid, crossing->over);
    if (grid->stair_count > 0 && mz_degree(&grid->graph, crossing->over) > sides)
        return mz_fail(context, "a crossing cannot lie on a staircase");
    MZ_EACH_STEP (step, &grid->graph, crossing->over)
        copy->renamed[step.edge] = MZ_NONE;
    for (uint32_t index = 0; index < sides; index++) {
        mz_side side = mz_side_at(grid, crossing->over, index);
        if (side.edge == MZ_NONE || side.neighbor == MZ_NONE ||
            mz_crossing_at(copy->grid, side.neighbor))
            return mz_fail(context, "a crossing needs four neighbours, or on a hexagon six, that "
                                    "are not crossings");
        if (index % (sides / 2) == crossing->side || index % (sides / 2) == crossing->deck)
            copy->renamed[side.edge] = 0;
    }
    return true;
}

static void add_under_cell(mz_draft *copy, mz_crossing *crossing)
{
    mz_mesh *mesh = &copy->grid->mesh;
    mz_cell under = crossing->under = copy->cells++;
    copy->grid->centers[under] = copy->grid->centers[crossing->over];
    copy->places[under] = copy->places[crossing->over];
    mesh->first[under + 1] = mesh->first[under];
    uint32_t sides = mz_side_count(copy->grid, crossing->over);
    for (uint32_t index = crossing->side; index < sides; index += sides / 2) {
        mz_mesh_side *side = &mesh->sides[mesh->first[crossing->over] + index];
        side->under = true;
        copy->pairs[side->edge] = (mz_pair){side->neighbor, under};
        for (uint32_t at = mesh->first[side->neighbor]; at < mesh->first[side->neighbor + 1]; at++)
            mesh->sides[at].under |= mesh->sides[at].edge == side->edge;
    }
}

static bool add_crossings(mz_context *context, mz_draft *copy, const mz_grid *grid,
                          const mz_crossing *crossings, uint32_t count)
{
    mz_crossing *own = mz_duplicate(context, crossings, count, sizeof *own);
    copy->grid->crossings = mz_adopt(&copy->grid->memory, own);
    if (!copy->grid->crossings)
        return false;
    copy->grid->crossing_count = count;
    copy->grid->graph.cell_count = grid->graph.cell_count + count;
    for (uint32_t at = 0; at < count; at++) {
        if (!keep_side_edges(context, copy, grid, &crossings[at]))
            return false;
    }
    mz_draft_copy(copy, grid, 0);
    for (uint32_t at = 0; at < count; at++)
        add_under_cell(copy, &copy->grid->crossings[at]);
    return !mz_interrupted(context);
}

mz_grid *mz_grid_cross(mz_context *context, const mz_grid *grid, const mz_crossing *crossings,
                       uint32_t count)
{
    mz_draft copy = {0};
    return mz_draft_end(&copy, mz_draft_begin(context, &copy, grid, 1, count, 0) &&
                                   add_crossings(context, &copy, grid, crossings, count));
}
