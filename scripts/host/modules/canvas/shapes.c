/* Paths, figures and groups on a canvas. */
#include "shapes.h"

#include "renderers/cairo/paint.h"
#include "scripts/host/binding/figure.h"

#include <string.h>

enum { MOST_DASHES = 16 };

static double radians(double degrees)
{
    return degrees * MZ_PI / 180;
}

/* Adds the step on top of the stack to the path. */
static void add_step(lua_State *lua, cairo_t *cairo, uint32_t number)
{
    enum { MOVE, LINE, CURVE, ARC, CLOSE, KINDS };
    static const char *const names[] = {"move", "line", "curve", "arc", "close"};
    static const int counts[] = {2, 2, 6, 5, 0};
    int step = lua_gettop(lua), kind = 0;
    bool named = lua_istable(lua, step) && lua_rawgeti(lua, step, 1) == LUA_TSTRING;
    while (kind < KINDS && !(named && strcmp(lua_tostring(lua, -1), names[kind]) == 0))
        kind++;
    lua_settop(lua, step);
    if (kind == KINDS) {
        mz_lua_fail(lua,
                    "step %u of the path must be a list that begins with \"move\", \"line\", "
                    "\"curve\", \"arc\" or \"close\"",
                    number);
        return;
    }
    if (lua_rawlen(lua, -1) != (size_t)counts[kind] + 1)
        mz_lua_fail(lua, "step %u of the path: \"%s\" takes %d numbers", number, names[kind],
                    counts[kind]);
    double n[6] = {0};
    for (int i = 0; i < counts[kind]; i++) {
        lua_rawgeti(lua, -1, i + 2);
        n[i] = mz_lua_number(lua, -1, "a number in a path");
        lua_pop(lua, 1);
    }
    if (kind == MOVE) {
        cairo_move_to(cairo, n[0], n[1]);
    } else if (kind == LINE) {
        cairo_line_to(cairo, n[0], n[1]);
    } else if (kind == CURVE) {
        cairo_curve_to(cairo, n[0], n[1], n[2], n[3], n[4], n[5]);
    } else if (kind == CLOSE) {
        cairo_close_path(cairo);
        cairo_new_sub_path(cairo); /* or a line would join this shape to a following arc */
    } else if (n[2] < 0 || fabs(n[4] - n[3]) > 720) {
        mz_lua_fail(lua,
                    "step %u of the path: an arc needs a radius of 0 or more, and turns 720 "
                    "degrees at most",
                    number);
    } else {
        (n[4] >= n[3] ? cairo_arc : cairo_arc_negative)(cairo, n[0], n[1], n[2], radians(n[3]),
                                                        radians(n[4]));
    }
}

static int read_dashes(lua_State *lua, int style, double *dashes)
{
    uint32_t count = lua_getfield(lua, style, "dash") ? mz_lua_length(lua, -1, "dash") : 0;
    if (count > MOST_DASHES)
        mz_lua_fail(lua, "dash takes at most %d lengths", MOST_DASHES);
    mz_lua_numbers(lua, -1, dashes, count, "dash");
    lua_pop(lua, 1);
    double sum = 0;
    for (uint32_t i = 0; i < count; i++)
        sum += dashes[i] >= 0 ? dashes[i] : -INFINITY;
    if (count > 0 && sum < 0.1)
        mz_lua_fail(lua, "the lengths in dash must be 0 or more, and add up to at least 0.1 pt");
    return (int)count;
}

/* canvas:path(steps, style) */
static int path(lua_State *lua)
{
    static const char *const caps[] = {"butt", "round", "square", 0};
    static const char *const joins[] = {"miter", "round", "bevel", 0};
    static const char *const rules[] = {"nonzero", "evenodd", 0};
    cairo_t *cairo = mz_lua_check_canvas(lua, 1);
    uint32_t count = mz_lua_length(lua, 2, "a path");
    luaL_checktype(lua, 3, LUA_TTABLE);
    const char *fill = mz_lua_text_field(lua, 3, "fill", NULL);
    const char *stroke = mz_lua_text_field(lua, 3, "stroke", NULL);
    double weight = mz_lua_number_field(lua, 3, "weight", 1), dashes[MOST_DASHES];
    int dash_count = read_dashes(lua, 3, dashes);
    int cap = mz_lua_choice_field(lua, 3, "cap", caps);
    int join = mz_lua_choice_field(lua, 3, "join", joins);
    int rule = mz_lua_choice_field(lua, 3, "fill_rule", rules);

    cairo_new_path(cairo); /* a bad step may have left a part of one behind */
    for (uint32_t i = 1; i <= count; i++) {
        lua_rawgeti(lua, 2, i);
        add_step(lua, cairo, i);
        lua_pop(lua, 1);
    }
    cairo_save(cairo);
    cairo_set_fill_rule(cairo, rule);
    cairo_set_line_width(cairo, weight);
    cairo_set_line_cap(cairo, cap);
    cairo_set_line_join(cairo, join);
    cairo_set_dash(cairo, dashes, dash_count, 0);
    if (fill) {
        mz_lua_set_color(lua, cairo, fill);
        cairo_fill_preserve(cairo);
    }
    if (stroke && weight > 0) {
        mz_lua_set_color(lua, cairo, stroke);
        cairo_stroke(cairo);
    }
    cairo_restore(cairo);
    cairo_new_path(cairo);
    return 0;
}

