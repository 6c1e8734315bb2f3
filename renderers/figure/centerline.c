/* The middle line of a passage. It meets every side squarely, so it is smooth from cell to cell,
 * and in a regular cell it is a circle's arc about the corner that it turns round. */
#include "parts.h"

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
    curve bend = {.handles = {mz_plus(from.point, mz_times(from.inward, first)),
                              mz_plus(to.point, mz_times(to.inward, second))}};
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

double mz_thread_clearance(mz_door from, mz_door to)
{
    return choose_curve(from, to).clearance;
}

void mz_thread_through(mz_path *path, mz_door from, mz_door to)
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

static void spoke(mz_path *path, mz_door door, bool inward)
{
    mz_point center = mz_cell_center(door.maze->grid, door.cell), to = inward ? center : door.point;
    double length = handle_length(door, mz_distance(door.point, center) / 3);
    mz_point bend = mz_plus(door.point, mz_times(door.inward, length));
    if (faces(door, center) || shares_ring(door, center))
        mz_path_follow(path, to, !faces(door, center));
    else
        mz_path_curve(path, bend, bend, to);
}

void mz_thread_in(mz_path *path, mz_door from)
{
    spoke(path, from, true);
}

void mz_thread_out(mz_path *path, mz_door to)
{
    spoke(path, to, false);
}

mz_point mz_thread_dead_end(mz_path *path, const mz_look *look, mz_door from)
{
    mz_point center = mz_cell_center(from.maze->grid, from.cell);
    double excess = look->pipe + look->weight - mz_cell_width(from.maze->grid, from.cell);
    if (excess <= 0) {
        mz_thread_in(path, from);
        return center;
    }
    double depth = fmax(0.04, mz_dot(from.inward, mz_minus(center, from.point)) - excess);
    mz_point end = mz_plus(from.point, mz_times(from.inward, depth));
    mz_path_line(path, end);
    return end;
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
            mz_thread_through(path, last, door);
        }
        last = door;
    }
    if (doors == 1) {
        mz_thread_dead_end(path, sketch->look, first);
    } else if (doors > 2) {
        if (!joined)
            mz_path_move(path, last.point);
        mz_thread_through(path, last, first);
        if (joined)
            mz_path_close(path);
    }
}
