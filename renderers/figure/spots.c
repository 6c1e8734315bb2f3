#include "spots.h"

#include "bridges.h"
#include "doorways.h"
#include "legs.h"
#include "relaxed/cells.h"

/* A cell that walls all but fill still shows that something is there. */
static const double LEAST_RADIUS = 0.03;

/* The most that a spot on an edge takes of the distance between its two cells. */
static const double IN_PASSAGE = 0.3, ON_WALL = 0.26;

/* How far the ink of a wall comes into a cell. The heavier of the two kinds stands for both, so
 * that items are as large along the border as elsewhere. */
static double ink_depth(const mz_weights *weights)
{
    return fmax(weights->wall / 2 + weights->inset, weights->border / 2 + weights->border_inset);
}

/* The same for a passage through a top cell, whose walls are rails if it is a bridge. */
static double ink_depth_in(const mz_grid *grid, const mz_weights *weights, mz_cell cell)
{
    double rail =
        mz_crossing_at(grid, cell) ? mz_rail_depth(grid, weights, cell) + weights->rail / 2 : 0;
    return fmax(ink_depth(weights), rail);
}

/* Arcs are taken for two chords, which is near enough for a point well inside. */
static bool holds(const mz_grid *grid, mz_cell cell, mz_point point)
{
    double turned = 0;
    for (uint32_t index = 0; index < mz_side_count(grid, cell); index++) {
        mz_side side = mz_side_at(grid, cell, index);
        mz_point middle = mz_side_middle(&side);
        turned += mz_arc_sweep(point, side.from, middle) + mz_arc_sweep(point, middle, side.to);
    }
    return fabs(turned) > MZ_PI;
}

/* Open sides count too, so that the size of an item tells nothing of the passages. */
static mz_spot disc_at(const mz_grid *grid, mz_cell cell, mz_point point)
{
    return (mz_spot){point, mz_distance_to_sides(grid, cell, point, MZ_NONE)};
}

/* For a bent cell, whose centre may lie outside it: the best of some points across its box. */
static mz_spot sample_cell(const mz_grid *grid, mz_cell cell, mz_spot best)
{
    enum { SAMPLES = 12 };
    mz_box box = MZ_EMPTY_BOX;
    for (uint32_t index = 0; index < mz_side_count(grid, cell); index++)
        mz_include(&box, mz_side_at(grid, cell, index).from);
    for (int row = 0; row < SAMPLES; row++) {
        for (int column = 0; column < SAMPLES; column++) {
            mz_point point = {box.left + (box.right - box.left) * (column + 0.5) / SAMPLES,
                              box.top + (box.bottom - box.top) * (row + 0.5) / SAMPLES};
            mz_spot tried = disc_at(grid, cell, point);
            if (tried.radius > best.radius && holds(grid, cell, point))
                best = tried;
        }
    }
    return best;
}

/* No step is as long as the radius, so the disc never leaves the cell. */
static mz_spot grow(const mz_grid *grid, mz_cell cell, mz_spot disc)
{
    enum { ROUNDS = 12, WAYS = 12 };
    double share = 0.5;
    for (int round = 0; round < ROUNDS && share > 0.03; round++) {
        mz_spot from = disc;
        for (int way = 0; way < WAYS; way++) {
            mz_point toward = {cos(2 * MZ_PI * way / WAYS), sin(2 * MZ_PI * way / WAYS)};
            mz_spot tried =
                disc_at(grid, cell, mz_advance(from.center, toward, share * from.radius));
            disc = tried.radius > disc.radius + 1e-9 ? tried : disc;
        }
        share /= disc.radius > from.radius ? 1 : 2;
    }
    return disc;
}