/* canvas:figure(figure, origin, scale, "cells" or "above cells") */
static int paint_figure(lua_State *lua)
{
    static const char *const shares[] = {"cells", "above cells", NULL};
    cairo_t *cairo = mz_lua_check_canvas(lua, 1);
    mz_figure *figure = mz_lua_check(lua, 2, &mz_lua_figure);
    mz_point origin = mz_lua_point(lua, 3, "the maze's place");
    double scale = mz_lua_number(lua, 4, "the cell size");
    bool above = luaL_checkoption(lua, 5, NULL, shares) == 1;
    mz_part first = above ? MZ_PART_WALLS : MZ_PART_CELLS;
    mz_part last = above ? MZ_PART_MARKERS : MZ_PART_CELLS;
    mz_context *context = mz_context_of(lua);
    return mz_lua_ensure(lua,
                         mz_figure_complete(context, figure) &&
                             mz_paint_figure(context, cairo, figure, origin, scale, first, last));
}

static mz_point point_field(lua_State *lua, int index, const char *key)
{
    lua_getfield(lua, index, key);
    mz_point point = mz_lua_point(lua, lua_gettop(lua), key);
    lua_pop(lua, 1);
    return point;
}

static void clip_to(cairo_t *cairo, const double box[4], double radius)
{
    cairo_new_path(cairo);
    radius = fmin(radius, fmin(box[2], box[3]) / 2);
    if (radius > 0) {
        double left = box[0] + radius, right = box[0] + box[2] - radius;
        double top = box[1] + radius, bottom = box[1] + box[3] - radius;
        cairo_arc(cairo, left, top, radius, radians(180), radians(270));
        cairo_arc(cairo, right, top, radius, radians(270), radians(360));
        cairo_arc(cairo, right, bottom, radius, 0, radians(90));
        cairo_arc(cairo, left, bottom, radius, radians(90), radians(180));
    } else {
        cairo_rectangle(cairo, box[0], box[1], box[2], box[3]);
    }
    cairo_clip(cairo);
}

/* canvas:push { clip, radius, move, rotate, scale, around } */
static int push(lua_State *lua)
{
    cairo_t *cairo = mz_lua_check_canvas(lua, 1);
    luaL_checktype(lua, 2, LUA_TTABLE);
    mz_point move = point_field(lua, 2, "move"), around = point_field(lua, 2, "around");
    double angle = mz_lua_number_field(lua, 2, "rotate", 0);
    double scale = mz_lua_number_field(lua, 2, "scale", 1), box[4];
    double radius = mz_lua_number_field(lua, 2, "radius", 0);
    bool clips = lua_getfield(lua, 2, "clip") == LUA_TTABLE;
    if (clips)
        mz_lua_numbers(lua, -1, box, 4, "clip");
    cairo_matrix_t matrix;
    cairo_get_matrix(cairo, &matrix);
    cairo_matrix_translate(&matrix, move.x + around.x, move.y + around.y);
    cairo_matrix_rotate(&matrix, radians(angle));
    cairo_matrix_scale(&matrix, scale, scale);
    cairo_matrix_translate(&matrix, -around.x, -around.y);
    double total = hypot(matrix.xx, matrix.yx);
    if (!(total > 1e-4 && total < 1e4 && fmax(fabs(matrix.x0), fabs(matrix.y0)) < 4e6))
        return mz_lua_fail(lua, "the groups together scale or move the drawing too far");
    cairo_save(cairo);
    if (clips)
        clip_to(cairo, box, radius);
    cairo_set_matrix(cairo, &matrix);
    return 0;
}

/* canvas:cover(color) */
static int cover(lua_State *lua)
{
    cairo_t *cairo = mz_lua_check_canvas(lua, 1);
    mz_lua_set_color(lua, cairo, mz_lua_text(lua, 2, "background"));
    cairo_paint(cairo);
    return 0;
}

static int pop(lua_State *lua)
{
    cairo_restore(mz_lua_check_canvas(lua, 1));
    return 0;
}

const luaL_Reg mz_lua_canvas_methods[] = {
    {"path", path}, {"figure", paint_figure}, {"cover", cover}, {"push", push}, {"pop", pop}, {0}};
