/* The answer as one line along the passages' threads. It breaks under bridges and at stairs. */
#include "parts.h"

#include <stdlib.h>
#include <string.h>

/* The line narrows for a tight spot in this many grades, each too slight to catch the eye. */
enum { GRADES = 8, GRADES_IN_CELL = 2 };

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

static uint32_t entry_side(const mz_sketch *sketch, uint32_t step)
{
    const mz_cell *cells = sketch->look->route.cells;
    return step == 0 ? opening(sketch->maze->start, cells[step])
                     : side_toward(sketch, cells[step], cells[step - 1]);
}

static uint32_t exit_side(const mz_sketch *sketch, uint32_t step)
{
    const mz_route *route = &sketch->look->route;
    return step + 1 == route->length
               ? opening(sketch->maze->goal, route->cells[step])
               : side_toward(sketch, route->cells[step], route->cells[step + 1]);
}

/* The line's ends are flat, so that it can pass beneath a rail; a dot rounds the others, and
 * at stairs is large enough to show round their mark. */
static void draw_step(const mz_sketch *sketch, uint32_t step, bool resumes, double weight,
                      mz_path *line, mz_path *dots)
{
    const mz_look *look = sketch->look;
    const mz_route *route = &look->route;
    mz_cell cell = route->cells[step], top = mz_top_cell(sketch->grid, cell);
    uint32_t entry = entry_side(sketch, step), exit = exit_side(sketch, step);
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
    } else if (entry != MZ_NONE && resumes) {
        mz_path_move(line, from.point);
    }
    if (entry == MZ_NONE || exit == MZ_NONE || entry == exit) {
        bool stairs = (entry == MZ_NONE && !first) || (exit == MZ_NONE && !last);
        mz_path_circle(dots, center, stairs ? 0.4 * look->mark : weight / 2);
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

static uint8_t grade_of(const mz_sketch *sketch, uint32_t step)
{
    const mz_look *look = sketch->look;
    mz_cell top = mz_top_cell(sketch->grid, look->route.cells[step]);
    uint32_t entry = entry_side(sketch, step), exit = exit_side(sketch, step);
    double room = entry == MZ_NONE || exit == MZ_NONE || entry == exit
                      ? mz_cell_width(sketch->grid, top)
                      : 2 * mz_thread_clearance(mz_door_at(sketch->maze, top, entry),
                                                mz_door_at(sketch->maze, top, exit));
    double spare = 0.68 * (room - look->solution_loss) - look->solution_least;
    double share = spare / (look->solution_weight - look->solution_least);
    return (uint8_t)(GRADES * fmin(1, fmax(0, share)));
}

/* How wide the line may be at each step, changing little from one to the next. */
static bool grade_steps(const mz_sketch *sketch, uint8_t *grades)
{
    uint32_t length = sketch->look->route.length;
    for (uint32_t step = 0; step < length; step++) {
        if (mz_time_to_stop(sketch->context, step))
            return false;
        grades[step] = grade_of(sketch, step);
        if (step > 0 && grades[step] > grades[step - 1] + GRADES_IN_CELL)
            grades[step] = (uint8_t)(grades[step - 1] + GRADES_IN_CELL);
    }
    for (uint32_t step = length - 1; step > 0; step--) {
        if (grades[step - 1] > grades[step] + GRADES_IN_CELL)
            grades[step - 1] = (uint8_t)(grades[step] + GRADES_IN_CELL);
    }
    return true;
}

/* Rounds the shoulder where a wider grade begins or ends, unless that would show on a bridge. */
static void add_shoulder(const mz_sketch *sketch, uint32_t step, double weight, mz_path *dots)
{
    const mz_cell *cells = sketch->look->route.cells;
    uint32_t entry = entry_side(sketch, step);
    if (entry == MZ_NONE || mz_crossing_at(sketch->grid, cells[step]) ||
        mz_crossing_at(sketch->grid, cells[step - 1]))
        return;
    dots->offset = mz_floor_origin(sketch->look, sketch->grid, cells[step]);
    mz_path_circle(dots, mz_door_at(sketch->maze, cells[step], entry).point, weight / 2);
}

/* Draws the steps of this grade or a wider one. So each grade lies over the last, with no seam. */
static bool draw_grade(const mz_sketch *sketch, const uint8_t *grades, int grade)
{
    const mz_look *look = sketch->look;
    double weight =
        look->solution_least + (look->solution_weight - look->solution_least) * grade / GRADES;
    mz_pen stroke = {look->solution_color, weight, MZ_TIP_FLAT, false};
    mz_pen fill = {.color = look->solution_color, .filled = true};
    mz_path *line = mz_sketch_layer(sketch, MZ_PART_SOLUTION, stroke);
    mz_path *dots = line ? mz_sketch_layer(sketch, MZ_PART_SOLUTION, fill) : NULL;
    for (uint32_t step = 0; dots && step < look->route.length; step++) {
        if (mz_time_to_stop(sketch->context, step))
            return false;
        bool changes = step > 0 && (grades[step - 1] >= grade) != (grades[step] >= grade);
        if (changes)
            add_shoulder(sketch, step, weight, dots);
        if (grades[step] >= grade)
            draw_step(sketch, step, changes, weight, line, dots);
    }
    return dots != NULL;
}

bool mz_draw_solution(const mz_sketch *sketch)
{
    const mz_look *look = sketch->look;
    if (look->shaded || look->route.length == 0)
        return true;
    uint8_t *grades = mz_allocate(sketch->context, look->route.length, sizeof *grades);
    bool done =
        grades && (look->solution_least >= look->solution_weight || grade_steps(sketch, grades));
    for (int grade = 0; done && grade <= GRADES; grade++) {
        if (memchr(grades, grade, look->route.length))
            done = draw_grade(sketch, grades, grade);
    }
    free(grades);
    return done;
}
