/* The corridors style: walk with one hand on the wall, and draw a line a little way in from it.
 *
 * The lines are real geometry, with nothing painted over, so a plotter can draw them. Every walk
 * is a closed loop, for it also goes along the walls under bridges and across the ends' openings,
 * there with the pen up. */
#include "renderers/figure/parts.h"

#include <stdlib.h>
#include <string.h>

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

typedef struct walker {
    const mz_sketch *sketch;
    uint32_t *first_side; /* for each cell, the bit of its side 0 */
    uint64_t *walked;
    stretch *stretches;
    knot *knots;
    size_t stretch_count, stretch_capacity, knot_count, knot_capacity;
    bool failed;
} walker;

static void add_stretch(walker *walk, mz_cell cell, mz_side side, showing shows)
{
    const mz_look *look = walk->sketch->look;
    double inset = side.neighbor == MZ_NONE ? look->border_inset : look->inset;
    walk->failed = walk->failed || mz_time_to_stop(walk->sketch->context, walk->stretch_count) ||
                   !mz_reserve(walk->sketch->context, &walk->stretches, &walk->stretch_capacity,
                               walk->stretch_count + 1, sizeof(stretch));
    if (!walk->failed)
        walk->stretches[walk->stretch_count++] = (stretch){cell, side, shows, inset};
}

static void add_knot(walker *walk, knot point)
{
    walk->failed =
        walk->failed || !mz_reserve(walk->sketch->context, &walk->knots, &walk->knot_capacity,
                                    walk->knot_count + 1, sizeof(knot));
    if (!walk->failed)
        walk->knots[walk->knot_count++] = point;
}

/* The ends' openings count as walls too. */
static bool is_wall(const mz_sketch *sketch, hand at, const mz_side *side)
{
    return side->neighbor == MZ_NONE ||
           !mz_maze_side_is_open(sketch->maze, at.cell, at.index, side) ||
           mz_side_is_tunnel(sketch->grid, at.cell, at.index) != at.below;
}

static hand next_wall(const mz_sketch *sketch, hand at)
{
    const mz_grid *grid = sketch->grid;
    for (;;) {
        at.index = (at.index + 1) % mz_side_count(grid, at.cell);
        mz_side side = mz_side_at(grid, at.cell, at.index);
        if (is_wall(sketch, at, &side))
            return at;
        at.cell = mz_top_cell(grid, side.neighbor);
        at.index = mz_twin_side(grid, &side);
        at.below = mz_side_is_tunnel(grid, at.cell, at.index);
    }
}

/* An opening is a stretch that is not drawn. In a fully inset border it is the end of a short
 * spout. */
static void add_opening(walker *walk, mz_cell cell, const mz_side *side)
{
    if (walk->sketch->look->border_inset < walk->sketch->look->inset) {
        add_stretch(walk, cell, *side, HIDDEN);
        return;
    }
    mz_point heading = mz_side_heading(side, mz_side_middle(side));
    mz_point out = mz_times(mz_rightward(heading), -2.1 * walk->sketch->look->inset);
    mz_point from = mz_plus(side->from, out), to = mz_plus(side->to, out);
    add_stretch(walk, cell, (mz_side){.from = side->from, .to = from}, SHOWN);
    add_stretch(walk, cell, (mz_side){.from = from, .to = to}, HIDDEN);
    add_stretch(walk, cell, (mz_side){.from = to, .to = side->to}, SHOWN);
}

/* A crossing's side is the wall of only one of its two passages, so one bit serves for it. */
static void walk_round(walker *walk, hand at)
{
    const mz_sketch *sketch = walk->sketch;
    walk->stretch_count = 0;
    while (!walk->failed && !mz_bit(walk->walked, walk->first_side[at.cell] + at.index)) {
        mz_set_bit(walk->walked, walk->first_side[at.cell] + at.index);
        mz_side side = mz_whole_side(sketch->maze, at.cell, at.index);
        if (side.neighbor != MZ_NONE ||
            !mz_maze_side_is_open(sketch->maze, at.cell, at.index, &side))
            add_stretch(walk, at.cell, side, at.below ? BRIDGED : SHOWN);
        else if (mz_side_is_door(sketch->maze, at.cell, at.index))
            add_opening(walk, at.cell, &side);
        at = next_wall(sketch, at);
    }
}

static bool is_tick(const stretch *out, const stretch *back)
{
    return mz_side_is_doorless(&out->side) && mz_side_is_doorless(&back->side) &&
           out->side.from_corner == back->side.to_corner;
}

/* The walk goes out along a tick and straight back, and may have begun on one. */
static void drop_ticks(walker *walk)
{
    stretch *all = walk->stretches;
    size_t first = 0, end = 0;
    for (size_t index = 0; index < walk->stretch_count; index++) {
        if (end > 0 && is_tick(&all[end - 1], &all[index]))
            end--;
        else
            all[end++] = all[index];
    }
    for (; first + 1 < end && is_tick(&all[end - 1], &all[first]); first++)
        end--;
    walk->stretch_count = end - first;
    if (first > 0)
        memmove(all, all + first, walk->stretch_count * sizeof *all);
}

static double inset_radius(const mz_side *side, double inset)
{
    return side->arc ? mz_length(mz_side_point(side, 0, inset)) : 0;
}

/* A bridge's corner with no wall of its own: the line goes three quarters of the way round it, from
 * the wall of one passage to that of the other. */
static bool is_post(const stretch *before, const stretch *after)
{
    return (before->shows == BRIDGED) != (after->shows == BRIDGED) && before->cell == after->cell;
}

