#include "bridges.h"

/* The side of the tunnel at mouth 0 or 1. */
static uint32_t mouth_side(const mz_grid *grid, const mz_crossing *crossing, uint32_t mouth)
{
    return mouth ? mz_opposite_side(grid, crossing->over, crossing->side) : crossing->side;
}

static mz_side flank_at_mouth(const mz_grid *grid, uint32_t mouth)
{
    const mz_crossing *crossing = &grid->crossings[mouth / 2];
    return mz_flank_at(grid, crossing, mouth_side(grid, crossing, mouth % 2));
}

mz_side mz_rail_at_mouth(mz_path *path, const mz_sketch *sketch, uint32_t mouth)
{
    const mz_grid *grid = sketch->grid;
    const mz_crossing *crossing = &grid->crossings[mouth / 2];
    mz_use_floor(path, sketch, crossing->over);
    return mz_rail_at(grid, crossing, mouth_side(grid, crossing, mouth % 2),
                      mz_rail_depth(grid, sketch->weights, crossing->over));
}

/* With `closed` it goes on round all that is seen of the passage beneath. */
static void add_rail(mz_path *path, const mz_sketch *sketch, uint32_t mouth, bool closed)
{
    const mz_grid *grid = sketch->grid;
    mz_side rail = mz_rail_at_mouth(path, sketch, mouth), flank = flank_at_mouth(grid, mouth);
    double length = mz_side_length(&rail), splay = sketch->weights->rail_splay * fmin(length, 2);
    mz_path_segment(path, flank.from, mz_side_point(&rail, splay, 0));
    mz_path_follow(path, mz_side_point(&rail, length - splay, 0), rail.arc);
    mz_path_line(path, flank.to);
    if (!closed)
        return;
    const mz_crossing *crossing = &grid->crossings[mouth / 2];
    mz_side door = mz_side_at(grid, crossing->over, mouth_side(grid, crossing, mouth % 2));
    if (door.to_corner != flank.to_corner)
        mz_path_line(path, door.to);
    mz_path_follow(path, door.from, door.arc);
    mz_path_close(path);
}

void mz_draw_shadows(mz_sketch *sketch)
{
    mz_pen pen = {mz_tint(sketch, MZ_PALE), .filled = true};
    mz_path *path = mz_sketch_layer(sketch, MZ_PART_CELLS, pen);
    for (uint32_t mouth = 0; mouth < 2 * sketch->grid->crossing_count; mouth++)
        add_rail(path, sketch, mouth, true);
}

void mz_draw_rails(mz_sketch *sketch, mz_tip tip)
{
    mz_pen pen = {sketch->options->wall_color, sketch->weights->rail, tip, false};
    mz_path *path = mz_sketch_layer(sketch, MZ_PART_WALLS, pen);
    for (uint32_t mouth = 0; mouth < 2 * sketch->grid->crossing_count; mouth++)
        add_rail(path, sketch, mouth, false);
    path->any_order = true;
}

void mz_draw_posts(mz_sketch *sketch, mz_part part, mz_pen pen)
{
    mz_path *path = mz_sketch_layer(sketch, part, pen);
    for (uint32_t mouth = 0; mouth < 2 * sketch->grid->crossing_count; mouth++) {
        mz_side side = flank_at_mouth(sketch->grid, mouth);
        mz_use_floor(path, sketch, sketch->grid->crossings[mouth / 2].over);
        mz_path_segment(path, side.from, mz_side_point(&side, 0.004, 0));
        mz_path_segment(path, side.to, mz_side_point(&side, mz_side_length(&side) - 0.004, 0));
    }
}

/* The bridge's flanks, in the order in which one of the tunnel's passes beneath them. */
static void find_rails(const mz_grid *grid, const mz_crossing *crossing, const mz_side *flank,
                       mz_side rails[static 2])
{
    mz_side door = mz_side_at(grid, crossing->over, crossing->side);
    uint32_t first = door.to_corner != flank->from_corner;
    for (uint32_t end = 0; end < 2; end++)
        rails[end] = mz_flank_at(grid, crossing, mouth_side(grid, crossing, first ^ end));
}

