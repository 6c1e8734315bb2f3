/* Measuring a grid, making a figure, and writing a figure as SVG or a maze as text. */
#include "renderers/export/svg.h"
#include "renderers/export/text.h"
#include "renderers/figure/clearances.h"
#include "scripts/host/binding/figure.h"

#include <stdlib.h>

static void release_gauge(void *gauge)
{
    mz_gauge_free(gauge);
}

static const mz_lua_type gauge_type = {"mazefolio.gauge", release_gauge};

static void push_gate(lua_State *lua, const mz_grid *grid, mz_end end)
{
    mz_gate cell = mz_gate_of(grid, (mz_end){end.cell, MZ_NONE});
    lua_newtable(lua);
    mz_lua_set_integer(lua, "floor", mz_cell_floor(grid, end.cell) + 1);
    mz_lua_set_number(lua, "room", cell.width);
    mz_lua_push_point(lua, cell.point);
    lua_setfield(lua, -2, "center");
    if (end.side == MZ_NONE)
        return;
    mz_gate opening = mz_gate_of(grid, end);
    mz_lua_push_point(lua, opening.point);
    lua_setfield(lua, -2, "opening");
    mz_lua_push_point(lua, opening.outward);
    lua_setfield(lua, -2, "outward");
}

/* gauge(maze) -> gauge, { door, narrowest, tightest, square, start, goal } */
static int gauge(lua_State *lua)
{
    const mz_maze *maze = mz_lua_check_maze(lua, 1);
    mz_context context = mz_lua_context(lua);
    void **slot = mz_lua_new(lua, &gauge_type);
    const mz_gauge *made = *slot = mz_gauge_maze(&context, maze);
    if (!made)
        return mz_lua_raise(lua, &context);
    lua_newtable(lua);
    mz_lua_set_number(lua, "door", made->door);
    mz_lua_set_number(lua, "narrowest", made->narrowest);
    mz_lua_set_number(lua, "tightest", made->tightest);
    mz_lua_set_boolean(lua, "square", made->square);
    push_gate(lua, maze->grid, maze->start);
    lua_setfield(lua, -2, "start");
    push_gate(lua, maze->grid, maze->goal);
    lua_setfield(lua, -2, "goal");
    return 2;
}

/* Pushes a guard. */
static mz_point *read_points(lua_State *lua, int index, uint32_t count)
{
    mz_point *points = mz_lua_scratch(lua, count, sizeof *points);
    for (uint32_t item = 0; item < count; item++) {
        lua_geti(lua, index, item + 1);
        points[item] = mz_lua_point(lua, lua_gettop(lua), "a point of the drawing");
        lua_pop(lua, 1);
    }
    return points;
}

/* is_clear(gauge, corners, distance) -> whether a polygon's sides keep that far from the border */
static int is_clear(lua_State *lua)
{
    const mz_gauge *own = mz_lua_check(lua, 1, &gauge_type);
    uint32_t count = mz_lua_length(lua, 2, "the corners");
    double wanted = mz_lua_number(lua, 3, "the distance");
    const mz_point *corners = read_points(lua, 2, count);
    bool clear = true;
    for (uint32_t index = 0; index < count && clear; index++)
        clear =
            mz_gauge_clearance(own, corners[index], corners[(index + 1) % count], wanted) >= wanted;
    lua_pushboolean(lua, clear);
    return 1;
}

static mz_color read_color(lua_State *lua, int index)
{
    const char *text = mz_lua_text(lua, index, "a colour");
    return (mz_color)strtoul(text + (*text == '#'), NULL, 16) & 0xffffff;
}

static mz_color color_field(lua_State *lua, int index, const char *key)
{
    lua_getfield(lua, index, key);
    mz_color color = read_color(lua, lua_gettop(lua));
    lua_pop(lua, 1);
    return color;
}

/* This and the next leave their field and a guard on the stack. */
static mz_route read_route(lua_State *lua, int index, const mz_grid *grid)
{
    if (lua_getfield(lua, index, "route") == LUA_TNIL)
        return (mz_route){0};
    int list = lua_gettop(lua);
    mz_route route = {.length = mz_lua_length(lua, list, "the route")};
    route.cells = mz_lua_scratch(lua, route.length, sizeof(mz_cell));
    for (uint32_t step = 0; step < route.length; step++) {
        lua_geti(lua, list, step + 1);
        route.cells[step] = mz_lua_cell(lua, lua_gettop(lua), grid);
        lua_pop(lua, 1);
    }
    return route;
}

