/* The corridors style: walk with one hand on the wall, and draw a line a little way in from it.
 *
 * The lines are real geometry, with nothing painted over, so a plotter can draw them. Every walk
 * is a closed loop, for it also goes along the walls under bridges and across the ends' openings,
 * there with the pen up. */
#include "core/base/list.h"
#include "renderers/figure/bridges.h"
#include "renderers/figure/cells.h"
#include "renderers/figure/doorways.h"
#include "renderers/figure/ticks.h"
#include "renderers/figure/walls.h"

#include <stdlib.h>

/* How many points before and after a tight corner are searched for the loop that it made. */
enum { TANGLE_REACH = 32 };

/* A side of a top cell, or the wall at the same place in the passage beneath. */
typedef struct hand {
    mz_cell cell;
    uint32_t index;
    bool below;
} hand;

typedef enum showing { SHOWN, BRIDGED, HIDDEN } showing;

typedef struct stretch {
    mz_cell cell;
    mz_side side;
    showing shows;
    double inset;
    double hidden[2]; /* where along it a bridged line goes out of sight, and comes back */
} stretch;

/* A point of the inset line, and how the line comes to it. */
typedef struct knot {
    mz_point point;
    double radius;  /* of its arc about the origin, or 0 */
    mz_point pivot; /* the corner that it turns round, if `pivots` */
    bool pivots;
    bool hidden, bridged;
    bool tangled; /* it runs backwards, in a corner too tight for the inset */
} knot;

typedef struct circuit {
    mz_sketch *sketch;
    uint32_t *first_side; /* for each cell, the bit of its side 0 */
    uint64_t *walked;
    const uint64_t *loose_ends;
    MZ_LIST(stretch) stretches;
    MZ_LIST(knot) knots;
} circuit;

static void add_stretch(circuit *walk, mz_cell cell, mz_side side, showing shows)
{
    const mz_weights *weights = walk->sketch->weights;
    double inset = side.neighbor == MZ_NONE ? weights->border_inset : weights->inset;
    stretch one = {cell, side, shows, .inset = inset};
    walk->sketch->arena.failed |= !MZ_APPEND(walk->sketch->arena.context, &walk->stretches, one);
}

static void add_knot(circuit *walk, knot point)
{
    walk->sketch->arena.failed |= !MZ_APPEND(walk->sketch->arena.context, &walk->knots, point);
}

/* Both of a crossing's passages have their flanks for walls. */
static void add_flank(circuit *walk, const mz_crossing *crossing, hand at)
{
    const mz_sketch *sketch = walk->sketch;
    add_stretch(walk, at.cell, mz_flank_at(sketch->grid, crossing, at.index),
                at.below ? BRIDGED : SHOWN);
    if (at.below && !sketch->arena.failed)
        mz_find_hidden_stretch(sketch->grid, crossing, at.index, sketch->weights->inset,
                               walk->stretches.items[walk->stretches.count - 1].hidden);
}

/* The closed sides of a hexagon's crossing lie behind the flanks, and no hand touches them. */
static bool is_behind_flank(const mz_sketch *sketch, hand at, const mz_side *side)
{
    return side->edge == MZ_NONE && mz_crossing_at(sketch->grid, at.cell);
}

/* The ends' openings, the seams and the jambs of doorways count as walls too. Ticks do not. */
static bool is_wall(const circuit *walk, hand at, const mz_side *side)
{
    const mz_sketch *sketch = walk->sketch;
    if (mz_side_is_tick(walk->loose_ends, side))
        return false;
    mz_side parts[2];
    return side->neighbor == MZ_NONE ||
           mz_standing_parts(sketch->maze, at.cell, at.index, side, parts) > 0 ||
           mz_side_is_tunnel(sketch->grid, at.cell, at.index) != at.below;
}