/* The disc about the centre, unless one elsewhere in the cell is much larger. */
static mz_spot inscribe(const mz_grid *grid, mz_cell cell)
{
    mz_spot central = disc_at(grid, cell, mz_cell_center(grid, cell));
    const mz_crossing *crossing = mz_crossing_at(grid, cell);
    if (crossing) {
        mz_side flank = mz_flank_at(grid, crossing, crossing->side);
        central.radius = fmin(central.radius, mz_distance_to_side(central.center, &flank));
    }
    if (grid->size[1] != 0 || crossing)
        return central;
    if (!holds(grid, cell, central.center))
        central.radius = 0;
    mz_spot best =
        grow(grid, cell, central.radius > 0 ? central : sample_cell(grid, cell, central));
    return best.radius > 1.1 * central.radius ? best : central;
}

/* The disc about a bead of a passage. Walls that show tones are at their thinnest round it. */
static mz_spot round_bead(const mz_weights *weights, const mz_bead *bead)
{
    return (mz_spot){bead->point,
                     bead->room - (weights->swelling > 0 ? weights->wall / 2 : ink_depth(weights))};
}

/* It takes no more than half of the way to a cell that it opens into, or stays within its room. */
static mz_spot round_hub(const mz_sketch *sketch, mz_cell cell)
{
    const mz_chains *chains = sketch->chains;
    const mz_bead *hub = mz_hub_of(chains, cell);
    mz_spot spot = round_bead(sketch->weights, hub);
    for (uint32_t index = 0; index < mz_side_count(sketch->grid, cell); index++) {
        mz_cell other = mz_side_at(sketch->grid, cell, index).neighbor;
        uint32_t door = mz_chained_side_at(chains, cell, index)->door;
        if (door == MZ_NONE)
            continue;
        double way = other == MZ_NONE || hub->pinned
                         ? mz_distance(hub->point, mz_bead_point(chains, door))
                         : mz_distance(hub->point, mz_hub_of(chains, other)->point) / 2;
        spot.radius = fmin(spot.radius, way);
    }
    return spot;
}

mz_spot mz_cell_spot(const mz_sketch *sketch, const mz_style *style, mz_cell cell)
{
    const mz_grid *grid = sketch->grid;
    mz_spot spot;
    cell = mz_top_cell(grid, cell);
    if (sketch->chains) {
        spot = round_hub(sketch, cell);
    } else if (style->spot && !mz_maze_is_solid(sketch->maze, cell)) {
        spot = style->spot(sketch, cell);
    } else {
        spot = inscribe(grid, cell);
        spot.radius -= ink_depth_in(grid, sketch->weights, cell);
    }
    spot.radius = fmax(spot.radius, LEAST_RADIUS);
    return spot;
}

/* How far a passage can be seen inside a door, before it goes beneath a bridge. */
static mz_sight sight_from(const mz_weights *weights, mz_door door)
{
    bool tunnel = mz_side_is_tunnel(door.maze->grid, door.cell, door.index);
    return tunnel ? mz_tunnel_sight(weights, door) : (mz_sight){INFINITY, 0};
}

static double room_between(const mz_door doors[2], mz_point point)
{
    const mz_grid *grid = doors[0].maze->grid;
    double room = fmin(mz_distance_to_sides(grid, doors[0].cell, point, doors[0].index),
                       mz_distance_to_sides(grid, doors[1].cell, point, doors[1].index));
    mz_side side = mz_side_at(grid, doors[0].cell, doors[0].index);
    mz_doorway doorway;
    return mz_find_doorway(grid, doors[0].cell, &side, &doorway)
               ? fmin(room, mz_distance(point, doorway.gap.from))
               : room;
}

/* A pipe may bend away from a point that has left the door, by about the square of the shift. */
static double half_width(const mz_weights *weights, const mz_door doors[2], double shift)
{
    if (weights->pipe > 0)
        return (weights->pipe - weights->wall) / 2 - 1.5 * shift * shift;
    const mz_grid *grid = doors[0].maze->grid;
    double depth = ink_depth(weights);
    for (int end = 0; end < 2; end++) {
        if (!mz_side_is_tunnel(grid, doors[end].cell, doors[end].index))
            depth = fmax(depth, ink_depth_in(grid, weights, doors[end].cell));
    }
    return room_between(doors, mz_inside(doors[0], -shift)) - depth;
}