static const mz_color *read_cell_colors(lua_State *lua, int index, const mz_grid *grid)
{
    if (lua_getfield(lua, index, "cell_colors") != LUA_TTABLE)
        return NULL;
    int table = lua_gettop(lua);
    mz_color *colors = mz_lua_scratch(lua, grid->graph.cell_count, sizeof *colors);
    for (mz_cell cell = 0; cell < grid->graph.cell_count; cell++) {
        bool colored = lua_rawgeti(lua, table, cell + 1) != LUA_TNIL;
        colors[cell] = colored ? read_color(lua, lua_gettop(lua)) : MZ_NO_COLOR;
        lua_pop(lua, 1);
    }
    return colors;
}

/* figure(maze, look), where the look has the fields of mz_look */
static int figure(lua_State *lua)
{
    static const char *const styles[] = {"lines", "corridors", "rounded", "blocks", NULL};
    const mz_maze *maze = mz_lua_check_maze(lua, 1);
    luaL_checktype(lua, 2, LUA_TTABLE);
    lua_settop(lua, 2);
    lua_getfield(lua, 2, "style");
    lua_getfield(lua, 2, "floors");
    luaL_checktype(lua, 4, LUA_TTABLE);
    mz_look look = {
        .style = (mz_style)luaL_checkoption(lua, 3, NULL, styles),
        .weight = mz_lua_number_field(lua, 2, "weight", 0),
        .border_weight = mz_lua_number_field(lua, 2, "border_weight", 0),
        .thin_weight = mz_lua_number_field(lua, 2, "thin_weight", 0),
        .inset = mz_lua_number_field(lua, 2, "inset", 0),
        .border_inset = mz_lua_number_field(lua, 2, "border_inset", 0),
        .pipe = mz_lua_number_field(lua, 2, "pipe", 0),
        .mark = mz_lua_number_field(lua, 2, "mark", 0),
        .square = mz_lua_boolean_field(lua, 2, "square", false),
        .outlined = mz_lua_boolean_field(lua, 2, "outlined", false),
        .floored = mz_lua_boolean_field(lua, 2, "floored", false),
        .wall_color = color_field(lua, 2, "wall_color"),
        .paper_color = color_field(lua, 2, "paper_color"),
        .solid_color = color_field(lua, 2, "solid_color"),
        .marker_color = color_field(lua, 2, "marker_color"),
        .plotted = mz_lua_boolean_field(lua, 2, "plotted", false),
        .shaded = mz_lua_boolean_field(lua, 2, "shaded", false),
        .start_covered = mz_lua_boolean_field(lua, 2, "start_covered", false),
        .goal_covered = mz_lua_boolean_field(lua, 2, "goal_covered", false),
        .solution_color = color_field(lua, 2, "solution_color"),
        .solution_weight = mz_lua_number_field(lua, 2, "solution_weight", 0),
        .solution_least = mz_lua_number_field(lua, 2, "solution_least", 0),
        .solution_loss = mz_lua_number_field(lua, 2, "solution_loss", 0),
    };
    look.floors = read_points(lua, 4, maze->grid->floors[0] * maze->grid->floors[1]);
    look.route = read_route(lua, 2, maze->grid);
    look.cell_colors = read_cell_colors(lua, 2, maze->grid);

    mz_context context = mz_lua_context(lua);
    void **slot = mz_lua_new(lua, &mz_lua_figure);
    *slot = mz_figure_of_maze(&context, maze, &look);
    if (!*slot)
        return mz_lua_raise(lua, &context);
    mz_lua_report_memory(lua, mz_figure_bytes(*slot));
    return 1;
}

/* add_marker(figure, { color, weight, filled }, points, radius): a polygon, or a circle */
static int add_marker(lua_State *lua)
{
    mz_figure *own = mz_lua_check(lua, 1, &mz_lua_figure);
    luaL_checktype(lua, 2, LUA_TTABLE);
    mz_pen pen = {color_field(lua, 2, "color"), mz_lua_number_field(lua, 2, "weight", 0),
                  MZ_TIP_ROUND, mz_lua_boolean_field(lua, 2, "filled", false)};
    double radius = lua_isnoneornil(lua, 4) ? 0 : mz_lua_number(lua, 4, "the radius");
    uint32_t count = mz_lua_length(lua, 3, "the points");
    luaL_argcheck(lua, count > 0, 3, "no points");
    const mz_point *points = read_points(lua, 3, count);

    mz_context context = mz_lua_context(lua);
    mz_path *path = mz_figure_add(&context, own, MZ_PART_MARKERS, pen);
    if (path && radius > 0)
        mz_path_circle(path, points[0], radius);
    else if (path)
        mz_path_polygon(path, points, count);
    return path && !path->failed ? 0 : mz_lua_raise(lua, &context);
}