static void round_post(walker *walk, mz_point corner, mz_point in, mz_point out)
{
    mz_point ways[] = {mz_rightward(in), in, mz_times(out, -1), mz_rightward(out)};
    bool square = walk->sketch->look->square;
    for (size_t index = 1; index < 4; index++) {
        mz_point way = square ? mz_plus(ways[index - 1], ways[index]) : ways[index];
        add_knot(walk, (knot){mz_plus(corner, mz_times(way, walk->sketch->look->inset)),
                              .pivot = corner, .pivots = !square});
    }
}

/* Adds the knots that end one stretch and begin the next. */
static void turn(walker *walk, const stretch *before, const stretch *after)
{
    double inset = before->inset, length = mz_side_length(&before->side);
    knot end = {.radius = inset_radius(&before->side, inset), .hidden = before->shows == HIDDEN};
    if (before->shows == BRIDGED) {
        add_knot(walk, (knot){mz_side_point(&before->side, inset, inset), .radius = end.radius});
        add_knot(walk, (knot){mz_side_point(&before->side, length - inset, inset), .hidden = true,
                              .bridged = true});
    }
    mz_point corner = before->side.to;
    mz_point in = mz_side_heading(&before->side, corner);
    mz_point out = mz_side_heading(&after->side, corner);
    end.point = mz_plus(corner, mz_times(mz_rightward(in), inset));
    mz_point first = mz_plus(corner, mz_times(mz_rightward(out), after->inset));
    if (is_post(before, after)) {
        add_knot(walk, end);
        round_post(walk, corner, in, out);
        return;
    }
    double sine = mz_cross(in, out), cosine = mz_dot(in, out);
    if (mz_distance(end.point, first) < 1e-6) {
        add_knot(walk, end);
        return;
    }

    /* The two lines meet this far before the end of one, and after the start of the other. */
    double back = (after->inset - inset * cosine) / sine,
           on = (inset - after->inset * cosine) / sine;
    bool turns_out = sine < 1e-6 && cosine < 0.9 && inset == after->inset;
    if (turns_out && !walk->sketch->look->square) {
        mz_point middle = mz_plus(corner, mz_times(mz_unit(mz_minus(in, out)), inset));
        add_knot(walk, end);
        add_knot(walk, (knot){middle, .pivot = corner, .pivots = true});
        add_knot(walk, (knot){first, .pivot = corner, .pivots = true});
    } else if (turns_out && cosine < -0.5) {
        end.point = mz_plus(end.point, mz_times(in, inset));
        add_knot(walk, end);
        add_knot(walk, (knot){.point = mz_minus(first, mz_times(out, inset))});
    } else if (back < length / 2 && on < mz_side_length(&after->side) / 2 &&
               fmin(back, on) > -1.5 * fmax(inset, after->inset)) {
        end.point = mz_minus(end.point, mz_times(in, back));
        add_knot(walk, end);
    } else {
        /* A line that stops short of the other is lengthened, so that the two do cross. */
        if (sine > 0.2) {
            end.point = mz_minus(end.point, mz_times(in, 1.5 * fmin(back, 0)));
            first = mz_plus(first, mz_times(out, 1.5 * fmin(on, 0)));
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

static void draw_loop(walker *walk, hand start, mz_path *path)
{
    walk_round(walk, start);
    walk->knot_count = 0;
    drop_ticks(walk);
    for (size_t index = 0; index < walk->stretch_count && !walk->failed; index++)
        turn(walk, &walk->stretches[index], &walk->stretches[(index + 1) % walk->stretch_count]);
    if (walk->failed || walk->knot_count == 0)
        return;
    for (size_t index = 0; index < walk->knot_count; index++) {
        if (walk->knots[index].tangled)
            untangle(walk->knots, walk->knot_count, index);
    }
    snap_to_arcs(walk->knots, walk->knot_count);
    path->offset = mz_floor_origin(walk->sketch->look, walk->sketch->grid, start.cell);
    draw_knots(path, walk->knots, walk->knot_count);
}

static void draw_loops(walker *walk, mz_cell cells, mz_path *path)
{
    const mz_sketch *sketch = walk->sketch;
    for (mz_cell cell = 0; cell < cells && !walk->failed; cell++) {
        if (mz_maze_is_solid(sketch->maze, cell))
            continue;
        for (hand at = {.cell = cell}; at.index < mz_side_count(sketch->grid, cell); at.index++) {
            if (mz_bit(walk->walked, walk->first_side[cell] + at.index))
                continue;
            mz_side side = mz_side_at(sketch->grid, cell, at.index);
            if (is_wall(sketch, at, &side))
                draw_loop(walk, at, path);
        }
    }
}

bool mz_draw_corridors(const mz_sketch *sketch)
{
    const mz_look *look = sketch->look;
    mz_cell cells = sketch->grid->graph.cell_count - sketch->grid->crossing_count;
    mz_path *path = mz_sketch_layer(sketch, MZ_PART_WALLS,
                                    (mz_pen){.color = look->wall_color, .weight = look->weight});
    walker walk = {sketch, .first_side = mz_allocate(sketch->context, cells + 1, sizeof(uint32_t))};
    if (path && walk.first_side) {
        for (mz_cell cell = 0; cell < cells; cell++)
            walk.first_side[cell + 1] = walk.first_side[cell] + mz_side_count(sketch->grid, cell);
        walk.walked =
            mz_allocate(sketch->context, mz_bit_words(walk.first_side[cells]), sizeof(uint64_t));
    }
    bool done = walk.walked != NULL;
    if (done)
        draw_loops(&walk, cells, path);
    free(walk.first_side);
    free(walk.walked);
    free(walk.stretches);
    free(walk.knots);
    return done && !walk.failed && (!look->plotted || mz_path_order(path));
}