static hand next_wall(const circuit *walk, hand at)
{
    const mz_sketch *sketch = walk->sketch;
    const mz_grid *grid = sketch->grid;
    for (;;) {
        at.index = (at.index + 1) % mz_side_count(grid, at.cell);
        mz_side side = mz_side_at(grid, at.cell, at.index);
        if (is_behind_flank(sketch, at, &side))
            continue;
        if (is_wall(walk, at, &side))
            return at;
        at.cell = mz_top_cell(grid, side.neighbor);
        at.index = mz_twin_side(grid, &side);
        at.below = mz_side_is_tunnel(grid, at.cell, at.index);
    }
}

/* An opening is a stretch that is not drawn. In a fully inset border it is the end of a short
 * spout. */
static void add_opening(circuit *walk, mz_cell cell, const mz_side *side)
{
    if (walk->sketch->weights->border_inset < walk->sketch->weights->inset) {
        add_stretch(walk, cell, *side, HIDDEN);
        return;
    }
    mz_point heading = mz_side_heading(side, mz_side_middle(side));
    mz_point out = mz_times(mz_rightward(heading), -2.1 * walk->sketch->weights->inset);
    mz_point from = mz_plus(side->from, out), to = mz_plus(side->to, out);
    add_stretch(walk, cell, (mz_side){.from = side->from, .to = from}, SHOWN);
    add_stretch(walk, cell, (mz_side){.from = from, .to = to}, HIDDEN);
    add_stretch(walk, cell, (mz_side){.from = to, .to = side->to}, SHOWN);
}

/* Goes along a doorway's first jamb and round its tip, or on the border across the gap to the
 * other. Returns the side that the hand is then on. */
static hand pass_doorway(circuit *walk, hand at, const mz_doorway *doorway)
{
    const mz_grid *grid = walk->sketch->grid;
    mz_side last = doorway->jambs[1];
    add_stretch(walk, at.cell, doorway->jambs[0], SHOWN);
    if (last.neighbor == MZ_NONE) {
        add_opening(walk, at.cell, &doorway->gap);
    } else {
        at = (hand){last.neighbor, mz_twin_side(grid, &last), false};
        last = mz_side_at(grid, at.cell, at.index);
        last.from = doorway->gap.from;
    }
    add_stretch(walk, at.cell, last, SHOWN);
    return at;
}

/* A crossing's side is the wall of only one of its two passages, so one bit serves for it. */
static void walk_round(circuit *walk, hand at)
{
    mz_sketch *sketch = walk->sketch;
    while (!mz_bit(walk->walked, walk->first_side[at.cell] + at.index) &&
           mz_goes_on(sketch, walk->stretches.count)) {
        mz_set_bit(walk->walked, walk->first_side[at.cell] + at.index);
        mz_side side = mz_whole_side(sketch->maze, at.cell, at.index);
        const mz_crossing *crossing = mz_crossing_at(sketch->grid, at.cell);
        mz_doorway doorway;
        if (crossing)
            add_flank(walk, crossing, at);
        else if (!mz_maze_side_is_open(sketch->maze, at.cell, at.index, &side))
            add_stretch(walk, at.cell, side, SHOWN);
        else if (mz_side_is_door(sketch->maze, at.cell, at.index) &&
                 mz_find_doorway(sketch->grid, at.cell, &side, &doorway))
            at = pass_doorway(walk, at, &doorway);
        else if (mz_side_is_door(sketch->maze, at.cell, at.index))
            add_opening(walk, at.cell, &side);
        at = next_wall(walk, at);
    }
}

/* A bridge's corner with no wall of its own: the line goes three quarters of the way round it, from
 * the wall of one passage to that of the other. */
static bool is_post(const stretch *before, const stretch *after)
{
    return (before->shows == BRIDGED) != (after->shows == BRIDGED) && before->cell == after->cell;
}

static void round_post(circuit *walk, mz_point corner, mz_point in, mz_point out)
{
    mz_point ways[] = {mz_rightward(in), in, mz_times(out, -1), mz_rightward(out)};
    bool square = walk->sketch->weights->square;
    for (size_t index = 1; index < 4; index++) {
        mz_point way = square ? mz_plus(ways[index - 1], ways[index]) : ways[index];
        add_knot(walk, (knot){mz_advance(corner, way, walk->sketch->weights->inset),
                              .pivot = corner, .pivots = !square});
    }
}

