#include "skeleton.h"

#include "core/base/list.h"
#include "trails.h"

#include <stdlib.h>

/* A place on a lane where its line meets another or ends. */
typedef struct stop {
    double place;
    uint32_t node; /* a door's, or MZ_NONE */
} stop;

typedef struct skeleton {
    mz_sketch *sketch;
    mz_path *path;
    uint32_t *door_nodes; /* for each edge: its node, or 0, which is never one */
    MZ_LIST(mz_node) nodes;
    mz_link_list links;
    MZ_LIST(stop) stops;

    mz_cell cell; /* the top cell in hand */
    mz_spot gap;  /* about its centre: no line enters it */
} skeleton;

static uint32_t add_node(skeleton *work, mz_point point)
{
    mz_arena *arena = &work->sketch->arena;
    arena->failed |= !MZ_APPEND(arena->context, &work->nodes, (mz_node){.point = point});
    return (uint32_t)work->nodes.count - 1;
}

/* A new node where the line from outside the gap to inside it meets the gap's rim. */
static uint32_t add_rim_node(skeleton *work, mz_point outside, mz_point inside, bool arc)
{
    for (int round = 0; round < 32; round++) {
        mz_point middle = mz_side_middle(&(mz_side){outside, inside, .arc = arc});
        *(mz_distance(middle, work->gap.center) < work->gap.radius ? &inside : &outside) = middle;
    }
    return add_node(work, outside);
}

/* Adds as much of a line as lies outside the gap. None is given that goes in and out again. */
static void add_link(skeleton *work, uint32_t from, uint32_t to, bool arc)
{
    mz_arena *arena = &work->sketch->arena;
    if (arena->failed)
        return;
    mz_point a = work->nodes.items[from].point, b = work->nodes.items[to].point;
    bool a_inside = mz_distance(a, work->gap.center) < work->gap.radius;
    bool b_inside = mz_distance(b, work->gap.center) < work->gap.radius;
    if (a_inside && b_inside)
        return;
    mz_link link = {{a_inside ? add_rim_node(work, b, a, arc) : from,
                     b_inside ? add_rim_node(work, a, b, arc) : to},
                    .floor = mz_cell_floor(work->sketch->grid, work->cell),
                    .arc = arc};
    arena->failed |= !MZ_APPEND(arena->context, &work->links, link);
}

/* The two cells of a door share its node. At an opening or a seam the line runs out instead. */
static uint32_t door_node(skeleton *work, uint32_t index)
{
    const mz_weights *weights = work->sketch->weights;
    mz_side side = mz_side_at(work->sketch->grid, work->cell, index);
    if (side.neighbor != MZ_NONE) {
        uint32_t *node = &work->door_nodes[side.edge];
        return *node = *node ? *node : add_node(work, mz_side_middle(&side));
    }
    mz_door door = mz_door_at(work->sketch->maze, work->cell, index);
    uint32_t node = add_node(work, door.point);
    add_link(work, node, add_node(work, mz_inside(door, weights->wall / 2 - weights->lead)), false);
    return node;
}

static void add_spokes(skeleton *work, bool below)
{
    uint32_t center = add_node(work, work->gap.center);
    for (uint32_t index = 0; index < mz_side_count(work->sketch->grid, work->cell); index++) {
        if (mz_side_is_door_of(work->sketch->maze, work->cell, index, below))
            add_link(work, door_node(work, index), center, false);
    }
}

static void add_stop(skeleton *work, double place, uint32_t node)
{
    mz_arena *arena = &work->sketch->arena;
    arena->failed |= !MZ_APPEND(arena->context, &work->stops, (stop){place, node});
}

static int by_place(const void *a, const void *b)
{
    const stop *first = a, *second = b;
    return first->place != second->place ? MZ_COMPARE(first->place, second->place)
                                         : MZ_COMPARE(first->node, second->node);
}

/* Whether the line must come to the cell's centre, for something there. Otherwise, where the
 * passage keeps to one half of its cell, the way to the centre would look like a side turning. */
static bool calls_at_center(const skeleton *work)
{
    const mz_maze *maze = work->sketch->maze;
    return work->gap.radius > 0 || work->stops.count < 2 || mz_holds_end(maze, work->cell) ||
           mz_maze_links(maze, work->cell) > work->stops.count;
}

static void list_stops(skeleton *work, const mz_lane *lane, bool below)
{
    const mz_grid *grid = work->sketch->grid;
    work->stops.count = 0;
    for (uint32_t index = 0; index < mz_side_count(grid, work->cell); index++) {
        if (!mz_side_is_door_of(work->sketch->maze, work->cell, index, below))
            continue;
        mz_point door = mz_door_at(work->sketch->maze, work->cell, index).point;
        add_stop(work, mz_lane_foot(lane, door), door_node(work, index));
    }
    if (calls_at_center(work))
        add_stop(work, mz_lane_foot(lane, work->gap.center), MZ_NONE);
    for (int end = 0; end < 2 && mz_lane_is_filled(lane) && !mz_crossing_at(grid, work->cell);
         end++)
        add_stop(work, mz_lane_limit(lane, end), MZ_NONE);
    if (!work->sketch->arena.failed)
        qsort(work->stops.items, work->stops.count, sizeof(stop), by_place);
}

