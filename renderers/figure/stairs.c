#include "stairs.h"

uint32_t mz_find_stairs(const mz_maze *maze, mz_cell cell, mz_stairs found[static 4])
{
    const mz_grid *grid = maze->grid;
    if (mz_floor_count(grid) == 1)
        return 0;
    uint32_t from = mz_cell_floor(grid, cell), count = 0;
    MZ_EACH_STEP (step, &grid->graph, cell) {
        uint32_t to = mz_cell_floor(grid, step.to);
        if (to == from || count == 4 || !mz_maze_is_open(maze, step.edge))
            continue;
        double sign = to > from ? 1 : -1;
        mz_point way = {0, -sign};
        if (grid->floors[1] > 1)
            way = from / grid->floors[0] == to / grid->floors[0] ? (mz_point){sign, 0}
                                                                 : (mz_point){0, sign};
        found[count++] = (mz_stairs){way, to > from};
    }
    return count;
}

/* Where a triangle's base and tip lie from the cell's centre and half its width, as shares of the
 * room for a mark. */
typedef struct shape {
    double base, tip, half;
} shape;

static const shape ALONE = {-0.16, 0.23, 0.22}, PAIRED = {0.08, 0.37, 0.19},
                   CROWDED = {0.2, 0.46, 0.16};

static void add_triangle(mz_path *path, const mz_sketch *sketch, mz_cell cell, mz_point way,
                         shape size)
{
    mz_point center = mz_cell_center(sketch->grid, cell), base = mz_advance(center, way, size.base);
    mz_point across = mz_times(mz_rightward(way), size.half);
    mz_point corners[] = {mz_advance(center, way, size.tip), mz_plus(base, across),
                          mz_minus(base, across)};
    mz_use_floor(path, sketch, cell);
    mz_path_polygon(path, corners, 3);
}

void mz_draw_stairs(mz_sketch *sketch)
{
    const mz_grid *grid = sketch->grid;
    if (mz_floor_count(grid) == 1)
        return;
    mz_pen paper = {sketch->options->paper_color, .filled = true};
    mz_pen ink = {sketch->options->marker_color, sketch->weights->thin, MZ_TIP_ROUND, true};
    mz_path *hollows = mz_sketch_layer(sketch, MZ_PART_MARKERS, paper);
    mz_path *solids = mz_sketch_layer(sketch, MZ_PART_MARKERS, ink);
    ink.filled = false;
    mz_path *rims = mz_sketch_layer(sketch, MZ_PART_MARKERS, ink);

    for (mz_cell cell = 0; cell < grid->graph.cell_count && mz_goes_on(sketch, cell); cell++) {
        if (sketch->options->unmarked && mz_bit(sketch->options->unmarked, cell))
            continue;
        mz_stairs stairs[4];
        uint32_t count = mz_find_stairs(sketch->maze, cell, stairs);
        shape size = count == 1 ? ALONE : grid->floors[1] == 1 ? PAIRED : CROWDED;
        for (uint32_t index = 0; index < count; index++) {
            mz_point way = mz_times(stairs[index].way, sketch->weights->mark);
            add_triangle(stairs[index].onward ? solids : hollows, sketch, cell, way, size);
            if (!stairs[index].onward)
                add_triangle(rims, sketch, cell, way, size);
        }
    }
}