/* Adds the knots that end one stretch and begin the next. */
static void turn(circuit *walk, const stretch *before, const stretch *after)
{
    double inset = before->inset, length = mz_side_length(&before->side);
    double radius = before->side.arc ? mz_length(mz_side_point(&before->side, 0, inset)) : 0;
    knot end = {.radius = radius, .hidden = before->shows == HIDDEN};
    if (before->shows == BRIDGED) {
        add_knot(walk,
                 (knot){mz_side_point(&before->side, before->hidden[0], inset), .radius = radius});
        add_knot(walk, (knot){mz_side_point(&before->side, before->hidden[1], inset),
                              .hidden = true, .bridged = true});
    }
    mz_point corner = before->side.to;
    mz_point in = mz_side_heading(&before->side, corner);
    mz_point out = mz_side_heading(&after->side, corner);
    end.point = mz_advance(corner, mz_rightward(in), inset);
    mz_point first = mz_advance(corner, mz_rightward(out), after->inset);

    /* The two lines meet this far before the end of one, and after the start of the other. */
    double sine = mz_cross(in, out), cosine = mz_dot(in, out);
    double back = (after->inset - inset * cosine) / sine;
    double on = (inset - after->inset * cosine) / sine;
    bool turns_out = sine < 1e-6 && cosine < 0.9 && inset == after->inset;
    if (is_post(before, after)) {
        add_knot(walk, end);
        round_post(walk, corner, in, out);
    } else if (mz_distance(end.point, first) < 1e-6) {
        add_knot(walk, end);
    } else if (turns_out && !walk->sketch->weights->square) {
        mz_point middle = mz_advance(corner, mz_unit(mz_minus(in, out)), inset);
        add_knot(walk, end);
        add_knot(walk, (knot){middle, .pivot = corner, .pivots = true});
        add_knot(walk, (knot){first, .pivot = corner, .pivots = true});
    } else if (turns_out && cosine < -0.5) {
        end.point = mz_advance(end.point, in, inset);
        add_knot(walk, end);
        add_knot(walk, (knot){.point = mz_advance(first, out, -inset)});
    } else if (back < length / 2 && on < mz_side_length(&after->side) / 2 &&
               fmin(back, on) > -1.5 * fmax(inset, after->inset)) {
        end.point = mz_advance(end.point, in, -back);
        add_knot(walk, end);
    } else {
        /* A line that stops short of the other is lengthened, so that the two do cross. */
        if (sine > 0.2) {
            end.point = mz_advance(end.point, in, -1.5 * fmin(back, 0));
            first = mz_advance(first, out, 1.5 * fmin(on, 0));
        }
        add_knot(walk, end);
        add_knot(walk, (knot){first, .tangled = sine > 1e-6});
    }
}

static bool intersect(mz_point a, mz_point b, mz_point c, mz_point d, mz_point *at)
{
    mz_point first = mz_minus(b, a), second = mz_minus(d, c), gap = mz_minus(c, a);
    double area = mz_cross(first, second);
    if (fabs(area) < 1e-12)
        return false;
    double along = mz_cross(gap, second) / area, across = mz_cross(gap, first) / area;
    *at = mz_between(a, b, along);
    return fmin(along, across) > 1e-9 && fmax(along, across) < 1 - 1e-9;
}

/* Shrinks the smallest loop round the line that ends at knot `index` to the point where it crosses
 * itself. With no loop, the line itself shrinks. The search stops at bridges, where lines do meet.
 */
static void untangle(knot *knots, size_t count, size_t index)
{
    size_t reach = count / 2 < TANGLE_REACH ? count / 2 : TANGLE_REACH, at = index + count;
    size_t back = 1, ahead = 1, fewest = count - 2;
    mz_point meeting = mz_between(knots[(at - 1) % count].point, knots[index].point, 0.5), found;
    for (size_t before = 1; before < reach && !knots[(at - before) % count].bridged; before++) {
        for (size_t after = 1; after < reach && !knots[(at + after) % count].bridged; after++) {
            if (before + after < fewest &&
                intersect(knots[(at - before - 1) % count].point,
                          knots[(at - before) % count].point, knots[(at + after - 1) % count].point,
                          knots[(at + after) % count].point, &found)) {
                fewest = before + after;
                back = before;
                ahead = after;
                meeting = found;
            }
        }
    }
    for (size_t step = at - back; step < at + ahead; step++) {
        knots[step % count].point = meeting;
        knots[step % count].tangled = knots[step % count].pivots = false;
        knots[(step + 1) % count].pivots = false;
    }
}

