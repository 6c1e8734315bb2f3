/* Cells in colour: the user's, a heat map's, a shaded answer's, and the solid ones. */
#include "parts.h"

#include <stdlib.h>

/* Two fills that only abut show a pale seam on a screen, so each is outlined in its own colour. */
static mz_pen fill_pen(const mz_look *look, mz_color color)
{
    return (mz_pen){color, fmin(look->thin_weight, look->weight), MZ_TIP_ROUND, true};
}

static void add_cell(const mz_sketch *sketch, mz_path *path, mz_cell cell)
{
    path->offset = mz_floor_origin(sketch->look, sketch->grid, cell);
    if (sketch->look->style == MZ_STYLE_CORRIDORS && mz_crossing_at(sketch->grid, cell))
        mz_path_crossing(path, sketch, cell);
    else
        mz_path_cell(path, sketch->grid, cell);
}

bool mz_draw_solid_cells(const mz_sketch *sketch)
{
    const mz_look *look = sketch->look;
    mz_path *path = mz_sketch_layer(sketch, MZ_PART_CELLS, fill_pen(look, look->solid_color));
    for (mz_cell cell = 0; path && cell < sketch->grid->graph.cell_count; cell++) {
        if (mz_time_to_stop(sketch->context, cell))
            return false;
        if (mz_maze_is_solid(sketch->maze, cell) &&
            (!look->cell_colors || look->cell_colors[cell] == MZ_NO_COLOR))
            add_cell(sketch, path, cell);
    }
    return path != NULL;
}

static int by_value(const void *a, const void *b)
{
    uint64_t first = *(const uint64_t *)a, second = *(const uint64_t *)b;
    return (first > second) - (first < second);
}

/* Each coloured cell as colour x 2^32 + cell, in order. */
static uint64_t *sort_cells(const mz_sketch *sketch, size_t *count)
{
    const mz_look *look = sketch->look;
    uint32_t cells = sketch->grid->graph.cell_count;
    uint64_t *keys = mz_allocate(sketch->context, cells, sizeof *keys);
    if (!keys)
        return NULL;
    for (mz_cell cell = 0; cell < cells; cell++)
        keys[cell] = look->cell_colors ? look->cell_colors[cell] : MZ_NO_COLOR;
    for (uint32_t step = 0; look->shaded && step < look->route.length; step++)
        keys[look->route.cells[step]] = look->solution_color;
    for (mz_cell cell = 0; cell < cells; cell++) {
        if (keys[cell] != MZ_NO_COLOR)
            keys[(*count)++] = keys[cell] << 32 | cell;
    }
    qsort(keys, *count, sizeof *keys, by_value);
    return keys;
}

/* Colours the inside of a cell's pipe. A junction is filled, and other threads must not be. */
static void add_pipe(const mz_sketch *sketch, mz_path *threads, mz_path *joints, mz_cell cell)
{
    if (mz_maze_is_solid(sketch->maze, cell))
        return;
    uint32_t doors = 0;
    mz_door door = {0};
    for (uint32_t index = 0; index < mz_side_count(sketch->grid, cell); index++) {
        if (!mz_side_is_door(sketch->maze, cell, index) ||
            mz_side_is_tunnel(sketch->grid, cell, index))
            continue;
        doors++;
        door = mz_door_at(sketch->maze, cell, index);
        threads->offset = mz_floor_origin(sketch->look, sketch->grid, cell);
        mz_path_move(threads, mz_minus(door.point, mz_times(door.inward, 0.03)));
        mz_path_line(threads, mz_plus(door.point, mz_times(door.inward, 0.03)));
    }
    double chamber = mz_chamber_width(sketch, cell);
    if (chamber > 0) {
        joints->offset = mz_floor_origin(sketch->look, sketch->grid, cell);
        mz_path_circle(joints, mz_cell_center(sketch->grid, cell),
                       (chamber - sketch->look->weight) / 2);
    }
    if (doors != 1)
        mz_thread_cell(threads, sketch, cell, false);
    if (doors > 2) {
        mz_thread_cell(joints, sketch, cell, true);
    } else if (doors < 2 && mz_top_cell(sketch->grid, cell) == cell) {
        joints->offset = mz_floor_origin(sketch->look, sketch->grid, cell);
        mz_point end = mz_cell_center(sketch->grid, cell);
        if (doors == 1) {
            mz_path_move(threads, door.point);
            end = mz_thread_dead_end(threads, sketch->look, door);
        }
        mz_path_circle(joints, end, (sketch->look->pipe - sketch->look->weight) / 2);
    }
}

static bool draw_color(const mz_sketch *sketch, const uint64_t *keys, size_t count)
{
    const mz_look *look = sketch->look;
    mz_color color = (mz_color)(keys[0] >> 32);
    mz_path *path, *joints = NULL;
    if (look->style == MZ_STYLE_ROUNDED) {
        joints = mz_sketch_layer(sketch, MZ_PART_WALLS, (mz_pen){.color = color, .filled = true});
        mz_pen inside = {color, look->pipe - look->weight, MZ_TIP_FLAT, false};
        path = joints ? mz_sketch_layer(sketch, MZ_PART_WALLS, inside) : NULL;
    } else {
        path = mz_sketch_layer(sketch, MZ_PART_CELLS, fill_pen(look, color));
    }
    for (size_t index = 0; path && index < count; index++) {
        if (mz_time_to_stop(sketch->context, index))
            return false;
        if (joints)
            add_pipe(sketch, path, joints, (mz_cell)keys[index]);
        else
            add_cell(sketch, path, (mz_cell)keys[index]);
    }
    return path != NULL;
}

bool mz_draw_colored_cells(const mz_sketch *sketch)
{
    if (!sketch->look->cell_colors && !sketch->look->shaded)
        return true;
    size_t count = 0;
    uint64_t *keys = sort_cells(sketch, &count);
    bool done = keys != NULL;
    for (size_t first = 0, end = 0; done && first < count; first = end) {
        while (end < count && keys[end] >> 32 == keys[first] >> 32)
            end++;
        done = draw_color(sketch, keys + first, end - first);
    }
    free(keys);
    return done;
}
