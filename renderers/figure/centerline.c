#include "centerline.h"

/* At how many points a curve's distance from the walls is taken. */
enum { SAMPLES = 9 };

/* Whether a passage that comes in by this side of a polygon's ring may go on without turning. */
static bool goes_straight(const mz_maze *maze, mz_cell cell, const mz_side *door, mz_lane *lane)
{
    if (!mz_find_lane(maze->grid, cell, lane))
        return false;
    mz_point way = mz_minus(door->to, door->from);
    bool straight = mz_lane_is_long(lane);
    for (uint32_t index = 0; index < mz_side_count(maze->grid, cell) && !straight; index++) {
        mz_side side = mz_side_at(maze->grid, cell, index);
        straight = mz_side_is_door(maze, cell, index) &&
                   mz_side_is_spoke(&side) == mz_side_is_spoke(door) &&
                   (mz_side_is_spoke(door) ? side.edge != door->edge
                                           : mz_dot(mz_minus(side.to, side.from), way) < 0);
    }
    return straight;
}

/* The cells of a polygon's rings slant. A line that met their sides squarely would wave about, so
 * unless it turns in both cells it goes through a door along the ring or along a spoke. */
static mz_point slant(mz_door door, const mz_side *side)
{
    const mz_grid *grid = door.maze->grid;
    mz_lane own, other;
    mz_side twin = {side->to, side->from, .edge = side->edge};
    if (!goes_straight(door.maze, door.cell, side, &own) &&
        !goes_straight(door.maze, mz_top_cell(grid, side->neighbor), &twin, &other))
        return door.inward;
    mz_point way =
        mz_unit(mz_side_is_spoke(side) ? mz_minus(own.line.to, own.line.from) : door.point);
    return mz_times(way, mz_dot(way, door.inward) < 0 ? -1 : 1);
}

mz_door mz_door_at(const mz_maze *maze, mz_cell cell, uint32_t index)
{
    const mz_grid *grid = maze->grid;
    mz_side side = mz_whole_side(maze, cell, index);
    mz_door door = {maze, cell, index, .point = mz_side_middle(&side)};
    door.inward = mz_rightward(mz_side_heading(&side, door.point));
    if (mz_side_is_spoke(&side)) {
        uint32_t count = mz_side_count(grid, cell);
        door.radial = mz_side_at(grid, cell, (index + 1) % count).arc &&
                      mz_side_at(grid, cell, (index + count - 1) % count).arc;
    }
    if (grid->rings.sides > 0 && side.neighbor != MZ_NONE)
        door.inward = slant(door, &side);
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
    uint32_t sides = mz_side_count(door.maze->grid, door.cell);
    for (uint32_t index = 0; index < sides; index++) {
        mz_side side = mz_side_at(door.maze->grid, door.cell, index);
        bool open = mz_maze_side_is_open(door.maze, door.cell, index, &side);
        if (open && side.edge == MZ_NONE && !mz_side_is_door(door.maze, door.cell, index))
            continue;
        if (open) /* only its corner is in the way */
            side = (mz_side){.from = side.from, .to = side.from};
        double distance = mz_least_distance(points, count, &side);
        least = distance < least ? distance : least;
    }
    return least;
}

static curve try_curve(mz_door from, mz_door to, double first, double second, double at_doors)
{
    curve bend = {.handles = {mz_inside(from, first), mz_inside(to, second)}};
    mz_point samples[SAMPLES];
    for (int index = 0; index < SAMPLES; index++)
        samples[index] =
            mz_curve_point(from.point, bend.handles, to.point, (index + 1.0) / (SAMPLES + 1));
    bend.clearance = clearance_of(from, samples, SAMPLES, at_doors);
    return bend;
}

/* The length of both handles of the curve that is most like an arc. */
static double roundest_handle(mz_door from, mz_door to)
{
    double half_turn_cosine = sqrt(fmax(0, 1 - mz_dot(from.inward, to.inward)) / 2);
    return mz_distance(from.point, to.point) * 2 / (3 * (1 + half_turn_cosine));
}