/* Corners were found along tangents, so those on an arc are moved back onto it. */
static void snap_to_arcs(knot *knots, size_t count)
{
    for (size_t index = 0; index < count; index++) {
        double radius = fmax(knots[index].radius, knots[(index + 1) % count].radius);
        if (radius > 0 && !knots[index].pivots && !knots[(index + 1) % count].pivots)
            knots[index].point = mz_times(mz_unit(knots[index].point), radius);
    }
}

static void draw_knots(mz_path *path, const knot *knots, size_t count)
{
    size_t start = 0;
    while (start + 1 < count && !knots[start].hidden)
        start++;
    bool lifted = true;
    for (size_t step = 1; step <= count; step++) {
        const knot *from = &knots[(start + step - 1) % count], *to = &knots[(start + step) % count];
        lifted = lifted || to->hidden;
        if (to->hidden || mz_distance(from->point, to->point) < 1e-9)
            continue;
        if (lifted)
            mz_path_move(path, from->point);
        lifted = false;
        if (to->pivots)
            mz_path_arc(path, to->pivot, to->point);
        else
            mz_path_follow(path, to->point, to->radius > 0);
    }
    if (!lifted && !knots[start].hidden)
        mz_path_close(path);
}

static void draw_loop(circuit *walk, hand start, mz_path *path)
{
    walk->stretches.count = walk->knots.count = 0;
    walk_round(walk, start);
    const stretch *stretches = walk->stretches.items;
    for (size_t index = 0; index < walk->stretches.count && !walk->sketch->arena.failed; index++)
        turn(walk, &stretches[index], &stretches[(index + 1) % walk->stretches.count]);

    knot *knots = walk->knots.items;
    size_t count = walk->knots.count;
    if (walk->sketch->arena.failed || count == 0)
        return;
    for (size_t index = 0; index < count; index++) {
        if (knots[index].tangled)
            untangle(knots, count, index);
    }
    snap_to_arcs(knots, count);
    mz_use_floor(path, walk->sketch, start.cell);
    draw_knots(path, knots, count);
}

static void draw_loops(mz_sketch *sketch, mz_path *path)
{
    const mz_grid *grid = sketch->grid;
    uint32_t cells = mz_top_cell_count(grid);
    uint32_t *first_side = mz_take(&sketch->arena, cells + 1, sizeof *first_side);
    if (!first_side)
        return;
    for (mz_cell cell = 0; cell < cells; cell++)
        first_side[cell + 1] = first_side[cell] + mz_side_count(grid, cell);
    uint64_t *walked = mz_take(&sketch->arena, mz_bit_words(first_side[cells]), sizeof *walked);

    circuit walk = {sketch, first_side, walked,
                    .loose_ends = mz_find_loose_ends(&sketch->arena, sketch->maze)};
    for (mz_cell cell = 0; walked && cell < cells && !sketch->arena.failed; cell++) {
        if (mz_maze_is_solid(sketch->maze, cell))
            continue;
        for (hand at = {.cell = cell}; at.index < mz_side_count(grid, cell); at.index++) {
            if (mz_bit(walked, first_side[cell] + at.index))
                continue;
            mz_side side = mz_side_at(grid, cell, at.index);
            if (is_wall(&walk, at, &side) && !is_behind_flank(sketch, at, &side))
                draw_loop(&walk, at, path);
        }
    }
    free(walk.stretches.items);
    free(walk.knots.items);
}

/* Where corridors run close to the border, its band lies mostly outside, and so takes in the ends
 * of the wider bands that meet it. */
