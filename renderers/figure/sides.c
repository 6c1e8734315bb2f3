#include "sides.h"

#include "core/base/segment.h"

mz_point mz_side_heading(const mz_side *side, mz_point at)
{
    if (!side->arc)
        return mz_unit(mz_minus(side->to, side->from));
    return mz_times(mz_rightward(mz_unit(at)), mz_cross(side->from, side->to) > 0 ? 1 : -1);
}

mz_point mz_side_point(const mz_side *side, double along, double inset)
{
    mz_point heading = mz_side_heading(side, side->from);
    mz_point at = mz_advance(side->from, heading, along);
    if (side->arc) {
        double radius = mz_length(side->from), angle = along / radius;
        at = mz_plus(mz_times(side->from, cos(angle)), mz_times(heading, radius * sin(angle)));
        heading = mz_side_heading(side, at);
    }
    return mz_advance(at, mz_rightward(heading), inset);
}

mz_cell mz_top_cell(const mz_grid *grid, mz_cell cell)
{
    return cell < mz_top_cell_count(grid) ? cell : mz_crossing_at(grid, cell)->over;
}

uint32_t mz_twin_side(const mz_grid *grid, const mz_side *side)
{
    mz_cell beyond = mz_top_cell(grid, side->neighbor);
    uint32_t index = 0, count = mz_side_count(grid, beyond);
    for (; index + 1 < count; index++) {
        mz_side twin = mz_side_at(grid, beyond, index);
        if (twin.from_corner == side->to_corner && twin.to_corner == side->from_corner)
            break;
    }
    return index;
}

uint32_t mz_side_of_edge(const mz_grid *grid, mz_cell cell, mz_edge edge)
{
    mz_cell top = mz_top_cell(grid, cell);
    uint32_t count = edge != MZ_NONE ? mz_side_count(grid, top) : 0;
    for (uint32_t index = 0; index < count; index++) {
        if (mz_step_through(grid, top, index).edge == edge)
            return index;
    }
    return MZ_NONE;
}

mz_edge mz_drawn_edge(const mz_maze *maze, mz_cell from, mz_cell to)
{
    mz_edge least[2] = {MZ_NONE, MZ_NONE};
    MZ_EACH_STEP (step, &maze->grid->graph, from) {
        mz_edge *own = &least[mz_maze_is_open(maze, step.edge)];
        *own = step.to == to && step.edge < *own ? step.edge : *own;
    }
    return least[least[1] != MZ_NONE];
}

bool mz_side_is_tunnel(const mz_grid *grid, mz_cell cell, uint32_t index)
{
    const mz_crossing *crossing = grid->crossing_count ? mz_crossing_at(grid, cell) : NULL;
    return crossing && index % (mz_side_count(grid, cell) / 2) == crossing->side;
}

mz_side mz_flank_at(const mz_grid *grid, const mz_crossing *crossing, uint32_t index)
{
    mz_side flank = mz_side_at(grid, crossing->over, index);
    if (mz_side_count(grid, crossing->over) == 4)
        return flank;
    mz_side before = mz_side_at(grid, crossing->over, (index + 5) % 6);
    mz_side after = mz_side_at(grid, crossing->over, (index + 1) % 6);
    if (before.edge == MZ_NONE) {
        flank.from = before.from;
        flank.from_corner = before.from_corner;
    } else {
        flank.to = after.to;
        flank.to_corner = after.to_corner;
    }
    return flank;
}

mz_side mz_rail_at(const mz_grid *grid, const mz_crossing *crossing, uint32_t index, double depth)
{
    mz_side flank = mz_flank_at(grid, crossing, index), rail = flank;
    rail.from = mz_side_point(&flank, 0, depth);
    rail.to = mz_side_point(&flank, mz_side_length(&flank), depth);
    /* Where the doors slant, its ends slide along them. */
    mz_point inward = mz_rightward(mz_side_heading(&flank, flank.from));
    uint32_t doors[] = {crossing->deck, mz_opposite_side(grid, crossing->over, crossing->deck)};
    for (int end = 0; end < 2 && !flank.arc; end++) {
        mz_side door = mz_side_at(grid, crossing->over, doors[end]);
        bool before = door.to_corner == flank.from_corner;
        mz_point way = mz_minus(door.to, door.from);
        if (!door.arc)
            *(before ? &rail.from : &rail.to) =
                mz_advance(before ? flank.from : flank.to, way, depth / mz_dot(way, inward));
    }
    return rail;
}

