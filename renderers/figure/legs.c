#include "legs.h"

#include "relaxed/cells.h"
#include "relaxed/course.h"

uint32_t mz_side_toward(const mz_sketch *sketch, mz_cell cell, mz_cell other)
{
    return mz_side_of_edge(sketch->grid, cell, mz_drawn_edge(sketch->maze, cell, other));
}

mz_leg mz_leg_at(const mz_sketch *sketch, uint32_t step)
{
    const mz_route *route = &sketch->options->route;
    mz_end start = sketch->maze->start, goal = sketch->maze->goal;
    mz_cell cell = route->cells[step];
    mz_leg own = {cell, mz_top_cell(sketch->grid, cell), .first = step == 0,
                  .last = step + 1 == route->length};
    own.entry = !own.first           ? mz_side_toward(sketch, cell, route->cells[step - 1])
                : cell == start.cell ? start.side
                                     : MZ_NONE;
    own.exit = !own.last           ? mz_side_toward(sketch, cell, route->cells[step + 1])
               : cell == goal.cell ? goal.side
                                   : MZ_NONE;
    own.stops = own.entry == MZ_NONE || own.exit == MZ_NONE || own.entry == own.exit;
    own.covered = (own.first && sketch->options->start_covered && cell == start.cell) ||
                  (own.last && sketch->options->goal_covered && cell == goal.cell);
    return own;
}

mz_point mz_center_in(const mz_sketch *sketch, mz_cell cell)
{
    return sketch->chains ? mz_hub_of(sketch->chains, cell)->point
                          : mz_cell_center(sketch->grid, cell);
}

mz_door mz_door_in(const mz_sketch *sketch, mz_cell cell, uint32_t index)
{
    return sketch->chains ? mz_moved_door(sketch->chains, sketch->maze, cell, index)
                          : mz_door_at(sketch->maze, cell, index);
}

double mz_leg_room(const mz_sketch *sketch, mz_leg leg)
{
    if (sketch->chains)
        return 2 * fmin(mz_room_on_spoke(sketch->chains, leg.cell, leg.entry),
                        mz_room_on_spoke(sketch->chains, leg.cell, leg.exit));
    if (leg.stops)
        return mz_cell_width(sketch->grid, leg.top);
    return 2 * mz_centerline_clearance(mz_door_at(sketch->maze, leg.top, leg.entry),
                                       mz_door_at(sketch->maze, leg.top, leg.exit));
}
