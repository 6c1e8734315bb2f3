/* The answer as one line along the passages' threads. It breaks under bridges and at stairs. */
#include "parts.h"

/* The side of a cell through which an open passage leads to another; MZ_NONE for stairs. */
static uint32_t side_toward(const mz_sketch *sketch, mz_cell cell, mz_cell other)
{
    mz_cell top = mz_top_cell(sketch->grid, cell);
    MZ_EACH_STEP (step, &sketch->grid->graph, cell) {
        if (step.to != other || !mz_maze_is_open(sketch->maze, step.edge))
            continue;
        for (uint32_t index = 0; index < mz_side_count(sketch->grid, top); index++) {
            if (mz_side_at(sketch->grid, top, index).edge == step.edge)
                return index;
        }
    }
    return MZ_NONE;
}

static uint32_t opening(mz_end end, mz_cell cell)
{
    return end.cell == cell ? end.side : MZ_NONE;
}

/* The line's ends are flat, so that it can pass beneath a rail; a dot rounds the others, and
 * at stairs is large enough to show round their mark. */
static void draw_step(const mz_sketch *sketch, uint32_t step, mz_path *line, mz_path *dots)
{
    const mz_look *look = sketch->look;
    const mz_route *route = &look->route;
    mz_cell cell = route->cells[step], top = mz_top_cell(sketch->grid, cell);
    uint32_t entry = step == 0 ? opening(sketch->maze->start, cell)
                               : side_toward(sketch, cell, route->cells[step - 1]);
    uint32_t exit = step + 1 == route->length ? opening(sketch->maze->goal, cell)
                                              : side_toward(sketch, cell, route->cells[step + 1]);
    mz_point center = mz_cell_center(sketch->grid, top);
    mz_door from = {.point = center}, to = from;
    if (entry != MZ_NONE)
        from = mz_door_at(sketch->maze, top, entry);
    if (exit != MZ_NONE)
        to = mz_door_at(sketch->maze, top, exit);

    line->offset = dots->offset = mz_floor_origin(look, sketch->grid, top);
    bool first = step == 0, last = step + 1 == route->length;
    if ((first && look->start_covered) || (last && look->goal_covered)) {
        if (!last)
            mz_path_move(line, to.point);
        return;
    }
    double lead = look->style == MZ_STYLE_ROUNDED ? look->pipe / 2 : 0.03;
    if (entry == MZ_NONE && exit != MZ_NONE) {
        mz_path_move(line, center);
    } else if (entry != MZ_NONE && first) {
        mz_path_move(line, mz_minus(from.point, mz_times(from.inward, lead)));
        mz_path_line(line, from.point);
    }
    if (entry == MZ_NONE || exit == MZ_NONE || entry == exit) {
        bool stairs = (entry == MZ_NONE && !first) || (exit == MZ_NONE && !last);
        mz_path_circle(dots, center, stairs ? 0.4 * look->mark : look->solution_weight / 2);
        if (entry != MZ_NONE)
            mz_thread_in(line, from);
        if (exit != MZ_NONE)
            mz_thread_out(line, to);
    } else if (cell != top) {
        mz_thread_under(line, look, from, to);
    } else {
        mz_thread_through(line, from, to);
    }
    if (exit != MZ_NONE && last)
        mz_path_line(line, mz_minus(to.point, mz_times(to.inward, lead)));
}

bool mz_draw_solution(const mz_sketch *sketch)
{
    const mz_look *look = sketch->look;
    if (look->shaded || look->route.length == 0)
        return true;
    mz_pen stroke = {look->solution_color, look->solution_weight, MZ_TIP_FLAT, false};
    mz_pen fill = {.color = look->solution_color, .filled = true};
    mz_path *line = mz_sketch_layer(sketch, MZ_PART_SOLUTION, stroke);
    mz_path *dots = line ? mz_sketch_layer(sketch, MZ_PART_SOLUTION, fill) : NULL;
    for (uint32_t step = 0; dots && step < look->route.length; step++) {
        if (mz_time_to_stop(sketch->context, step))
            return false;
        draw_step(sketch, step, line, dots);
    }
    return dots != NULL;
}
