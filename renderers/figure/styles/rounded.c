/* The rounded style: the passages' threads in a wide stroke of ink, then in a narrower one of
 * paper. Bridges are then drawn again, over the rest. */
#include "renderers/figure/parts.h"

#include <stdlib.h>

typedef struct plumber {
    const mz_sketch *sketch;
    uint64_t *laid; /* the cells that are drawn */
    mz_path *runs, *joints;
} plumber;

/* Counts the doors of a top cell's own passage, and finds one that is not side `except`. */
static uint32_t count_doors(const mz_sketch *sketch, mz_cell cell, uint32_t except, uint32_t *other)
{
    uint32_t doors = 0;
    for (uint32_t index = 0; index < mz_side_count(sketch->grid, cell); index++) {
        if (mz_side_is_door(sketch->maze, cell, index) &&
            !mz_side_is_tunnel(sketch->grid, cell, index)) {
            doors++;
            *other = index == except ? *other : index;
        }
    }
    return doors;
}

/* Lays one stroke from a door, on through cells of two doors for as long as they are new. */
static void lay_run(const plumber *work, mz_cell cell, uint32_t entry)
{
    const mz_grid *grid = work->sketch->grid;
    work->runs->offset = mz_floor_origin(work->sketch->look, grid, cell);
    mz_path_move(work->runs, mz_door_at(work->sketch->maze, cell, entry).point);
    while (!mz_bit(work->laid, cell) && !mz_side_is_tunnel(grid, cell, entry)) {
        uint32_t exit = entry, doors = count_doors(work->sketch, cell, entry, &exit);
        if (doors > 2)
            return;
        mz_set_bit(work->laid, cell);
        mz_door from = mz_door_at(work->sketch->maze, cell, entry);
        if (doors == 1) {
            mz_thread_dead_end(work->runs, work->sketch->look, from);
            return;
        }
        mz_thread_through(work->runs, from, mz_door_at(work->sketch->maze, cell, exit));
        mz_side side = mz_side_at(grid, cell, exit);
        if (side.neighbor == MZ_NONE)
            return;
        cell = mz_top_cell(grid, side.neighbor);
        entry = mz_twin_side(grid, &side);
    }
}

static void lay_cell(const plumber *work, mz_cell cell)
{
    const mz_sketch *sketch = work->sketch;
    uint32_t entry = 0, doors = count_doors(sketch, cell, MZ_NONE, &entry);
    if (doors > 2) {
        mz_thread_cell(work->joints, sketch, cell, true);
    } else if (doors > 0) {
        lay_run(work, cell, entry);
    } else if (!mz_maze_is_solid(sketch->maze, cell)) {
        mz_point center = mz_cell_center(sketch->grid, cell);
        work->runs->offset = mz_floor_origin(sketch->look, sketch->grid, cell);
        mz_path_move(work->runs, center);
        mz_path_line(work->runs, mz_plus(center, (mz_point){0.01, 0}));
    }
}

static bool add_copy(const mz_sketch *sketch, const mz_path *path, mz_pen pen)
{
    mz_path *copy = path->failed ? NULL : mz_sketch_layer(sketch, MZ_PART_WALLS, pen);
    if (!copy || path->verb_count == 0)
        return copy != NULL;
    copy->verbs = mz_duplicate(sketch->context, path->verbs, path->verb_count, sizeof *path->verbs);
    copy->points =
        mz_duplicate(sketch->context, path->points, path->point_count, sizeof *path->points);
    copy->verb_count = copy->verb_capacity = path->verb_count;
    copy->point_count = copy->point_capacity = path->point_count;
    return copy->verbs && copy->points;
}

/* A stroke from one side of a crossing to the other. `longer` hides the seam at its ends. */
static void span(mz_path *path, const mz_sketch *sketch, mz_cell cell, uint32_t side, double longer)
{
    mz_door from = mz_door_at(sketch->maze, cell, side);
    mz_door to = mz_door_at(sketch->maze, cell, side + 2);
    path->offset = mz_floor_origin(sketch->look, sketch->grid, cell);
    mz_path_move(path, mz_minus(from.point, mz_times(from.inward, longer)));
    if (longer > 0)
        mz_path_line(path, from.point);
    mz_thread_through(path, from, to);
    if (longer > 0)
        mz_path_line(path, mz_minus(to.point, mz_times(to.inward, longer)));
}

