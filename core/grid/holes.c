#include "holes.h"

#include "core/base/list.h"

#include <mazefolio/sets.h>

typedef MZ_LIST(mz_side) side_list;

static bool list_rims(mz_context *context, const mz_grid *grid, mz_cell first, mz_cell end,
                      side_list *rims)
{
    /* A whole tiling has none. */
    for (mz_cell cell = first; !grid->formula && cell < end; cell++) {
        if (cell % 65536 == 0 && mz_interrupted(context))
            return false;
        for (uint32_t index = 0; index < mz_side_count(grid, cell); index++) {
            mz_side side = mz_side_at(grid, cell, index);
            if (mz_side_faces_hole(&side) && !MZ_APPEND(context, rims, side))
                return false;
        }
    }
    return rims->count > 0 ||
           mz_fail(context,
                   "an end inside opens into a hole, as a ring has, and this maze has none");
}

const uint64_t *mz_largest_hole(mz_arena *arena, const mz_grid *grid, mz_cell first, mz_cell end)
{
    side_list rims = {0};
    if (grid->artwork) {
        mz_fail(arena->context, "an end cannot open inside a drawing; try center instead");
        return NULL;
    }
    bool listed = list_rims(arena->context, grid, first, end, &rims);
    const mz_side *sides = rims.items ? mz_adopt(arena, rims.items) : NULL;
    if (!listed || !sides)
        return NULL;
    mz_sets holes = {.links = mz_take(arena, grid->corner_limit, sizeof *holes.links)};
    int64_t *lengths = mz_take(arena, grid->corner_limit, sizeof *lengths);
    uint64_t *corners = mz_take(arena, mz_bit_words(grid->corner_limit), sizeof *corners);
    if (arena->failed)
        return NULL;

    for (size_t at = 0; at < rims.count; at++)
        mz_unite(holes, sides[at].from_corner, sides[at].to_corner);
    uint32_t largest = mz_find(holes, sides[0].from_corner);
    for (size_t at = 0; at < rims.count; at++)
        lengths[mz_find(holes, sides[at].from_corner)] += mz_quantize(mz_side_length(&sides[at]));
    for (size_t at = 0; at < rims.count; at++) {
        uint32_t hole = mz_find(holes, sides[at].from_corner);
        largest = lengths[hole] > lengths[largest] ? hole : largest;
    }
    for (size_t at = 0; at < rims.count; at++) {
        if (mz_find(holes, sides[at].from_corner) == largest)
            mz_set_bit(corners, sides[at].from_corner);
    }
    return corners;
}