bool mz_holds_end(const mz_maze *maze, mz_cell cell)
{
    for (uint32_t at = 0; at < mz_end_count(maze); at++) {
        if (mz_end_at(maze, at).cell == cell)
            return true;
    }
    return false;
}

static bool begins_opening(const mz_maze *maze, mz_cell cell, uint32_t index)
{
    for (uint32_t at = 0; at < mz_end_count(maze); at++) {
        if (mz_end_at(maze, at).cell == cell && mz_end_at(maze, at).side == index)
            return true;
    }
    return false;
}

mz_side mz_whole_side(const mz_maze *maze, mz_cell cell, uint32_t index)
{
    if (begins_opening(maze, cell, index))
        return mz_opening(maze->grid, (mz_end){cell, index}, NULL);
    return mz_side_at(maze->grid, cell, index);
}

bool mz_side_is_door(const mz_maze *maze, mz_cell cell, uint32_t index)
{
    mz_edge edge = mz_step_through(maze->grid, cell, index).edge;
    return edge == MZ_NONE ? begins_opening(maze, cell, index) : mz_maze_is_open(maze, edge);
}

static inline double least_square(double least, mz_point from, mz_point to)
{
    mz_point way = mz_minus(from, to);
    return mz_dot(way, way) < least ? mz_dot(way, way) : least;
}

double mz_least_distance(const mz_point *points, size_t count, const mz_side *side)
{
    mz_point from = side->from, to = side->to;
    double square = INFINITY, across = INFINITY;
    if (!side->arc) {
        for (const mz_point *point = points; point < points + count; point++)
            square = least_square(square, mz_nearest_on(from, to, *point), *point);
        return sqrt(square);
    }
    double sweep = mz_cross(from, to), radius = mz_length(from);
    for (const mz_point *point = points; point < points + count; point++) {
        if (mz_cross(from, *point) * sweep >= 0 && mz_cross(*point, to) * sweep >= 0) {
            double gap = fabs(radius - mz_length(*point));
            across = gap < across ? gap : across;
        } else {
            square = least_square(least_square(square, *point, from), *point, to);
        }
    }
    return across < sqrt(square) ? across : sqrt(square);
}

double mz_distance_to_sides(const mz_grid *grid, mz_cell cell, mz_point point, uint32_t except)
{
    double least = INFINITY;
    for (uint32_t index = 0; index < mz_side_count(grid, cell); index++) {
        mz_side side = mz_side_at(grid, cell, index);
        if (index != except)
            least = fmin(least, mz_distance_to_side(point, &side));
    }
    return least;
}

double mz_cell_width(const mz_grid *grid, mz_cell cell)
{
    return 2 * mz_distance_to_sides(grid, cell, mz_cell_center(grid, cell), MZ_NONE);
}

bool mz_find_notch(const mz_grid *grid, mz_cell cell, uint32_t index, mz_point *corner,
                   mz_point *far)
{
    mz_side side = mz_side_at(grid, cell, index);
    if (!mz_side_is_seam(&side))
        return false;
    mz_pair cells = mz_edge_cells(&grid->graph, side.edge);
    mz_cell other = cells.a == cell ? cells.b : cells.a;
    mz_side twin = mz_side_at(grid, other, mz_side_of_edge(grid, other, side.edge));
    *corner = side.from_corner == twin.to_corner ? side.from : side.to;
    *far = mz_side_middle(&twin);
    return side.from_corner == twin.to_corner || side.to_corner == twin.from_corner;
}

double mz_opening_bulge(const mz_grid *grid, mz_end end)
{
    uint32_t count, sides = mz_side_count(grid, end.cell);
    mz_side gap = mz_opening(grid, end, &count);
    mz_point middle = mz_side_middle(&gap), inward = mz_rightward(mz_side_heading(&gap, middle));
    double bulge = 0;
    for (uint32_t index = 1; index < count; index++) {
        mz_point corner = mz_side_at(grid, end.cell, (end.side + index) % sides).from;
        bulge = fmax(bulge, mz_dot(mz_minus(middle, corner), inward));
    }
    return bulge;
}