static void draw_rim(mz_sketch *sketch, mz_color color)
{
    const mz_weights *weights = sketch->weights;
    const mz_grid *grid = sketch->grid;
    double shift = (weights->border_inset - weights->inset) / 2;
    mz_pen pen = {color, weights->inset + weights->border_inset, MZ_TIP_ROUND, false};
    mz_path *path = mz_sketch_layer(sketch, MZ_PART_CELLS, pen);
    for (mz_cell cell = 0; cell < grid->graph.cell_count && mz_goes_on(sketch, cell); cell++) {
        mz_use_floor(path, sketch, cell);
        for (uint32_t index = 0; index < mz_side_count(grid, cell); index++) {
            mz_side side = mz_side_at(grid, cell, index), parts[2];
            int count = side.neighbor == MZ_NONE
                            ? mz_standing_parts(sketch->maze, cell, index, &side, parts)
                            : 0;
            for (const mz_side *part = parts; part < parts + count; part++) {
                mz_path_move(path, mz_side_point(part, 0, shift));
                mz_path_follow(path, mz_side_point(part, mz_side_length(part), shift), part->arc);
            }
        }
    }
}

/* Bridges cut a weave's ground into scraps, which on bare paper pass for stubs of passage. So
 * there it is tinted, and all that is left white can be walked on. Cells are coloured whole, so
 * with no weave their edges are painted back to paper. */
static void draw_ground(mz_sketch *sketch)
{
    const mz_weights *weights = sketch->weights;
    mz_pen pen = {sketch->options->paper_color, 2 * weights->inset, mz_wall_tip(sketch), false};
    if (sketch->grid->crossing_count > 0) {
        pen.color = mz_tint(sketch, MZ_PALE);
        mz_draw_posts(sketch, MZ_PART_CELLS, pen);
        mz_draw_skew_ground(sketch, pen.color, weights->inset);
        if (weights->border_inset != weights->inset)
            draw_rim(sketch, pen.color);
    } else if (!sketch->options->cell_colors && !sketch->options->shaded) {
        return;
    }
    mz_path *inner = mz_sketch_layer(sketch, MZ_PART_CELLS, pen);
    pen.weight = fmax(2 * weights->border_inset, weights->wall);
    mz_trace_walls(sketch, inner, mz_sketch_layer(sketch, MZ_PART_CELLS, pen));
}

static void draw(mz_sketch *sketch)
{
    mz_draw_colored_cells(sketch, mz_paint_seen_cell);
    draw_ground(sketch);
    mz_draw_solid_cells(sketch);
    mz_pen pen = {sketch->options->wall_color, sketch->weights->wall, MZ_TIP_ROUND, false};
    mz_path *path = mz_sketch_layer(sketch, MZ_PART_WALLS, pen);
    draw_loops(sketch, path);
    path->any_order = true;
    mz_outline_letters(sketch);
}

static mz_weights weigh(const mz_weight_request *request)
{
    const mz_clearances *room = request->room;
    double line = mz_line_weight(request, 0.075);
    mz_weights weights = mz_weigh_walls(request, line, line);
    double inset =
        fmin(fmin(0.16, 0.18 * room->door), fmin(0.21 * room->narrowest, 0.2 * room->tightest));
    /* A bridge is told from a dead end by the gap at either side of it. A hexagon has one anyway.
     */
    if (room->woven && !room->skew)
        inset = fmax(inset, fmin(0.16, 0.28 * room->narrowest));
    weights.inset = weights.rail_depth = weights.skew_rail_depth = inset;

    /* Cells cut by an outline have no room to spare, so there corridors run close to the border. */
    bool roomy = room->tightest > 0.75 * fmin(1, room->door);
    weights.border_inset = roomy ? inset : fmin(inset, 0.85 * weights.wall);
    if (room->lettered) /* a letter's outline takes in the line that runs beside it */
        weights.border = fmin(2 * weights.border_inset, 2 * weights.wall) + weights.wall;
    mz_weigh_passages(&weights, room);
    if (room->woven)
        weights.reach = fmax(weights.reach, inset);
    return mz_limit_solution(weights, request);
}

const mz_style mz_corridors_style = {
    .name = "corridors", .remark = "for a weave", .weigh = weigh, .draw = draw};
