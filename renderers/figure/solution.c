#include "solution.h"

#include "bridges.h"
#include "directed.h"
#include "legs.h"

#include <string.h>

/* The line narrows for a tight spot in this many grades, each too slight to catch the eye. */
enum { GRADES = 8, GRADES_IN_CELL = 2 };

/* How far from a bridge's middle the line beneath it stops. Should the answer also go over that
 * bridge, this leaves paper on both sides, so that the two are not seen to join. */
static double clear_of_bridge(const mz_weights *weights)
{
    return weights->solution / 2 + fmax(0.5 * weights->solution, weights->least);
}

/* Whether the route leaves the drawing by this side of a top cell, at an opening or a seam. */
static bool leads_out(const mz_sketch *sketch, mz_cell cell, uint32_t index)
{
    return index != MZ_NONE && mz_step_through(sketch->grid, cell, index).to == MZ_NONE;
}

/* Adds the line's stretch outside such a door. At a seam it is to be seen to go on, and in a notch
 * it goes halfway round the pipe's elbow. */
static void add_lead(mz_path *line, const mz_sketch *sketch, mz_door door, bool inward)
{
    mz_side side = mz_side_at(sketch->grid, door.cell, door.index);
    const mz_weights *weights = sketch->weights;
    mz_point end =
        mz_inside(door, -fmax(weights->lead, mz_side_is_seam(&side) ? weights->reach : 0));
    mz_point corner, far;
    bool elbow =
        weights->pipe > 0 && mz_find_notch(sketch->grid, door.cell, door.index, &corner, &far);
    if (elbow) {
        /* The two halves overlap a little, so that no seam shows between them. */
        mz_point way = mz_unit(mz_minus(mz_between(door.point, far, 0.52), corner));
        end = mz_advance(corner, way, mz_distance(corner, far));
    }
    if (inward)
        mz_path_move(line, end);
    if (elbow)
        mz_path_arc(line, corner, inward ? door.point : end);
    else
        mz_path_line(line, inward ? door.point : end);
}

/* One grade of the line. */
typedef struct stroke {
    const mz_course *course;
    double weight;
    mz_path *line, *dots;
} stroke;

/* The line's ends are flat, so that it can pass beneath a rail; a dot rounds the others, and
 * at stairs is large enough to show round their mark. */
static void draw_leg(const mz_sketch *sketch, const stroke *pen, mz_leg own, bool resumes)
{
    mz_path *line = pen->line, *dots = pen->dots;
    const mz_weights *weights = sketch->weights;
    bool enters = own.entry != MZ_NONE, exits = own.exit != MZ_NONE;
    mz_point center = mz_center_in(sketch, own.top);
    mz_door from = enters ? mz_door_in(sketch, own.top, own.entry) : (mz_door){.point = center};
    mz_door to = exits ? mz_door_in(sketch, own.top, own.exit) : (mz_door){.point = center};

    mz_use_floor(line, sketch, own.top);
    dots->offset = line->offset;
    if (own.covered) {
        if (!own.last)
            mz_path_move(line, to.point);
        return;
    }
    if (leads_out(sketch, own.top, own.entry))
        add_lead(line, sketch, from, true);
    else if (enters ? resumes : exits)
        mz_path_move(line, from.point);

    if (own.stops) {
        bool stairs = (!enters && !own.first) || (!exits && !own.last);
        mz_path_circle(dots, center, stairs ? 0.4 * weights->mark : pen->weight / 2);
        if (enters)
            pen->course->spoke(line, from, true);
        if (exits)
            pen->course->spoke(line, to, false);
    } else if (own.cell != own.top) {
        mz_centerline_under(line, dots, weights, from, pen->weight, clear_of_bridge(weights));
    } else {
        pen->course->through(line, from, to);
    }
    if (leads_out(sketch, own.top, own.exit))
        add_lead(line, sketch, to, false);
}

static uint8_t grade_of(const mz_sketch *sketch, mz_leg own)
{
    const mz_weights *weights = sketch->weights;
    double room = mz_leg_room(sketch, own);
    double spare = 0.68 * (room - weights->solution_loss) - weights->solution_least;
    double share = spare / (weights->solution - weights->solution_least);
    return (uint8_t)(GRADES * fmin(1, fmax(0, share)));
}

