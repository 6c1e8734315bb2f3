#include "lanes.h"

bool mz_find_lane(const mz_grid *grid, mz_cell cell, mz_lane *lane)
{
    if (!mz_grid_is_radial(grid))
        return false;
    *lane = (mz_lane){0};
    uint32_t spokes[2] = {0, 0};
    double rims = 0;
    for (uint32_t index = 0; index < mz_side_count(grid, cell); index++) {
        mz_side side = mz_side_at(grid, cell, index);
        if (!mz_side_is_spoke(&side)) {
            rims += mz_side_length(&side);
            lane->line.arc |= side.arc;
            continue;
        }
        /* The sides run clockwise, so the first spoke leads outward and the second inward. */
        bool second = mz_length(side.to) < mz_length(side.from);
        spokes[second]++;
        lane->margins[second] = mz_side_length(&side) / 2;
        *(second ? &lane->line.to : &lane->line.from) = mz_side_middle(&side);
        if (mz_length(second ? side.to : side.from) < 1e-6)
            return false;
    }
    if (spokes[0] != 1 || spokes[1] != 1)
        return false;
    lane->length = mz_side_length(&lane->line);
    return fabs(rims - 2 * lane->length) < 1e-6;
}

double mz_lane_foot(const mz_lane *lane, mz_point point)
{
    mz_point from = lane->line.from;
    double behind = mz_cross(from, point), ahead = mz_cross(point, lane->line.to);
    return lane->line.arc ? atan2(behind, mz_dot(from, point)) * mz_length(from)
                          : lane->length * behind / (behind + ahead);
}
