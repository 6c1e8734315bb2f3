/* Walls as few, long strokes: each is followed from corner to corner, as straight as it can go. */
#include "parts.h"

#include <stdlib.h>

typedef struct wall {
    uint32_t corners[2];
    uint32_t next[2]; /* the next wall at each of those corners */
    uint32_t floor;
    bool arc, doorless, drawn;
} wall;

typedef struct corner {
    mz_point point;
    uint32_t first;     /* the first wall here, or MZ_NONE */
    uint32_t left : 31; /* how many of its walls are not yet drawn */
    uint32_t held : 1;  /* a wall that ends here has no loose end */
} corner;

typedef struct wall_list {
    wall *walls;
    size_t count, capacity;
} wall_list;

typedef struct tracer {
    mz_context *context;
    const mz_look *look;
    corner *corners;
    wall *walls;
    mz_path *path;
} tracer;

static bool collect(mz_context *context, const mz_maze *maze, corner *corners, wall_list lists[2],
                    bool apart)
{
    const mz_grid *grid = maze->grid;
    for (mz_cell cell = 0; cell < grid->graph.cell_count - grid->crossing_count; cell++) {
        if (mz_time_to_stop(context, cell))
            return false;
        uint32_t count = mz_side_count(grid, cell), floor = mz_cell_floor(grid, cell);
        for (uint32_t index = 0; index < count; index++) {
            mz_side side = mz_side_at(grid, cell, index);
            if (side.neighbor == MZ_NONE || side.under)
                corners[side.from_corner].held = corners[side.to_corner].held = true;
            if (side.neighbor < cell || mz_maze_side_is_open(maze, cell, index, &side))
                continue;
            wall_list *list = &lists[apart && side.neighbor == MZ_NONE];
            if (list->count == list->capacity &&
                !mz_reserve(context, &list->walls, &list->capacity, list->count + 1, sizeof(wall)))
                return false;
            list->walls[list->count++] = (wall){{side.from_corner, side.to_corner},
                                                .floor = floor,
                                                .arc = side.arc,
                                                .doorless = mz_side_is_doorless(&side)};
            corners[side.from_corner].point = side.from;
            corners[side.to_corner].point = side.to;
            if (!mz_side_is_doorless(&side))
                corners[side.from_corner].held = corners[side.to_corner].held = true;
        }
    }
    return true;
}

static bool is_loose(const corner *at)
{
    return !at->held && at->left == 1;
}

/* Drops doorless walls from their loose ends inward. */
static void drop_ticks(corner *corners, wall_list *list)
{
    for (size_t index = 0; index < list->count; index++) {
        for (int end = 0; end < 2 && list->walls[index].doorless; end++)
            corners[list->walls[index].corners[end]].left++;
    }
    for (size_t before = SIZE_MAX; list->count < before;) {
        before = list->count;
        list->count = 0;
        for (size_t index = 0; index < before; index++) {
            wall one = list->walls[index];
            corner *from = &corners[one.corners[0]], *to = &corners[one.corners[1]];
            if (one.doorless && (is_loose(from) || is_loose(to))) {
                from->left--;
                to->left--;
            } else {
                list->walls[list->count++] = one;
            }
        }
    }
    for (size_t index = 0; index < list->count; index++) {
        for (int end = 0; end < 2 && list->walls[index].doorless; end++)
            corners[list->walls[index].corners[end]].left = 0;
    }
}

/* The undrawn wall at a corner that turns least from `heading`. */
static wall *straightest(const tracer *trace, uint32_t at, mz_point heading)
{
    const corner *here = &trace->corners[at];
    wall *best = NULL;
    double best_score = -INFINITY;
    for (uint32_t index = here->first; index != MZ_NONE;) {
        wall *option = &trace->walls[index];
        int end = option->corners[1] == at;
        index = option->next[end];
        if (option->drawn)
            continue;
        if (here->left == 1)
            return option;
        mz_point way = mz_minus(trace->corners[option->corners[!end]].point, here->point);
        double score = mz_dot(heading, mz_unit(way));
        if (!best || score > best_score) {
            best = option;
            best_score = score;
        }
    }
    return best;
}

static void stroke_from(const tracer *trace, uint32_t start)
{
    mz_point heading = {0, 0};
    uint32_t at = start;
    for (wall *next; trace->corners[at].left && (next = straightest(trace, at, heading));) {
        corner *from = &trace->corners[at];
        if (heading.x == 0 && heading.y == 0) {
            const mz_point *floors = trace->look->floors;
            trace->path->offset = floors ? floors[next->floor] : heading;
            mz_path_move(trace->path, from->point);
        }
        at = next->corners[next->corners[0] == at];
        corner *to = &trace->corners[at];
        next->drawn = true;
        from->left--;
        to->left--;
        heading = mz_minus(to->point, from->point);
        mz_path_follow(trace->path, to->point, next->arc);
    }
    if (at == start)
        mz_path_close(trace->path);
}

static bool chain(tracer *trace, wall_list *list, mz_path *path)
{
    drop_ticks(trace->corners, list);
    trace->walls = list->walls;
    trace->path = path;
    for (size_t index = 0; index < list->count; index++) {
        for (int end = 0; end < 2; end++) {
            corner *at = &trace->corners[list->walls[index].corners[end]];
            list->walls[index].next[end] = at->left++ ? at->first : MZ_NONE;
            at->first = (uint32_t)index;
        }
    }
    /* A stroke from a corner with an odd number of walls ends at another, which gives the fewest
     * strokes. What then remains is closed loops. */
    for (int loops = 0; loops < 2; loops++) {
        for (size_t index = 0; index < list->count; index++) {
            if (mz_time_to_stop(trace->context, index))
                return false;
            for (int end = 0; end < 2; end++) {
                uint32_t at = list->walls[index].corners[end];
                while (loops ? trace->corners[at].left : trace->corners[at].left % 2)
                    stroke_from(trace, at);
            }
        }
    }
    return !path->failed && (!trace->look->plotted || mz_path_order(path));
}

bool mz_trace_walls(mz_context *context, const mz_maze *maze, const mz_look *look, mz_path *inner,
                    mz_path *border)
{
    wall_list lists[2] = {{0}};
    tracer trace = {context, look,
                    .corners = mz_allocate(context, maze->grid->corner_limit, sizeof(corner))};
    bool done = trace.corners && collect(context, maze, trace.corners, lists, inner != border) &&
                chain(&trace, &lists[0], inner) &&
                (inner == border || chain(&trace, &lists[1], border));
    free(trace.corners);
    free(lists[0].walls);
    free(lists[1].walls);
    return done;
}