void mz_find_hidden_stretch(const mz_grid *grid, const mz_crossing *crossing, uint32_t index,
                            double inset, double along[static 2])
{
    mz_side flank = mz_flank_at(grid, crossing, index), rails[2];
    find_rails(grid, crossing, &flank, rails);
    along[0] = inset;
    along[1] = mz_side_length(&flank) - inset;
    for (int end = 0; end < 2 && !flank.arc && !rails[end].arc; end++) {
        mz_point way = mz_minus(rails[end].to, rails[end].from);
        mz_point gap =
            mz_minus(mz_side_point(&rails[end], 0, inset), mz_side_point(&flank, 0, inset));
        along[end] = mz_cross(gap, way) / mz_cross(mz_side_heading(&flank, flank.from), way);
    }
}

/* Adds the ground at both ends of one flank of a tunnel. */
static void add_skew_ground(mz_path *path, const mz_grid *grid, const mz_crossing *crossing,
                            uint32_t index, double inset)
{
    mz_side flank = mz_flank_at(grid, crossing, index), rails[2];
    find_rails(grid, crossing, &flank, rails);
    double along[2];
    mz_find_hidden_stretch(grid, crossing, index, inset, along);
    for (int end = 0; end < 2; end++) {
        double own = end ? mz_side_length(&flank) : 0;
        double other = end ? 0 : mz_side_length(&rails[end]);
        mz_point corners[] = {mz_side_point(&flank, own, 0), mz_side_point(&flank, own, inset),
                              mz_side_point(&flank, along[end], inset),
                              mz_side_point(&rails[end], other, inset),
                              mz_side_point(&rails[end], other, 0)};
        if (fabs(along[end] - own) > inset + 1e-6)
            mz_path_polygon(path, corners, 5);
    }
}

void mz_draw_skew_ground(mz_sketch *sketch, mz_color color, double inset)
{
    const mz_grid *grid = sketch->grid;
    mz_pen pen = {color, fmax(sketch->weights->wall / 2, sketch->weights->least), MZ_TIP_ROUND,
                  true};
    mz_path *path = mz_sketch_layer(sketch, MZ_PART_CELLS, pen);
    for (uint32_t index = 0; index < grid->crossing_count; index++) {
        const mz_crossing *crossing = &grid->crossings[index];
        mz_use_floor(path, sketch, crossing->over);
        add_skew_ground(path, grid, crossing, crossing->deck, inset);
        add_skew_ground(path, grid, crossing,
                        mz_opposite_side(grid, crossing->over, crossing->deck), inset);
    }
}

void mz_path_deck(mz_path *path, const mz_grid *grid, const mz_crossing *crossing,
                  const mz_side rails[static 2], double from, double to)
{
    bool across_ring = mz_side_at(grid, crossing->over, crossing->deck).arc;
    double near = mz_side_length(&rails[0]), far = mz_side_length(&rails[1]);
    mz_point first = mz_side_point(&rails[0], from * near, 0);
    mz_path_move(path, first);
    mz_path_follow(path, mz_side_point(&rails[0], to * near, 0), rails[0].arc);
    mz_path_follow(path, mz_side_point(&rails[1], (1 - to) * far, 0), across_ring);
    mz_path_follow(path, mz_side_point(&rails[1], (1 - from) * far, 0), rails[1].arc);
    if (across_ring)
        mz_path_follow(path, first, true);
    mz_path_close(path);
}

void mz_path_crossing(mz_path *path, const mz_sketch *sketch, mz_cell cell)
{
    const mz_crossing *crossing = mz_crossing_at(sketch->grid, cell);
    uint32_t first = 2 * (uint32_t)(crossing - sketch->grid->crossings);
    if (cell == crossing->under) {
        add_rail(path, sketch, first, true);
        add_rail(path, sketch, first + 1, true);
        return;
    }
    const mz_side rails[] = {mz_rail_at_mouth(path, sketch, first),
                             mz_rail_at_mouth(path, sketch, first + 1)};
    mz_path_deck(path, sketch->grid, crossing, rails, 0, 1);
}

static mz_door far_door(mz_door door)
{
    return mz_door_at(door.maze, door.cell,
                      mz_opposite_side(door.maze->grid, door.cell, door.index));
}

/* The centre line of one of a crossing's passages, from this door to the other. */
static mz_side line_from(mz_door door)
{
    mz_door far = far_door(door);
    return (mz_side){door.point, far.point, .arc = door.radial && far.radial};
}