static mz_part read_part(lua_State *lua, int index)
{
    static const char *const parts[] = {"cells", "walls", "solution", "markers", NULL};
    return (mz_part)luaL_checkoption(lua, index, NULL, parts);
}

/* has_part(figure, part) */
static int has_part(lua_State *lua)
{
    const mz_figure *own = mz_lua_check(lua, 1, &mz_lua_figure);
    mz_part part = read_part(lua, 2);
    const mz_layer *layer = own->first;
    while (layer && (layer->part != part || layer->path.verb_count == 0))
        layer = layer->next;
    lua_pushboolean(lua, layer != NULL);
    return 1;
}

static FILE *check_stream(lua_State *lua, int index)
{
    FILE *stream = mz_lua_check_output(lua, index)->stream;
    luaL_argcheck(lua, stream != NULL, index, "the file is finished");
    return stream;
}

/* write_svg(figure, part, output, origin, scale) */
static int write_svg(lua_State *lua)
{
    const mz_figure *own = mz_lua_check(lua, 1, &mz_lua_figure);
    mz_part part = read_part(lua, 2);
    FILE *stream = check_stream(lua, 3);
    mz_point origin = mz_lua_point(lua, 4, "the maze's place");
    double scale = mz_lua_number(lua, 5, "the cell size");
    mz_context context = mz_lua_context(lua);
    bool done = mz_write_svg_paths(&context, stream, own, part, origin, scale);
    return done ? 0 : mz_lua_raise(lua, &context);
}

/* has_letters(maze) */
static int has_letters(lua_State *lua)
{
    const mz_grid *grid = mz_lua_check_maze(lua, 1)->grid;
    mz_context context = mz_lua_context(lua);
    if (!mz_check_drawable(&context, grid))
        return mz_lua_raise(lua, &context);
    lua_pushboolean(lua, mz_grid_has_letters(grid));
    return 1;
}

/* letters(maze, floor, { blocks, markers, route }) -> text, of a maze that has_letters */
static int letters(lua_State *lua)
{
    const mz_maze *maze = mz_lua_check_maze(lua, 1);
    lua_Integer floors = (lua_Integer)maze->grid->floors[0] * maze->grid->floors[1];
    luaL_checktype(lua, 3, LUA_TTABLE);
    mz_lettering how = {
        .blocks = mz_lua_boolean_field(lua, 3, "blocks", false),
        .markers = mz_lua_boolean_field(lua, 3, "markers", false),
        .floor = (uint32_t)mz_lua_integer(lua, 2, "the floor", 1, floors) - 1,
    };
    how.route = read_route(lua, 3, maze->grid);

    mz_context context = mz_lua_context(lua);
    void **slot = mz_lua_guard(lua, free);
    char *text = NULL;
    size_t length = 0;
    FILE *stream = open_memstream(&text, &length);
    bool done = stream && mz_write_letters(&context, stream, maze, &how);
    bool whole = stream && !ferror(stream);
    whole = stream && fclose(stream) == 0 && whole;
    *slot = text;
    if (!whole)
        return mz_lua_fail(lua, "there is not enough memory for the maze's text");
    if (!done)
        return mz_lua_raise(lua, &context);
    lua_pushlstring(lua, text, length);
    return 1;
}

MZ_LUA_MODULE(drawing)
{
    static const luaL_Reg functions[] = {
        {"gauge", gauge},
        {"is_clear", is_clear},
        {"figure", figure},
        {"add_marker", add_marker},
        {"has_part", has_part},
        {"write_svg", write_svg},
        {"has_letters", has_letters},
        {"letters", letters},
        {NULL, NULL},
    };
    luaL_newlib(lua, functions);
    mz_lua_set_number(lua, "chamber", MZ_CHAMBER);
    return 1;
}
