#include "walls.h"

#include "core/base/list.h"
#include "trails.h"

#include <stdlib.h>

typedef MZ_LIST(mz_link) wall_list;

static void collect(mz_sketch *sketch, mz_node *corners, wall_list *inner, wall_list *border)
{
    const mz_grid *grid = sketch->grid;
    for (mz_cell cell = 0; cell < mz_top_cell_count(grid) && mz_goes_on(sketch, cell); cell++) {
        uint32_t count = mz_side_count(grid, cell), floor = mz_cell_floor(grid, cell);
        for (uint32_t index = 0; index < count; index++) {
            mz_side side = mz_side_at(grid, cell, index);
            mz_node *from = &corners[side.from_corner], *to = &corners[side.to_corner];
            if (side.neighbor == MZ_NONE || side.under)
                from->held = to->held = true;
            if (side.neighbor < cell || mz_maze_side_is_open(sketch->maze, cell, index, &side))
                continue;
            wall_list *list = side.neighbor == MZ_NONE ? border : inner;
            /* The sides that a hexagon's crossing has closed show which way its passages go. */
            bool doorless = mz_side_is_doorless(&side) && !mz_crossing_at(grid, cell) &&
                            !mz_crossing_at(grid, mz_top_cell(grid, side.neighbor));
            mz_link one = {{side.from_corner, side.to_corner}, .floor = floor, side.arc, doorless};
            sketch->arena.failed |= !MZ_APPEND(sketch->arena.context, list, one);
            from->point = side.from;
            to->point = side.to;
            if (!doorless)
                from->held = to->held = true;
        }
    }
}

void mz_trace_walls(mz_sketch *sketch, mz_path *inner, mz_path *border)
{
    mz_node *corners = mz_take(&sketch->arena, sketch->grid->corner_limit, sizeof *corners);
    wall_list lists[2] = {{0}};
    if (corners)
        collect(sketch, corners, &lists[0], &lists[inner != border]);
    for (int index = 0; index <= (inner != border) && !sketch->arena.failed; index++) {
        mz_path *path = index ? border : inner;
        mz_draw_trails(sketch, corners, lists[index].items, lists[index].count, path);
        mz_sketch_order(sketch, path);
    }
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
    mz_node *corners = mz_take(&sketch.arena, maze->grid->corner_limit, sizeof *corners);
    wall_list all = {0};
    if (corners)
        collect(&sketch, corners, &all, &all);
    mz_wall_line *lines =
        corners && !sketch.arena.failed ? mz_allocate(context, all.count + 1, sizeof *lines) : NULL;
    *count = 0;
    if (lines)
        mz_join_links(corners, all.items, all.count);
    for (size_t index = 0; lines && index < all.count; index++) {
        const mz_link *one = &all.items[index];
        if (!one->dropped)
            lines[(*count)++] = (mz_wall_line){corners[one->nodes[0]].point,
                                               corners[one->nodes[1]].point, one->floor, one->arc};
    }
    free(all.items);
    mz_arena_free(&sketch.arena);
    return lines;
}
