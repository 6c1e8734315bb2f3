#include "walls.h"

#include "core/base/list.h"

#include <stdlib.h>

typedef struct wall {
    uint32_t corners[2];
    uint32_t next[2]; /* the next wall at each of those corners */
    uint32_t floor;
    bool arc, doorless, dropped, drawn;
} wall;

typedef struct corner {
    mz_point point;
    uint32_t first;     /* the first wall here, or MZ_NONE */
    uint32_t left : 31; /* how many of its walls are not yet drawn */
    uint32_t held : 1;  /* a wall that ends here has no loose end */
} corner;

typedef MZ_LIST(wall) wall_list;

static void collect(mz_sketch *sketch, corner *corners, wall_list *inner, wall_list *border)
{
    const mz_grid *grid = sketch->grid;
    for (mz_cell cell = 0; cell < mz_top_cell_count(grid) && mz_goes_on(sketch, cell); cell++) {
        uint32_t count = mz_side_count(grid, cell), floor = mz_cell_floor(grid, cell);
        for (uint32_t index = 0; index < count; index++) {
            mz_side side = mz_side_at(grid, cell, index);
            corner *from = &corners[side.from_corner], *to = &corners[side.to_corner];
            if (side.neighbor == MZ_NONE || side.under)
                from->held = to->held = true;
            if (side.neighbor < cell || mz_maze_side_is_open(sketch->maze, cell, index, &side))
                continue;
            wall_list *list = side.neighbor == MZ_NONE ? border : inner;
            bool doorless = mz_side_is_doorless(&side);
            wall one = {{side.from_corner, side.to_corner}, .floor = floor, side.arc, doorless};
            sketch->arena.failed |= !MZ_APPEND(sketch->arena.context, list, one);
            from->point = side.from;
            to->point = side.to;
            if (!doorless)
                from->held = to->held = true;
        }
    }
}

/* The undrawn wall at a corner that turns least from `heading`. */
static wall *straightest(const corner *corners, wall *walls, uint32_t at, mz_point heading)
{
    const corner *here = &corners[at];
    wall *best = NULL;
    double best_score = -INFINITY;
    for (uint32_t index = here->first; index != MZ_NONE;) {
        wall *option = &walls[index];
        int end = option->corners[1] == at;
        index = option->next[end];
        if (option->drawn)
            continue;
        if (here->left == 1)
            return option;
        mz_point way = mz_minus(corners[option->corners[!end]].point, here->point);
        double score = mz_dot(heading, mz_unit(way));
        if (!best || score > best_score) {
            best = option;
            best_score = score;
        }
    }
    return best;
}

/* Marks a wall as drawn from one of its corners, and returns the other. */
static uint32_t pass_along(corner *corners, wall *next, uint32_t from)
{
    uint32_t to = next->corners[next->corners[0] == from];
    next->drawn = true;
    corners[from].left--;
    corners[to].left--;
    return to;
}

/* Drops doorless walls from a loose end inward. */
static void drop_ticks(corner *corners, wall *walls, uint32_t at)
{
    while (!corners[at].held && corners[at].left == 1) {
        wall *tick = straightest(corners, walls, at, (mz_point){0, 0});
        tick->dropped = true;
        at = pass_along(corners, tick, at);
    }
}

static void stroke_from(mz_path *path, const mz_point *floors, corner *corners, wall *walls,
                        uint32_t start)
{
    mz_point heading = {0, 0};
    uint32_t at = start;
    for (wall *next; corners[at].left && (next = straightest(corners, walls, at, heading));) {
        mz_point from = corners[at].point;
        if (heading.x == 0 && heading.y == 0) {
            path->offset = floors ? floors[next->floor] : heading;
            mz_path_move(path, from);
        }
        at = pass_along(corners, next, at);
        heading = mz_minus(corners[at].point, from);
        mz_path_follow(path, corners[at].point, next->arc);
    }
    if (at == start)
        mz_path_close(path);
}

/* Tells each corner of its walls, and drops the ticks. */
static void join(corner *corners, wall *walls, size_t count)
{
    for (size_t index = 0; index < count; index++) {
        for (int end = 0; end < 2; end++) {
            corner *at = &corners[walls[index].corners[end]];
            walls[index].next[end] = at->left++ ? at->first : MZ_NONE;
            at->first = (uint32_t)index;
        }
    }
    for (size_t index = 0; index < count; index++) {
        for (int end = 0; end < 2 && walls[index].doorless; end++)
            drop_ticks(corners, walls, walls[index].corners[end]);
    }
}

static void chain(mz_sketch *sketch, corner *corners, wall *walls, size_t count, mz_path *path)
{
    join(corners, walls, count);
    /* A stroke from a corner with an odd number of walls ends at another, which gives the fewest
     * strokes. What then remains is closed loops. */
    for (int loops = 0; loops < 2; loops++) {
        for (size_t index = 0; index < count && mz_goes_on(sketch, index); index++) {
            for (int end = 0; end < 2 && !walls[index].dropped; end++) {
                uint32_t at = walls[index].corners[end];
                while (loops ? corners[at].left : corners[at].left % 2)
                    stroke_from(path, sketch->options->floors, corners, walls, at);
            }
        }
    }
    mz_sketch_order(sketch, path);
}

void mz_trace_walls(mz_sketch *sketch, mz_path *inner, mz_path *border)
{
    corner *corners = mz_take(&sketch->arena, sketch->grid->corner_limit, sizeof *corners);
    wall_list lists[2] = {{0}};
    if (corners)
        collect(sketch, corners, &lists[0], &lists[inner != border]);
    for (int index = 0; index <= (inner != border) && !sketch->arena.failed; index++)
        chain(sketch, corners, lists[index].items, lists[index].count, index ? border : inner);
    free(lists[0].items);
    free(lists[1].items);
}

void mz_draw_walls(mz_sketch *sketch)
{
    mz_pen pen = {sketch->options->wall_color, sketch->weights->wall, mz_wall_tip(sketch), false};
    mz_path *inner = mz_sketch_layer(sketch, MZ_PART_WALLS, pen), *border = inner;
    if (sketch->weights->border != pen.weight) {
        pen.weight = sketch->weights->border;
        border = mz_sketch_layer(sketch, MZ_PART_WALLS, pen);
    }
    mz_trace_walls(sketch, inner, border);
}

mz_wall_line *mz_list_walls(mz_context *context, const mz_maze *maze, size_t *count)
{
    if (!mz_check_drawable(context, maze->grid))
        return NULL;
    mz_sketch sketch = {{.context = context}, .maze = maze, .grid = maze->grid};
    corner *corners = mz_take(&sketch.arena, maze->grid->corner_limit, sizeof *corners);
    wall_list all = {0};
    if (corners)
        collect(&sketch, corners, &all, &all);
    mz_wall_line *lines =
        corners && !sketch.arena.failed ? mz_allocate(context, all.count + 1, sizeof *lines) : NULL;
    *count = 0;
    if (lines)
        join(corners, all.items, all.count);
    for (size_t index = 0; lines && index < all.count; index++) {
        const wall *one = &all.items[index];
        if (!one->dropped)
            lines[(*count)++] =
                (mz_wall_line){corners[one->corners[0]].point, corners[one->corners[1]].point,
                               one->floor, one->arc};
    }
    free(all.items);
    mz_arena_free(&sketch.arena);
    return lines;
}
