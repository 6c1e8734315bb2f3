/* The middle line of a passage. It meets every side squarely, so it is smooth from cell to cell,
 * and in a regular cell it is a circle's arc about the corner that it turns round. */
#include "parts.h"

mz_door mz_door_at(const mz_maze *maze, mz_cell cell, uint32_t index)
{
    const mz_grid *grid = maze->grid;
    mz_side side = mz_whole_side(maze, cell, index);
    mz_door door = {.point = mz_side_middle(&side)};
    door.inward = mz_rightward(mz_side_heading(&side, door.point));
    if (!side.arc && fabs(mz_cross(side.from, side.to)) < 1e-6) {
        uint32_t count = mz_side_count(grid, cell);
        door.radial = mz_side_at(grid, cell, (index + 1) % count).arc &&
                      mz_side_at(grid, cell, (index + count - 1) % count).arc;
    }
    return door;
}

static bool faces(mz_door door, mz_point point)
{
    mz_point way = mz_minus(point, door.point);
    return fabs(mz_cross(door.inward, way)) < 1e-6 * mz_dot(door.inward, way);
}

static bool shares_ring(mz_door door, mz_point point)
{
    return door.radial && fabs(mz_length(door.point) - mz_length(point)) < 1e-6;
}

/* A curve's handle, kept short enough that the curve stays on this side of the cell. */
static mz_point handle(mz_door door, mz_point center, double length)
{
    double depth = fmax(mz_dot(door.inward, mz_minus(center, door.point)), 0.1);
    return mz_plus(door.point, mz_times(door.inward, fmin(length, depth * 4 / 3)));
}

void mz_thread_through(mz_path *path, mz_point center, mz_door from, mz_door to)
{
    if (faces(from, to.point) && faces(to, from.point)) {
        mz_path_line(path, to.point);
    } else if (to.radial && shares_ring(from, to.point)) {
        mz_path_follow(path, to.point, true);
    } else {
        double half_turn_cosine = sqrt(fmax(0, 1 - mz_dot(from.inward, to.inward)) / 2);
        double length = mz_distance(from.point, to.point) * 2 / (3 * (1 + half_turn_cosine));
        mz_path_curve(path, handle(from, center, length), handle(to, center, length), to.point);
    }
}

/* Between a door and the centre, in either direction; `to` is one of the two. */
static void spoke(mz_path *path, mz_point center, mz_door door, mz_point to)
{
    mz_point bend = handle(door, center, mz_distance(door.point, center) / 2);
    if (faces(door, center) || shares_ring(door, center))
        mz_path_follow(path, to, !faces(door, center));
    else
        mz_path_curve(path, bend, bend, to);
}

void mz_thread_in(mz_path *path, mz_point center, mz_door from)
{
    spoke(path, center, from, center);
}

void mz_thread_out(mz_path *path, mz_point center, mz_door to)
{
    spoke(path, center, to, to.point);
}

void mz_thread_under(mz_path *path, const mz_look *look, mz_door from, mz_door to)
{
    double rail = look->style == MZ_STYLE_BLOCKS ? look->thin_weight : look->weight;
    double depth = fmax(mz_rail_depth(look, mz_distance(from.point, to.point)) - rail / 2, 0.01);
    mz_path_line(path, mz_plus(from.point, mz_times(from.inward, depth)));
    mz_path_move(path, mz_plus(to.point, mz_times(to.inward, depth)));
    mz_path_line(path, to.point);
}

void mz_thread_cell(mz_path *path, const mz_sketch *sketch, mz_cell cell, bool joined)
{
    const mz_grid *grid = sketch->grid;
    mz_cell top = mz_top_cell(grid, cell);
    mz_point center = mz_cell_center(grid, top);
    path->offset = mz_floor_origin(sketch->look, grid, top);

    mz_door first = {0}, last = {0};
    uint32_t doors = 0;
    for (uint32_t index = 0; index < mz_side_count(grid, top); index++) {
        if (!mz_side_is_door(sketch->maze, top, index) ||
            mz_side_is_tunnel(grid, top, index) != (cell != top))
            continue;
        mz_door door = mz_door_at(sketch->maze, top, index);
        if (doors++ == 0) {
            first = door;
            mz_path_move(path, door.point);
        } else if (cell != top) {
            mz_thread_under(path, sketch->look, last, door);
        } else {
            if (doors > 2 && !joined)
                mz_path_move(path, last.point);
            mz_thread_through(path, center, last, door);
        }
        last = door;
    }
    if (doors == 1) {
        mz_thread_in(path, center, first);
    } else if (doors > 2) {
        if (!joined)
            mz_path_move(path, last.point);
        mz_thread_through(path, center, last, first);
        if (joined)
            mz_path_close(path);
    }
}