/* The roundest curve, unless an irregular cell's wall is in its way and other handles do better. */
static curve search_curves(mz_door from, mz_door to)
{
    double round = roundest_handle(from, to);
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

/* The same whichever way it is walked, so that the answer keeps to the middle of a pipe. */
static curve choose_curve(mz_door from, mz_door to)
{
    if (from.index <= to.index)
        return search_curves(from, to);
    curve back = search_curves(to, from);
    return (curve){{back.handles[1], back.handles[0]}, back.clearance};
}

/* A line that is laid out piece by piece, for a cell that one curve cannot cross. */
typedef struct piece {
    mz_side line;
    bool curved;
    mz_point handles[2];
} piece;

typedef struct way {
    piece pieces[3];
    int count;
} way;

static void add_curve(way *own, mz_point from, mz_point first, mz_point second, mz_point to)
{
    own->pieces[own->count++] = (piece){{.from = from, .to = to}, true, {first, second}};
}

static mz_point point_on(const piece *part, double share)
{
    if (part->curved)
        return mz_curve_point(part->line.from, part->handles, part->line.to, share);
    return mz_side_point(&part->line, share * mz_side_length(&part->line), 0);
}

static void draw_way(mz_path *path, const way *own)
{
    for (const piece *part = own->pieces; part < own->pieces + own->count; part++) {
        if (part->curved)
            mz_path_curve(path, part->handles[0], part->handles[1], part->line.to);
        else
            mz_path_follow(path, part->line.to, part->line.arc);
    }
}

/* The handles of a turn from a door in a ring's wall onto the lane, where it comes to `place`.
 * Where the two meet squarely it is a quarter of a circle. */
static void bend_onto(const mz_lane *lane, mz_point door, double place, mz_point handles[2])
{
    const double share = 0.5523;
    double foot = mz_lane_foot(lane, door);
    mz_point end = mz_lane_point(lane, place);
    handles[0] = mz_between(door, mz_lane_point(lane, foot), share);
    handles[1] = mz_advance(end, mz_side_heading(&lane->line, end), share * (foot - place));
}

/* From one point to another, each a door or on the lane: onto the lane, along it, and off it. */
static way lay_lane(const mz_lane *lane, mz_point from, mz_point to)
{
    way own = {0};
    double first = mz_lane_foot(lane, from), last = mz_lane_foot(lane, to);
    mz_point feet[] = {mz_lane_point(lane, first), mz_lane_point(lane, last)}, handles[2];
    bool turns_on = mz_distance(from, feet[0]) > 1e-6, turns_off = mz_distance(to, feet[1]) > 1e-6;
    bool crosses =
        turns_on && turns_off && mz_dot(mz_minus(from, feet[0]), mz_minus(to, feet[1])) < 0;
    if (fabs(last - first) < 1e-6) {
        own.pieces[own.count++] = (piece){.line = {.from = from, .to = to}};
        return own;
    }
    if (crosses && fabs(last - first) < 1) {
        add_curve(&own, from, feet[0], feet[1], to);
        return own;
    }
    double reach =
        copysign(fmin(0.5, fabs(last - first) / (1 + (turns_on && turns_off))), last - first);
    first += turns_on ? reach : 0;
    last -= turns_off ? reach : 0;
    mz_side along = {mz_lane_point(lane, first), mz_lane_point(lane, last), .arc = lane->line.arc};
    if (turns_on) {
        bend_onto(lane, from, first, handles);
        add_curve(&own, from, handles[0], handles[1], along.from);
    }
    if (fabs(last - first) > 1e-6)
        own.pieces[own.count++] = (piece){.line = along};
    if (turns_off) {
        bend_onto(lane, to, last, handles);
        add_curve(&own, along.to, handles[1], handles[0], to);
    }
    return own;
}

/* One curve would leave a long cell. */
static bool keeps_to_lane(mz_door door, mz_lane *lane)
{
    return mz_find_lane(door.maze->grid, door.cell, lane) && mz_lane_is_long(lane);
}

/* Whether the cell is the slice in the middle of a fan, with its point between the two doors. */
static bool rounds_point(mz_door from, mz_door to)
{
    const mz_grid *grid = from.maze->grid;
    if (grid->rings.arc == 0 || grid->rings.arc == 360 || from.cell % grid->floor_cells != 0)
        return false;
    mz_point origin = {0, 0}, center = mz_cell_center(grid, from.cell);
    return fabs(mz_arc_sweep(origin, center, from.point) - mz_arc_sweep(origin, center, to.point)) >
           0.75 * MZ_PI;
}

/* In a slanted cell a door in the ring may lie beside one in a spoke, or behind it. A curve between
 * the two would be a hook. */
static bool would_hook(mz_door from, mz_door to)
{
    const mz_grid *grid = from.maze->grid;
    if (grid->rings.sides == 0)
        return false;
    mz_side first = mz_side_at(grid, from.cell, from.index);
    mz_side second = mz_side_at(grid, to.cell, to.index);
    mz_point chord = mz_minus(to.point, from.point);
    return mz_side_is_spoke(&first) != mz_side_is_spoke(&second) &&
           fmin(mz_dot(from.inward, chord), -mz_dot(to.inward, chord)) < 0.2;
}

static double way_clearance(mz_door door, const way *own)
{
    double least = 0.5;
    for (int index = 0; index < own->count; index++) {
        mz_point samples[SAMPLES];
        for (int sample = 0; sample < SAMPLES; sample++)
            samples[sample] = point_on(&own->pieces[index], sample / (SAMPLES - 1.0));
        least = clearance_of(door, samples, SAMPLES, least);
    }
    return least;
}

/* A drawing's line may jut into a cell between two doors. The centre has a clear way to both. */
static void lay_round_ink(mz_door from, mz_door to, way *own)
{
    curve bend = choose_curve(from, to);
    *own = (way){0};
    add_curve(own, from.point, bend.handles[0], bend.handles[1], to.point);
    mz_point center = mz_cell_center(from.maze->grid, from.cell);
    mz_point in = mz_minus(center, from.point), out = mz_minus(to.point, center);
    mz_point heading = mz_unit(mz_plus(mz_unit(in), mz_unit(out)));
    for (int halving = 0; halving < 3 && bend.clearance < 0.24; halving++) {
        double share = 0.35 / (1 << halving), early = share * mz_length(in),
               late = share * mz_length(out);
        way other = {0};
        add_curve(&other, from.point, mz_inside(from, early), mz_advance(center, heading, -early),
                  center);
        add_curve(&other, center, mz_advance(center, heading, late), mz_inside(to, late), to.point);
        double clearance = way_clearance(from, &other);
        if (clearance > 1.15 * bend.clearance) {
            bend.clearance = clearance;
            *own = other;
        }
    }
}

/* False if the cell needs only the usual line. */
static bool lay_way(mz_door from, mz_door to, way *own)
{
    mz_lane lane;
    if (keeps_to_lane(from, &lane)) {
        *own = lay_lane(&lane, from.point, to.point);
        return true;
    }
    if (from.maze->grid->artwork && !mz_crossing_at(from.maze->grid, from.cell)) {
        lay_round_ink(from, to, own);
        return true;
    }
    if (would_hook(from, to)) {
        *own = (way){{{.line = {.from = from.point, .to = to.point}}}, 1};
        return true;
    }
    if (!rounds_point(from, to))
        return false;
    mz_point center = mz_cell_center(from.maze->grid, from.cell);
    mz_point heading = mz_rightward(center);
    heading =
        mz_times(heading, mz_cross(center, to.point) > mz_cross(center, from.point) ? 0.7 : -0.7);
    double handle = 0.6 * mz_length(center);
    *own = (way){0};
    add_curve(own, from.point, mz_inside(from, handle), mz_minus(center, heading), center);
    add_curve(own, center, mz_plus(center, heading), mz_inside(to, handle), to.point);
    return true;
}

double mz_centerline_clearance(mz_door from, mz_door to)
{
    way own;
    return lay_way(from, to, &own) ? way_clearance(from, &own) : choose_curve(from, to).clearance;
}

static void find_way(mz_door from, mz_door to, way *own)
{
    /* A lattice's cells are regular, so the roundest curve always suits them. */
    bool regular = from.maze->grid->graph.directions != NULL;
    if (!regular && lay_way(from, to, own))
        return;
    own->count = 0;
    bool straight = faces(from, to.point) && faces(to, from.point);
    if (straight || (to.radial && shares_ring(from, to.point))) {
        own->pieces[own->count++] = (piece){.line = {from.point, to.point, .arc = !straight}};
    } else if (regular) {
        double round = roundest_handle(from, to);
        add_curve(own, from.point, mz_inside(from, round), mz_inside(to, round), to.point);
    } else {
        curve bend = choose_curve(from, to);
        add_curve(own, from.point, bend.handles[0], bend.handles[1], to.point);
    }
}

void mz_centerline_through(mz_path *path, mz_door from, mz_door to)
{
    way own;
    find_way(from, to, &own);
    draw_way(path, &own);
}

mz_point mz_centerline_middle(mz_door from, mz_door to)
{
    way own;
    find_way(from, to, &own);
    return point_on(&own.pieces[own.count / 2], own.count % 2 ? 0.5 : 0);
}

void mz_centerline_in_lane(mz_path *path, const mz_lane *lane, mz_point from, mz_point to)
{
    way own = lay_lane(lane, from, to);
    draw_way(path, &own);
}

void mz_centerline_spoke(mz_path *path, mz_door door, bool inward)
{
    mz_point center = mz_cell_center(door.maze->grid, door.cell), to = inward ? center : door.point;
    mz_point bend = mz_inside(door, handle_length(door, mz_distance(door.point, center) / 3));
    mz_lane lane;
    if (keeps_to_lane(door, &lane))
        mz_centerline_in_lane(path, &lane, inward ? door.point : center, to);
    else if (faces(door, center) || door.maze->grid->rings.sides > 0)
        mz_path_line(path, to);
    else if (shares_ring(door, center))
        mz_path_follow(path, to, true);
    else
        mz_path_curve(path, bend, bend, to);
}

const mz_course mz_smooth_course = {mz_centerline_through, mz_centerline_spoke};