mz_sight mz_tunnel_sight(const mz_weights *weights, mz_door door)
{
    const mz_grid *grid = door.maze->grid;
    const mz_crossing *crossing = mz_crossing_at(grid, door.cell);
    mz_side flank = mz_flank_at(grid, crossing, door.index), tunnel = line_from(door);
    mz_point middle = mz_side_middle(&flank);
    mz_point across = mz_rightward(mz_side_heading(&flank, middle));
    if (weights->deck > 0 && !tunnel.arc) {
        mz_side deck = line_from(mz_door_at(door.maze, door.cell, crossing->deck));
        across = deck.arc ? across : mz_rightward(mz_unit(mz_minus(deck.to, deck.from)));
        across = mz_times(across, mz_dot(across, door.inward) < 0 ? -1 : 1);
    }
    double cosine = mz_dot(across, door.inward);
    double to_rail = weights->deck > 0 ? (mz_side_length(&tunnel) * cosine - weights->deck) / 2
                                       : mz_dot(across, mz_minus(middle, door.point)) +
                                             mz_rail_depth(grid, weights, door.cell);
    return (mz_sight){(to_rail - weights->rail / 2) / cosine,
                      -mz_dot(across, mz_rightward(door.inward)) / cosine};
}

/* Where the line stops, once any wedge beyond is added. */
static mz_point add_wedge(mz_path *wedges, const mz_weights *weights, mz_door door, double width,
                          double clear)
{
    mz_sight sight = mz_tunnel_sight(weights, door);
    mz_side tunnel = line_from(door);
    sight.depth -= 0.012; /* a rail may curve, and the line must not mark it */
    if (clear > 0)
        sight.depth =
            fmin(sight.depth, mz_side_length(&tunnel) / 2 - clear * hypot(1, sight.slant));
    double lean = sight.slant * width / 2, depth = fmax(sight.depth - fabs(lean), 0.01);
    if (tunnel.arc) {
        /* The line's outer edge reaches the rail first. */
        double radius = mz_length(door.point);
        return mz_side_point(&tunnel, depth * radius / (radius + width / 2), 0);
    }
    if (fabs(lean) > 1e-6 && depth > 0.01) {
        /* It begins beneath the line, so that no seam shows. */
        mz_point right = mz_times(mz_rightward(door.inward), width / 2);
        mz_point base = mz_inside(door, fmax(0, depth - 0.05));
        mz_point corners[] = {
            mz_minus(base, right), mz_minus(mz_inside(door, sight.depth - lean), right),
            mz_plus(mz_inside(door, sight.depth + lean), right), mz_plus(base, right)};
        mz_path_polygon(wedges, corners, 4);
    }
    return mz_inside(door, depth);
}

void mz_centerline_under(mz_path *line, mz_path *wedges, const mz_weights *weights, mz_door from,
                         double width, double clear)
{
    mz_side tunnel = line_from(from);
    mz_path_follow(line, add_wedge(wedges, weights, from, width, clear), tunnel.arc);
    mz_path_move(line, add_wedge(wedges, weights, far_door(from), width, clear));
    mz_path_follow(line, tunnel.to, tunnel.arc);
}

void mz_dots_under(mz_path *dots, const mz_weights *weights, mz_door from, double width,
                   double clear)
{
    /* In points: a smaller dot is a speck. And how far apart dots are, in their own widths. */
    const double speck = 1.3, pitch = 1.3;
    mz_side tunnel = line_from(from);
    mz_sight near = mz_tunnel_sight(weights, from), far = mz_tunnel_sight(weights, far_door(from));
    double slope = hypot(1, fmax(fabs(near.slant), fabs(far.slant)));
    double begin = near.depth + weights->rail * slope;
    double length = mz_side_length(&tunnel) - far.depth - weights->rail * slope - begin;
    double room = length / slope;

    /* Two dots show which way the line goes. Where they would be specks, one stands for both. */
    double size = fmin(0.85 * width, room / (2 * pitch));
    int count = size > 0 ? (int)fmax(2, room / (pitch * size)) : 0;
    if (size < fmax(weights->least, speck * weights->point)) {
        size = fmax(weights->least, fmin(width, room / pitch));
        count = (int)fmax(room > size, room / (2 * size));
    }
    for (int index = 0; index < count; index++) {
        double along = length * (index + 0.5) / count;
        if (clear == 0 || fabs(along - length / 2) / slope > clear + size / 2)
            mz_path_circle(dots, mz_side_point(&tunnel, begin + along, 0), size / 2);
    }
}