/* How wide the line may be at each step, changing little from one to the next. */
static void grade_steps(mz_sketch *sketch, uint8_t *grades, uint32_t length)
{
    for (uint32_t step = 0; step < length && mz_goes_on(sketch, step); step++) {
        grades[step] = grade_of(sketch, mz_leg_at(sketch, step));
        if (step > 0 && grades[step] > grades[step - 1] + GRADES_IN_CELL)
            grades[step] = (uint8_t)(grades[step - 1] + GRADES_IN_CELL);
    }
    for (uint32_t step = length - 1; step > 0; step--) {
        if (grades[step - 1] > grades[step] + GRADES_IN_CELL)
            grades[step - 1] = (uint8_t)(grades[step] + GRADES_IN_CELL);
    }
}

/* Rounds the shoulder where a wider grade begins or ends, unless that would show on a bridge. */
static void add_shoulder(const mz_sketch *sketch, uint32_t step, double weight, mz_path *dots)
{
    const mz_cell *cells = sketch->options->route.cells;
    uint32_t entry = mz_side_toward(sketch, cells[step], cells[step - 1]);
    if (entry == MZ_NONE || mz_crossing_at(sketch->grid, cells[step]) ||
        mz_crossing_at(sketch->grid, cells[step - 1]) || leads_out(sketch, cells[step], entry))
        return;
    mz_use_floor(dots, sketch, cells[step]);
    mz_path_circle(dots, mz_door_in(sketch, cells[step], entry).point, weight / 2);
}

/* Draws the steps of this grade or a wider one. So each grade lies over the last, with no seam. */
static void draw_grade(mz_sketch *sketch, const mz_course *course, const uint8_t *grades, int grade)
{
    uint32_t length = sketch->options->route.length;
    double least = sketch->weights->solution_least;
    double weight = least + (sketch->weights->solution - least) * grade / GRADES;
    mz_color color = sketch->options->solution_color;
    stroke pen = {.course = course, .weight = weight};
    pen.line =
        mz_sketch_layer(sketch, MZ_PART_SOLUTION, (mz_pen){color, weight, MZ_TIP_FLAT, false});
    pen.dots = mz_sketch_layer(sketch, MZ_PART_SOLUTION, (mz_pen){color, .filled = true});
    for (uint32_t step = 0; step < length && mz_goes_on(sketch, step); step++) {
        bool changes = step > 0 && (grades[step - 1] >= grade) != (grades[step] >= grade);
        if (changes)
            add_shoulder(sketch, step, weight, pen.dots);
        if (grades[step] >= grade)
            draw_leg(sketch, &pen, mz_leg_at(sketch, step), changes);
    }
}

/* Dots carry the answer across each bridge that it passes under. They keep off its own way over
 * that bridge. A bridge with no rails is one line, and leaves too short a gap to need them. */
static void draw_dots(mz_sketch *sketch)
{
    const mz_drawing_options *options = sketch->options;
    const mz_weights *weights = sketch->weights;
    if (sketch->grid->crossing_count == 0 || options->route.length == 0 || weights->rail == 0)
        return;
    uint64_t *taken =
        mz_take(&sketch->arena, mz_bit_words(sketch->grid->graph.cell_count), sizeof *taken);
    if (!taken)
        return;
    for (uint32_t step = 0; step < options->route.length; step++)
        mz_set_bit(taken, options->route.cells[step]);
    mz_path *dots = mz_sketch_layer(sketch, MZ_PART_SOLUTION,
                                    (mz_pen){options->solution_color, .filled = true});
    for (uint32_t index = 0; index < sketch->grid->crossing_count; index++) {
        const mz_crossing *crossing = &sketch->grid->crossings[index];
        bool crossed = mz_bit(taken, crossing->over);
        if (!mz_bit(taken, crossing->under) || (crossed && options->shaded))
            continue;
        mz_use_floor(dots, sketch, crossing->over);
        mz_dots_under(dots, weights, mz_door_at(sketch->maze, crossing->over, crossing->side),
                      weights->solution, crossed ? clear_of_bridge(weights) : 0);
    }
}

void mz_draw_solution(mz_sketch *sketch, const mz_course *course)
{
    uint32_t length = sketch->options->shaded ? 0 : sketch->options->route.length;
    if (length > 0 && sketch->options->directed && mz_can_direct(sketch->grid)) {
        mz_draw_directed(sketch, course ? course : &mz_smooth_course);
        return;
    }
    uint8_t *grades = length > 0 ? mz_take(&sketch->arena, length, sizeof *grades) : NULL;
    if (grades && sketch->weights->solution_least < sketch->weights->solution)
        grade_steps(sketch, grades, length);
    for (int grade = 0; grades && grade <= GRADES; grade++) {
        if (memchr(grades, grade, length))
            draw_grade(sketch, course ? course : &mz_smooth_course, grades, grade);
    }
    draw_dots(sketch);
}
