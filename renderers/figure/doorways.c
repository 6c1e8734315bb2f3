#include "doorways.h"

/* A gap's width across the passage, and the shortest jamb that does not look like a slip. */
static const double GAP = 1.1, SHORTEST_JAMB = 0.45;

bool mz_find_doorway(const mz_grid *grid, mz_cell cell, const mz_side *side, mz_doorway *doorway)
{
    if (!mz_may_have_doorways(grid) || mz_side_is_spoke(side))
        return false;
    /* A bridge and its tunnel are as wide as their sides. */
    if (mz_crossing_at(grid, cell) ||
        (side->neighbor != MZ_NONE && mz_crossing_at(grid, side->neighbor)))
        return false;
    /* A passage goes through along a spoke, which meets a polygon's side at a slant. */
    mz_point middle = mz_side_middle(side);
    double sine = fabs(mz_cross(mz_unit(middle), mz_side_heading(side, middle)));
    double length = mz_side_length(side), jamb = (length - GAP / sine) / 2;
    if (jamb < SHORTEST_JAMB)
        return false;
    *doorway = (mz_doorway){*side, {*side, *side}};
    doorway->gap.from = doorway->jambs[0].to = mz_side_point(side, jamb, 0);
    doorway->gap.to = doorway->jambs[1].from = mz_side_point(side, length - jamb, 0);
    return true;
}

int mz_standing_parts(const mz_maze *maze, mz_cell cell, uint32_t index, const mz_side *side,
                      mz_side parts[static 2])
{
    if (!mz_maze_side_is_open(maze, cell, index, side)) {
        parts[0] = *side;
        return 1;
    }
    mz_doorway doorway;
    if (!mz_find_doorway(maze->grid, cell, side, &doorway) || !mz_side_is_door(maze, cell, index))
        return 0;
    parts[0] = doorway.jambs[0];
    parts[1] = doorway.jambs[1];
    return 2;
}