static bool add_bridges(const mz_sketch *sketch, mz_pen pen, double longer)
{
    mz_path *path = mz_sketch_layer(sketch, MZ_PART_WALLS, pen);
    for (uint32_t index = 0; path && index < sketch->grid->crossing_count; index++) {
        const mz_crossing *crossing = &sketch->grid->crossings[index];
        span(path, sketch, crossing->over, 1 - crossing->side, longer);
    }
    return path != NULL;
}

double mz_chamber_width(const mz_sketch *sketch, mz_cell cell)
{
    const mz_end start = sketch->maze->start, goal = sketch->maze->goal;
    bool inner = (start.cell == cell && start.side == MZ_NONE) ||
                 (goal.cell == cell && goal.side == MZ_NONE);
    double width =
        inner ? MZ_CHAMBER * mz_cell_width(sketch->grid, mz_top_cell(sketch->grid, cell)) : 0;
    return width > sketch->look->pipe ? width : 0;
}

static bool lay_all(const plumber *work)
{
    const mz_sketch *sketch = work->sketch;
    const mz_grid *grid = sketch->grid;
    for (mz_cell cell = 0; cell < grid->graph.cell_count - grid->crossing_count; cell++) {
        if (mz_time_to_stop(sketch->context, cell))
            return false;
        if (!mz_bit(work->laid, cell))
            lay_cell(work, cell);
        double chamber = mz_chamber_width(sketch, cell);
        if (chamber > 0) {
            work->joints->offset = mz_floor_origin(sketch->look, grid, cell);
            mz_path_circle(work->joints, mz_cell_center(grid, cell),
                           (chamber - sketch->look->pipe) / 2);
        }
    }
    for (uint32_t index = 0; index < grid->crossing_count; index++)
        span(work->runs, sketch, grid->crossings[index].over, grid->crossings[index].side, 0);
    return true;
}

/* A stroke out of each opening, past the round end of the pipe that would close it. */
static bool add_spouts(const mz_sketch *sketch, mz_pen pen, double longer)
{
    const mz_look *look = sketch->look;
    mz_path *path = mz_sketch_layer(sketch, MZ_PART_WALLS, pen);
    const mz_end ends[] = {sketch->maze->start, sketch->maze->goal};
    for (size_t index = 0; path && index < 2; index++) {
        if (ends[index].side == MZ_NONE)
            continue;
        mz_door door = mz_door_at(sketch->maze, ends[index].cell, ends[index].side);
        double length = (look->pipe + look->weight) / 2 + longer;
        length += look->outlined ? mz_opening_bulge(sketch->grid, ends[index]) : 0;
        path->offset = mz_floor_origin(look, sketch->grid, ends[index].cell);
        mz_path_move(path, door.point);
        mz_path_line(path, mz_minus(door.point, mz_times(door.inward, length)));
    }
    return path != NULL;
}

bool mz_draw_pipes(const mz_sketch *sketch)
{
    const mz_look *look = sketch->look;
    mz_path runs = {.context = sketch->context}, joints = runs;
    size_t words = mz_bit_words(sketch->grid->graph.cell_count);
    plumber work = {sketch, mz_allocate(sketch->context, words, sizeof(uint64_t)), &runs, &joints};
    const mz_pen pens[] = {{look->wall_color, look->pipe + look->weight, MZ_TIP_FLAT, false},
                           {look->paper_color, look->pipe - look->weight, MZ_TIP_FLAT, false}};
    /* Paper reaches a little past ink, or a trace of ink would show at a stroke's flat end. */
    const double longer[] = {0, 0.04};
    bool done = work.laid && lay_all(&work);
    for (size_t index = 0; index < 2 && done; index++) {
        mz_pen pen = pens[index];
        done = add_copy(sketch, &runs, (mz_pen){pen.color, pen.weight, MZ_TIP_ROUND, false}) &&
               add_copy(sketch, &joints, (mz_pen){pen.color, pen.weight, MZ_TIP_ROUND, true}) &&
               add_spouts(sketch, pen, longer[index]);
    }
    free(work.laid);
    mz_path_clear(&runs);
    mz_path_clear(&joints);
    return done && add_bridges(sketch, pens[0], longer[0]) &&
           add_bridges(sketch, pens[1], longer[1]);
}
