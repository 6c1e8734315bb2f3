/* Stair marks. A solid triangle leads to a later floor, where a hollow one in the same cell leads
 * back. In 3D they point up and down; in 4D, toward that floor's place in the table. */
#include "parts.h"

mz_point mz_stairs_direction(const mz_grid *grid, uint32_t from, uint32_t to)
{
    double sign = to > from ? 1 : -1;
    if (grid->floors[1] == 1)
        return (mz_point){0, -sign};
    bool across = from / grid->floors[0] == to / grid->floors[0];
    return across ? (mz_point){sign, 0} : (mz_point){0, sign};
}

/* Where a triangle's base and tip lie from the cell's centre and half its width, as shares of the
 * room for a mark. */
typedef struct shape {
    double base, tip, half;
} shape;

static void add_triangle(mz_path *path, mz_point center, mz_point way, shape size)
{
    mz_point base = mz_plus(center, mz_times(way, size.base));
    mz_point across = mz_times(mz_rightward(way), size.half);
    mz_point corners[] = {mz_plus(center, mz_times(way, size.tip)), mz_plus(base, across),
                          mz_minus(base, across)};
    mz_path_polygon(path, corners, 3);
}

static void mark_cell(const mz_sketch *sketch, mz_cell cell, mz_path *const paths[3])
{
    const mz_grid *grid = sketch->grid;
    uint32_t floor = mz_cell_floor(grid, cell), targets[4], count = 0;
    MZ_EACH_STEP (step, &grid->graph, cell) {
        uint32_t target = mz_cell_floor(grid, step.to);
        if (target != floor && count < 4 && mz_maze_is_open(sketch->maze, step.edge))
            targets[count++] = target;
    }
    const shape alone = {-0.16, 0.23, 0.22}, paired = {0.08, 0.37, 0.19},
                crowded = {0.2, 0.46, 0.16};
    shape size = count == 1 ? alone : grid->floors[1] == 1 ? paired : crowded;
    for (uint32_t index = 0; index < count; index++) {
        mz_point way =
            mz_times(mz_stairs_direction(grid, floor, targets[index]), sketch->look->mark);
        mz_path *inside = paths[targets[index] > floor];
        inside->offset = paths[2]->offset = mz_floor_origin(sketch->look, grid, cell);
        add_triangle(inside, mz_cell_center(grid, cell), way, size);
        if (targets[index] < floor)
            add_triangle(paths[2], mz_cell_center(grid, cell), way, size);
    }
}

bool mz_draw_stairs(const mz_sketch *sketch)
{
    const mz_look *look = sketch->look;
    if (sketch->grid->floors[0] * sketch->grid->floors[1] == 1)
        return true;
    const mz_pen pens[] = {{.color = look->paper_color, .filled = true},
                           {look->marker_color, look->thin_weight, MZ_TIP_ROUND, true},
                           {look->marker_color, look->thin_weight, MZ_TIP_ROUND, false}};
    mz_path *paths[3];
    for (size_t index = 0; index < 3; index++) {
        paths[index] = mz_sketch_layer(sketch, MZ_PART_MARKERS, pens[index]);
        if (!paths[index])
            return false;
    }
    for (mz_cell cell = 0; cell < sketch->grid->graph.cell_count; cell++) {
        if (mz_time_to_stop(sketch->context, cell))
            return false;
        mark_cell(sketch, cell, paths);
    }
    return true;
}