/* Beside a bridge the spot moves out from under it: this far along the passage. */
static double shift_from(mz_sight sight, double radius)
{
    return fmax(0, radius * hypot(1, sight.slant) - sight.depth);
}

static mz_edge_spot moved_edge_spot(const mz_sketch *sketch, mz_cell from, mz_cell to,
                                    uint32_t index)
{
    const mz_chains *chains = sketch->chains;
    const mz_bead *hub = mz_hub_of(chains, from);
    uint32_t door = mz_chained_side_at(chains, from, index)->door;
    if (door == MZ_NONE) {
        mz_point middle = mz_moved_wall_middle(chains, sketch->grid, from, index);
        mz_point way = mz_unit(mz_minus(mz_hub_of(chains, to)->point, hub->point));
        return (mz_edge_spot){{middle, ON_WALL * hub->scale}, way, ON_WALL * hub->scale};
    }
    mz_spot disc = round_bead(sketch->weights, &chains->beads.items[door]);
    double span = fmax(LEAST_RADIUS, disc.radius);
    disc.radius = fmin(span, IN_PASSAGE * hub->scale);
    return (mz_edge_spot){disc, mz_times(mz_door_in(sketch, from, index).inward, -1), span};
}

bool mz_find_edge_spot(const mz_sketch *sketch, mz_cell from, mz_cell to, mz_edge_spot *spot)
{
    const mz_maze *maze = sketch->maze;
    const mz_grid *grid = sketch->grid;
    const mz_weights *weights = sketch->weights;
    mz_edge edge = mz_drawn_edge(maze, from, to);
    uint32_t index = mz_side_of_edge(grid, from, edge);
    if (index == MZ_NONE)
        return false;
    if (sketch->chains && mz_side_at(grid, from, index).neighbor != MZ_NONE) {
        *spot = moved_edge_spot(sketch, from, to, index);
        return true;
    }
    mz_door doors[] = {mz_door_at(maze, mz_top_cell(grid, from), index),
                       mz_door_at(maze, mz_top_cell(grid, to), mz_side_of_edge(grid, to, edge))};
    double apart = mz_distance(mz_cell_center(grid, from), mz_cell_center(grid, to));
    /* The far end of a seam is elsewhere on the page, so the spot keeps to this one. */
    bool seam = mz_side_at(grid, doors[0].cell, index).neighbor == MZ_NONE;
    if (seam) {
        doors[1] = doors[0];
        apart = 2 * mz_distance(mz_cell_center(grid, from), doors[0].point);
    }
    double shift = 0, radius, span;
    if (mz_maze_is_open(maze, edge)) {
        mz_sight behind = sight_from(weights, doors[0]), ahead = sight_from(weights, doors[1]);
        /* It stays within the drawing, where it is clear of any label for the seam. */
        ahead.depth = seam ? weights->border / 2 : ahead.depth;
        radius = fmin(IN_PASSAGE * apart,
                      fmin(half_width(weights, doors, 0), (behind.depth + ahead.depth) / 2));
        shift = shift_from(behind, radius) - shift_from(ahead, radius);
        span = half_width(weights, doors, shift);
        /* A longer bar beside a bridge would meet a rail that curves round a ring. */
        span = isinf(behind.depth) && isinf(ahead.depth) ? span : fmin(span, 0.5);
        radius = fmin(radius, span);
    } else {
        span = radius = fmin(ON_WALL * apart, 0.8 * room_between(doors, doors[0].point));
    }
    *spot = (mz_edge_spot){{mz_inside(doors[0], -shift), fmax(radius, LEAST_RADIUS)},
                           mz_times(doors[0].inward, -1),
                           fmax(span, LEAST_RADIUS)};
    return true;
}
