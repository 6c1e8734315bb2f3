#include "ticks.h"

#include "doorways.h"

/* What meets at a corner. */
typedef struct meeting {
    bool held;      /* by a wall that is always drawn, the border, a bridge or artwork */
    uint32_t count; /* of the walls that may be ticks */
    uint32_t far;   /* their other corners, combined by exclusive or: with one left, its own */
} meeting;

/* The sides that a hexagon's crossing has closed show which way its passages go, so they stay. */
static bool may_be_tick(const mz_grid *grid, mz_cell cell, const mz_side *side)
{
    return mz_side_is_doorless(side) && !mz_crossing_at(grid, cell) &&
           !mz_crossing_at(grid, side->neighbor);
}

static bool may_have_ticks(const mz_grid *grid)
{
    for (mz_cell cell = 0; cell < grid->floor_cells; cell++) {
        uint32_t count = mz_side_count(grid, cell);
        /* With no stairs, a cell that has an edge for each side has a door in each. */
        if (mz_floor_count(grid) == 1 && mz_degree(&grid->graph, cell) == count)
            continue;
        for (uint32_t index = 0; index < count; index++) {
            mz_side side = mz_side_at(grid, cell, index);
            if (mz_side_is_doorless(&side))
                return true;
        }
    }
    return false;
}

static void note_side(const mz_maze *maze, meeting *corners, mz_cell cell, uint32_t index)
{
    mz_side side = mz_side_at(maze->grid, cell, index), parts[2];
    meeting *from = &corners[side.from_corner], *to = &corners[side.to_corner];
    bool fixed = side.neighbor == MZ_NONE || side.under || side.inked;
    if (!fixed && may_be_tick(maze->grid, cell, &side)) {
        /* The cell beyond notes the other end. */
        from->count++;
        from->far ^= side.to_corner;
    } else if (fixed ||
               (side.neighbor > cell && mz_standing_parts(maze, cell, index, &side, parts) > 0)) {
        from->held = to->held = true;
    }
}

const uint64_t *mz_find_loose_ends(mz_arena *arena, const mz_maze *maze)
{
    const mz_grid *grid = maze->grid;
    if (!may_have_ticks(grid))
        return NULL;
    meeting *corners = mz_take(arena, grid->corner_limit, sizeof *corners);
    uint64_t *loose = mz_take(arena, mz_bit_words(grid->corner_limit), sizeof *loose);
    if (arena->failed)
        return NULL;
    for (mz_cell cell = 0; cell < mz_top_cell_count(grid); cell++) {
        for (uint32_t index = 0, count = mz_side_count(grid, cell); index < count; index++)
            note_side(maze, corners, cell, index);
    }
    /* Ticks go from each loose end inward. */
    for (uint32_t first = 0; first < grid->corner_limit; first++) {
        for (uint32_t at = first; !corners[at].held && corners[at].count == 1;) {
            meeting *inner = &corners[corners[at].far];
            mz_set_bit(loose, at);
            corners[at].count = 0;
            inner->count--;
            inner->far ^= at;
            at = corners[at].far;
        }
    }
    return loose;
}