static void add_lane(skeleton *work, const mz_lane *lane, bool below)
{
    list_stops(work, lane, below);
    uint32_t last = 0;
    for (size_t index = 0; index < work->stops.count && !work->sketch->arena.failed; index++) {
        stop here = work->stops.items[index];
        if (index == 0 || here.place - work->stops.items[index - 1].place > 1e-6) {
            bool at_door = here.node != MZ_NONE && mz_lane_ends_at(lane, here.place);
            uint32_t next = at_door ? here.node : add_node(work, mz_lane_point(lane, here.place));
            if (index > 0)
                add_link(work, last, next, lane->line.arc);
            last = next;
        }
        if (here.node != MZ_NONE && here.node != last)
            add_link(work, here.node, last, false);
    }
}

static void add_passage(skeleton *work, bool below)
{
    mz_lane lane;
    if (mz_find_lane(work->sketch->grid, work->cell, &lane))
        add_lane(work, &lane, below);
    else
        add_spokes(work, below);
}

/* On a bridge it is smaller, to leave room for the ends of the line beneath. */
mz_spot mz_station_in(const mz_grid *grid, mz_cell cell)
{
    double width = mz_station_width(mz_cell_width(grid, cell));
    return (mz_spot){mz_cell_center(grid, cell), width * (mz_crossing_at(grid, cell) ? 0.35 : 0.5)};
}

static bool has_station(const mz_sketch *sketch, mz_cell cell)
{
    const mz_drawing_options *options = sketch->options;
    return (options->unmarked && mz_bit(options->unmarked, cell)) ||
           (options->start_covered && cell == sketch->maze->start.cell) ||
           (options->goal_covered && cell == sketch->maze->goal.cell);
}

/* How far from a crossing's centre the line beneath stops. At a slant it must stop sooner. */
static double tunnel_gap(const mz_sketch *sketch, const mz_crossing *crossing)
{
    mz_point below = mz_door_at(sketch->maze, crossing->over, crossing->side).point;
    mz_point above = mz_door_at(sketch->maze, crossing->over, crossing->deck).point;
    mz_point center = mz_cell_center(sketch->grid, crossing->over);
    double sine = mz_cross(mz_unit(mz_minus(below, center)), mz_unit(mz_minus(above, center)));
    return (sketch->weights->deck + sketch->weights->wall) / 2 / fabs(sine);
}

static void add_cell(skeleton *work, mz_cell cell)
{
    const mz_sketch *sketch = work->sketch;
    work->cell = cell;
    work->gap = (mz_spot){mz_cell_center(sketch->grid, cell), 0};
    if (has_station(sketch, cell)) {
        work->gap = mz_station_in(sketch->grid, cell);
        mz_use_floor(work->path, sketch, cell);
        mz_path_circle(work->path, work->gap.center, work->gap.radius);
    }
    add_passage(work, false);

    const mz_crossing *crossing = mz_crossing_at(sketch->grid, cell);
    if (crossing) {
        work->gap.radius =
            fmax(tunnel_gap(sketch, crossing), work->gap.radius + 1.6 * sketch->weights->wall);
        add_passage(work, true);
    }
}

void mz_trace_skeleton(mz_sketch *sketch, mz_path *path)
{
    const mz_grid *grid = sketch->grid;
    skeleton work = {sketch, path,
                     .door_nodes =
                         mz_take(&sketch->arena, grid->graph.edge_limit + 1, sizeof(uint32_t))};
    add_node(&work, (mz_point){0, 0});
    for (mz_cell cell = 0; cell < mz_top_cell_count(grid) && mz_goes_on(sketch, cell); cell++) {
        if (!mz_maze_is_solid(sketch->maze, cell))
            add_cell(&work, cell);
    }
    mz_draw_trails(sketch, work.nodes.items, &work.links, path);
    free(work.nodes.items);
    free(work.links.items);
    free(work.stops.items);
}

/* Goes from one point of a cell to another, each a door or the centre. */
static void follow(mz_path *path, mz_door door, mz_point from, mz_point to)
{
    mz_point center = mz_cell_center(door.maze->grid, door.cell), stops[] = {center, center, to};
    mz_lane lane;
    bool in_lane = mz_find_lane(door.maze->grid, door.cell, &lane);
    if (in_lane) {
        stops[0] = mz_lane_point(&lane, mz_lane_foot(&lane, from));
        stops[1] = mz_lane_point(&lane, mz_lane_foot(&lane, to));
    }
    for (int index = 0; index < 3; from = stops[index++]) {
        if (mz_distance(from, stops[index]) > 1e-6)
            mz_path_follow(path, stops[index], index == 1 && in_lane && lane.line.arc);
    }
}

static void through(mz_path *path, mz_door from, mz_door to)
{
    follow(path, from, from.point, to.point);
}

static void spoke(mz_path *path, mz_door door, bool inward)
{
    mz_point center = mz_cell_center(door.maze->grid, door.cell);
    follow(path, door, inward ? door.point : center, inward ? center : door.point);
}

const mz_course mz_skeleton_course = {through, spoke};
