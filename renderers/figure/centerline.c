#include "centerline.h"

mz_door mz_door_at(const mz_maze *maze, mz_cell cell, uint32_t index)
{
    const mz_grid *grid = maze->grid;
    mz_side side = mz_whole_side(maze, cell, index);
    mz_door door = {maze, cell, index, .point = mz_side_middle(&side)};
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

/* How far a door's handle may reach while the curve stays on this side of the cell. */
static double handle_length(mz_door door, double wanted)
{
    mz_point way = mz_minus(mz_cell_center(door.maze->grid, door.cell), door.point);
    return fmin(wanted, fmax(mz_dot(door.inward, way), 0.1) * 4 / 3);
}

typedef struct curve {
    mz_point handles[2];
    double clearance;
} curve;

/* How near some points come to the walls and corners of a door's cell, if nearer than `least`. */
static double clearance_of(mz_door door, const mz_point *points, size_t count, double least)
{
    for (uint32_t index = 0; index < mz_side_count(door.maze->grid, door.cell); index++) {
        mz_side side = mz_side_at(door.maze->grid, door.cell, index);
        bool open = mz_maze_side_is_open(door.maze, door.cell, index, &side);
        if (open && side.edge == MZ_NONE && !mz_side_is_door(door.maze, door.cell, index))
            continue;
        for (size_t point = 0; point < count; point++) {
            double distance = open ? mz_distance(points[point], side.from)
                                   : mz_distance_to_side(points[point], &side);
            least = distance < least ? distance : least;
        }
    }
    return least;
}

static curve try_curve(mz_door from, mz_door to, double first, double second, double at_doors)
{
    enum { SAMPLES = 9 };
    curve bend = {.handles = {mz_inside(from, first), mz_inside(to, second)}};
    mz_point samples[SAMPLES];
    for (int index = 0; index < SAMPLES; index++) {
        double share = (index + 1.0) / (SAMPLES + 1);
        mz_point middle = mz_between(bend.handles[0], bend.handles[1], share);
        mz_point early = mz_between(mz_between(from.point, bend.handles[0], share), middle, share);
        mz_point late = mz_between(middle, mz_between(bend.handles[1], to.point, share), share);
        samples[index] = mz_between(early, late, share);
    }
    bend.clearance = clearance_of(from, samples, SAMPLES, at_doors);
    return bend;
}

/* The roundest curve, unless an irregular cell's wall is in its way and other handles do better. */
static curve choose_curve(mz_door from, mz_door to)
{
    double half_turn_cosine = sqrt(fmax(0, 1 - mz_dot(from.inward, to.inward)) / 2);
    double round = mz_distance(from.point, to.point) * 2 / (3 * (1 + half_turn_cosine));
    double first = handle_length(from, round), second = handle_length(to, round);
    double at_doors = clearance_of(from, (mz_point[]){from.point, to.point}, 2, 0.5);
    curve best = try_curve(from, to, first, second, at_doors);
    double enough = 0.9 * at_doors;
    const double factors[] = {1, 0.6, 1.5, 0.35, 2.5};
    for (size_t index = 1; index < 25 && best.clearance < enough; index++) {
        curve other =
            try_curve(from, to, first * factors[index / 5], second * factors[index % 5], at_doors);
        best = other.clearance > 1.05 * best.clearance ? other : best;
    }
    return best;
}

double mz_centerline_clearance(mz_door from, mz_door to)
{
    return choose_curve(from, to).clearance;
}

void mz_centerline_through(mz_path *path, mz_door from, mz_door to)
{
    if (faces(from, to.point) && faces(to, from.point)) {
        mz_path_line(path, to.point);
    } else if (to.radial && shares_ring(from, to.point)) {
        mz_path_follow(path, to.point, true);
    } else {
        curve bend = choose_curve(from, to);
        mz_path_curve(path, bend.handles[0], bend.handles[1], to.point);
    }
}

mz_point mz_centerline_middle(mz_door from, mz_door to)
{
    mz_point between = mz_between(from.point, to.point, 0.5);
    if (faces(from, to.point) && faces(to, from.point))
        return between;
    if (to.radial && shares_ring(from, to.point))
        return mz_times(mz_unit(between), mz_length(to.point));
    curve bend = choose_curve(from, to);
    return mz_between(between, mz_between(bend.handles[0], bend.handles[1], 0.5), 0.75);
}

void mz_centerline_spoke(mz_path *path, mz_door door, bool inward)
{
    mz_point center = mz_cell_center(door.maze->grid, door.cell), to = inward ? center : door.point;
    mz_point bend = mz_inside(door, handle_length(door, mz_distance(door.point, center) / 3));
    if (faces(door, center) || shares_ring(door, center))
        mz_path_follow(path, to, !faces(door, center));
    else
        mz_path_curve(path, bend, bend, to);
}
