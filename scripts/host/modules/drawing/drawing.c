/* Measuring a maze, making its figure, and writing a figure as SVG or a maze as text. */
#include "renderers/figure/drawing.h"
#include "core/base/limits.h"
#include "renderers/export/svg.h"
#include "renderers/export/text/text.h"
#include "renderers/figure/postponed.h"
#include "renderers/figure/relaxed/cells.h"
#include "renderers/figure/spots.h"
#include "scripts/host/binding/figure.h"

#include <stdlib.h>
#include <string.h>

MZ_LUA_TYPE(clearances_type, "mazefolio.clearances", mz_clearances_free);

static const char *const ENDS[] = {"start", "goal"};
static const char *const PARTS[] = {"cells", "walls", "solution", "items", "markers", NULL};

static void push_gate(lua_State *lua, const mz_gate *gate)
{
    lua_newtable(lua);
    mz_lua_set_integer(lua, "floor", gate->floor + 1);
    mz_lua_set_point(lua, "center", gate->center);
    if (gate->open) {
        mz_lua_set_point(lua, "opening", gate->opening);
        mz_lua_set_point(lua, "outward", gate->outward);
    }
}

/* The style that the second argument, the pens, names. */
static const mz_style *read_style(lua_State *lua)
{
    luaL_checktype(lua, 2, LUA_TTABLE);
    const char *name = mz_lua_text_field(lua, 2, "style", "");
    const mz_style *const *style = mz_styles;
    while (*style && strcmp((*style)->name, name) != 0)
        style++;
    luaL_argcheck(lua, *style, 2, "no such style");
    return *style;
}

/* clearances(maze, pens) -> clearances, { narrowest, start, goal }, which also lists the entrances
 */
static int clearances(lua_State *lua)
{
    const mz_maze *maze = mz_lua_check_maze(lua, 1);
    const mz_style *style = read_style(lua);
    mz_relaxation how = {0};
    if (style->relaxation)
        how = style->relaxation(maze->grid, mz_lua_boolean_field(lua, 2, "toned", false),
                                mz_lua_boolean_field(lua, 2, "furnished", false));
    void **slot = mz_lua_new(lua, &clearances_type);
    const mz_clearances *room = mz_lua_fill(
        lua, slot,
        mz_measure_clearances(mz_context_of(lua), maze, style->relaxation ? &how : NULL));
    mz_lua_report_memory(lua, mz_chains_bytes(room->chains));
    lua_newtable(lua);
    mz_lua_set_number(lua, "narrowest", room->narrowest);
    for (int end = 0; end < 2; end++) {
        push_gate(lua, &room->gates[end]);
        lua_setfield(lua, -2, ENDS[end]);
    }
    for (uint32_t at = 0; at < maze->entrance_count; at++) {
        push_gate(lua, &room->entrances[at]);
        mz_lua_append(lua);
    }
    return 2;
}

/* is_clear(clearances, corners, distance) -> whether a polygon keeps that far from the border */
static int is_clear(lua_State *lua)
{
    const mz_clearances *room = mz_lua_check(lua, 1, &clearances_type);
    uint32_t count = mz_lua_length(lua, 2, "the corners");
    double distance = mz_lua_number(lua, 3, "the distance");
    const mz_point *corners = mz_lua_points(lua, 2, count, "a point of the drawing");
    bool clear = true;
    for (uint32_t index = 0; index < count && clear; index++)
        clear = mz_clears_border(room, corners[index], corners[(index + 1) % count], distance);
    lua_pushboolean(lua, clear);
    return 1;
}

/* The style and the weights that the first two arguments, clearances and pens, ask for. */
static const mz_style *read_pens(lua_State *lua, mz_weights *weights)
{
    const mz_style *style = read_style(lua);
    double scale = mz_lua_number_field(lua, 2, "scale", 1),
           kerf = mz_lua_number_field(lua, 2, "kerf", 0);
    mz_weight_request request = {
        .room = mz_lua_check(lua, 1, &clearances_type),
        .scale = scale,
        .least = mz_lua_number_field(lua, 2, "least_weight", 0) / scale,
        .wall = mz_lua_number_field(lua, 2, "wall_weight", 0) / scale,
        .solution = mz_lua_number_field(lua, 2, "solution_weight", 0) / scale,
        .usual_line = mz_lua_number_field(lua, 2, "usual_line", 0) / scale,
        .usual_solution = mz_lua_number_field(lua, 2, "usual_solution", 0) / scale,
        .thickness = (mz_lua_number_field(lua, 2, "wall_thickness", 0) + kerf) / scale,
        .round = mz_lua_boolean_field(lua, 2, "round_walls", false),
        .toned = mz_lua_boolean_field(lua, 2, "toned", false),
        .ornament = mz_lua_boolean_field(lua, 2, "ornament", false),
    };
    *weights = style->weigh(&request);
    return style;
}

static const mz_chains *chains_of(lua_State *lua)
{
    return ((const mz_clearances *)mz_lua_check(lua, 1, &clearances_type))->chains;
}

/* weights(clearances, pens) -> { wall, reach, inset, pipe, passage, mark, start, goal }
 * The last three are the room for marks. */
static int weights(lua_State *lua)
{
    mz_weights chosen;
    read_pens(lua, &chosen);
    lua_newtable(lua);
    mz_lua_set_number(lua, "wall", chosen.wall);
    mz_lua_set_number(lua, "reach", chosen.reach);
    mz_lua_set_number(lua, "inset", chosen.inset);
    mz_lua_set_number(lua, "pipe", chosen.pipe);
    mz_lua_set_number(lua, "passage", chosen.passage);
    mz_lua_set_number(lua, "mark", chosen.mark);
    for (int end = 0; end < 2; end++)
        mz_lua_set_number(lua, ENDS[end], chosen.end_marks[end]);
    return 1;
}

/* spot(clearances, pens, maze, cell, neighbor or nil) -> { center, radius, floor }, and for an edge
 * also { way, span }; nothing for stairs */
static int spot(lua_State *lua)
{
    mz_weights chosen;
    const mz_style *style = read_pens(lua, &chosen);
    const mz_maze *maze = mz_lua_check_maze(lua, 3);
    mz_cell cell = mz_lua_cell(lua, 4, maze->grid);
    bool on_edge = !lua_isnoneornil(lua, 5);
    mz_edge_spot found = {0};
    mz_sketch sketch = {
        .maze = maze, .grid = maze->grid, .weights = &chosen, .chains = chains_of(lua)};
    if (!on_edge)
        found.disc = mz_cell_spot(&sketch, style, cell);
    else if (!mz_find_edge_spot(&sketch, cell, mz_lua_cell(lua, 5, maze->grid), &found))
        return 0;
    lua_newtable(lua);
    mz_lua_set_point(lua, "center", found.disc.center);
    mz_lua_set_number(lua, "radius", found.disc.radius);
    mz_lua_set_integer(lua, "floor", mz_cell_floor(maze->grid, cell) + 1);
    if (on_edge) {
        mz_lua_set_point(lua, "way", found.way);
        mz_lua_set_number(lua, "span", found.span);
    }
    return 1;
}

/* moved_cell(clearances, maze, cell, outlined) -> { center }, which if asked also lists the cell's
 * outline as sides, each { from, to, arc }; nothing unless the maze was relaxed */
static int moved_cell(lua_State *lua)
{
    const mz_chains *chains = chains_of(lua);
    const mz_grid *grid = mz_lua_check_maze(lua, 2)->grid;
    mz_cell cell = mz_lua_cell(lua, 3, grid);
    if (!chains)
        return 0;
    bool outlined = lua_toboolean(lua, 4);
    lua_newtable(lua);
    mz_lua_set_point(lua, "center", mz_hub_of(chains, cell)->point);
    for (uint32_t index = 0; outlined && index < mz_side_count(grid, cell); index++) {
        for (uint32_t piece = 0; piece < mz_moved_piece_count(chains, cell, index); piece++) {
            mz_side side = mz_moved_piece(chains, grid, cell, index, piece);
            lua_newtable(lua);
            mz_lua_set_point(lua, "from", side.from);
            mz_lua_set_point(lua, "to", side.to);
            mz_lua_set_boolean(lua, "arc", side.arc);
            mz_lua_append(lua);
        }
    }
    return 1;
}

/* From "#rrggbb". */
static mz_color parse_color(const char *text)
{
    return (mz_color)strtoul(text + (*text == '#'), NULL, 16) & 0xffffff;
}

/* This and the next leave their field and a guard on the stack. */
static mz_route read_route(lua_State *lua, int index, const mz_grid *grid)
{
    if (lua_getfield(lua, index, "route") == LUA_TNIL)
        return (mz_route){0};
    uint32_t length = mz_lua_length(lua, lua_gettop(lua), "the route");
    return (mz_route){.cells = mz_lua_cells(lua, lua_gettop(lua), length, grid), .length = length};
}

static const mz_color *read_cell_colors(lua_State *lua, int index, const mz_grid *grid)
{
    if (lua_getfield(lua, index, "cell_colors") != LUA_TTABLE)
        return NULL;
    int table = lua_gettop(lua);
    mz_color *colors = mz_lua_scratch(lua, grid->graph.cell_count, sizeof *colors);
    for (mz_cell cell = 0; cell < grid->graph.cell_count; cell++) {
        bool colored = lua_rawgeti(lua, table, cell + 1) == LUA_TSTRING;
        colors[cell] = colored ? parse_color(lua_tostring(lua, -1)) : MZ_NO_COLOR;
        lua_pop(lua, 1);
    }
    return colors;
}

static const double *read_tones(lua_State *lua, int index, const mz_grid *grid)
{
    if (lua_getfield(lua, index, "tones") != LUA_TTABLE)
        return NULL;
    int table = lua_gettop(lua);
    double *tones = mz_lua_scratch(lua, grid->graph.cell_count, sizeof *tones);
    for (mz_cell cell = 0; cell < grid->graph.cell_count; cell++) {
        lua_rawgeti(lua, table, cell + 1);
        tones[cell] = fmax(0, fmin(1, lua_tonumber(lua, -1)));
        lua_pop(lua, 1);
    }
    return tones;
}

/* figure(clearances, pens, maze, bare), where the pens also have the fields of mz_drawing_options.
 * A bare one has only the ground, if that. With the pens' `postponed`, it may be drawn later, and
 * can only be marked and painted. */
static int figure(lua_State *lua)
{
    mz_weights chosen;
    const mz_style *style = read_pens(lua, &chosen);
    const mz_maze *maze = mz_lua_check_maze(lua, 3);
    style = lua_toboolean(lua, 4) ? NULL : style;
    mz_drawing_options options = {
        .wall_color = parse_color(mz_lua_text_field(lua, 2, "wall_color", "")),
        .paper_color = parse_color(mz_lua_text_field(lua, 2, "background", "")),
        .solid_color = parse_color(mz_lua_text_field(lua, 2, "solid_color", "")),
        .marker_color = parse_color(mz_lua_text_field(lua, 2, "marker_color", "")),
        .solution_color = parse_color(mz_lua_text_field(lua, 2, "solution_color", "")),
        .outlined = mz_lua_boolean_field(lua, 2, "outlined", false),
        .floored = mz_lua_boolean_field(lua, 2, "floored", false),
        .tinted = mz_lua_boolean_field(lua, 2, "tinted", false),
        .shaded = mz_lua_boolean_field(lua, 2, "shaded", false),
        .board = mz_lua_boolean_field(lua, 2, "board", false),
        .directed = mz_lua_boolean_field(lua, 2, "directed", false),
        .start_covered = mz_lua_boolean_field(lua, 2, "start_covered", false),
        .goal_covered = mz_lua_boolean_field(lua, 2, "goal_covered", false),
    };
    luaL_argcheck(lua, lua_getfield(lua, 2, "floors") == LUA_TTABLE, 2, "no floors");
    options.floors = mz_lua_points(lua, -1, mz_floor_count(maze->grid), "a point of the drawing");
    options.route = read_route(lua, 2, maze->grid);
    options.cell_colors = read_cell_colors(lua, 2, maze->grid);
    options.tones = read_tones(lua, 2, maze->grid);
    if (lua_getfield(lua, 2, "unmarked") == LUA_TTABLE)
        options.unmarked = mz_lua_cell_set(lua, lua_gettop(lua), maze->grid, "the cells");
    if (lua_getfield(lua, 2, "crowded") == LUA_TTABLE)
        options.crowded = mz_lua_cell_set(lua, lua_gettop(lua), maze->grid, "the cells");

    const mz_chains *chains = chains_of(lua);
    bool postponed = !chains && mz_lua_boolean_field(lua, 2, "postponed", false);
    mz_context *context = mz_context_of(lua);
    void **slot = mz_lua_new(lua, &mz_lua_figure);
    mz_lua_fill(lua, slot,
                postponed ? mz_postpone_figure(context, maze, style, &chosen, &options)
                          : mz_figure_of_maze(context, maze, chains, style, &chosen, &options));
    mz_lua_report_memory(lua, mz_figure_bytes(*slot));
    return 1;
}

/* add_mark(figure, { radius, weight, hollow }, points, origin, color, part): a polygon or a circle
 */
static int add_mark(lua_State *lua)
{
    mz_figure *own = mz_lua_check(lua, 1, &mz_lua_figure);
    mz_color color = parse_color(mz_lua_text(lua, 5, "a colour"));
    mz_part part = (mz_part)luaL_checkoption(lua, 6, NULL, PARTS);
    mz_pen pen = {color, mz_lua_number_field(lua, 2, "weight", 0), MZ_TIP_ROUND,
                  !mz_lua_boolean_field(lua, 2, "hollow", false)};
    double radius = mz_lua_number_field(lua, 2, "radius", 0);
    mz_point origin = mz_lua_point(lua, 4, "a point of the drawing");
    uint32_t count = mz_lua_length(lua, 3, "the points");
    luaL_argcheck(lua, count > 0, 3, "no points");
    mz_point *points = mz_lua_points(lua, 3, count, "a point of the drawing");
    for (uint32_t index = 0; index < count; index++)
        points[index] = mz_plus(points[index], origin);

    mz_path *path = mz_figure_add(mz_context_of(lua), own, part, pen);
    if (path && radius > 0)
        mz_path_circle(path, points[0], radius);
    else if (path)
        mz_path_polygon(path, points, count);
    return mz_lua_ensure(lua, path && !path->failed);
}

/* has_part(figure, part) */
static int has_part(lua_State *lua)
{
    const mz_figure *own = mz_lua_check(lua, 1, &mz_lua_figure);
    mz_part part = (mz_part)luaL_checkoption(lua, 2, NULL, PARTS);
    const mz_layer *layer = own->first;
    while (layer && (layer->part != part || layer->path.verb_count == 0))
        layer = layer->next;
    lua_pushboolean(lua, layer != NULL);
    return 1;
}

/* write_svg(figure, part, output, origin, scale) */
static int write_svg(lua_State *lua)
{
    const mz_figure *own = mz_lua_check(lua, 1, &mz_lua_figure);
    mz_part part = (mz_part)luaL_checkoption(lua, 2, NULL, PARTS);
    FILE *stream = mz_lua_check_output(lua, 3)->stream;
    luaL_argcheck(lua, stream != NULL, 3, "the file is finished");
    mz_point origin = mz_lua_point(lua, 4, "the maze's place");
    double scale = mz_lua_number(lua, 5, "the cell size");
    return mz_lua_ensure(lua,
                         mz_write_svg_paths(mz_context_of(lua), stream, own, part, origin, scale));
}

/* text_frame(maze, wide) -> { origin, scale }, as mz_text_frame, or nothing if it has no text form
 */
static int text_frame(lua_State *lua)
{
    const mz_grid *grid = mz_lua_check_maze(lua, 1)->grid;
    mz_lua_ensure(lua, mz_check_drawable(mz_context_of(lua), grid));
    bool wide = lua_toboolean(lua, 2);
    const mz_text_layout *layout = mz_find_text_layout(grid);
    if (!layout)
        return 0;
    mz_text_frame frame = mz_frame_of_text(layout, grid, wide);
    lua_newtable(lua);
    mz_lua_set_point(lua, "origin", frame.origin);
    mz_lua_set_point(lua, "scale", frame.scale);
    return 1;
}

/* to_text(maze, floor, { blocks, markers, wide, route }), of a maze that has a text form */
static int to_text(lua_State *lua)
{
    const mz_maze *maze = mz_lua_check_maze(lua, 1);
    const mz_text_layout *layout = mz_find_text_layout(maze->grid);
    luaL_argcheck(lua, layout, 1, "it has no text form");
    luaL_checktype(lua, 3, LUA_TTABLE);
    mz_text_form form = {
        .blocks = mz_lua_boolean_field(lua, 3, "blocks", false),
        .markers = mz_lua_boolean_field(lua, 3, "markers", false),
        .wide = mz_lua_boolean_field(lua, 3, "wide", false),
        .floor = (uint32_t)mz_lua_integer(lua, 2, "the floor", 1, mz_floor_count(maze->grid)) - 1,
    };
    form.route = read_route(lua, 3, maze->grid);

    void **slot = mz_lua_guard(lua, free);
    char *text = NULL;
    size_t length = 0;
    FILE *stream = open_memstream(&text, &length);
    bool done = stream && mz_write_maze_text(mz_context_of(lua), stream, maze, layout, &form);
    bool whole = stream && !ferror(stream);
    whole = stream && fclose(stream) == 0 && whole;
    *slot = text;
    if (!whole)
        return mz_lua_fail(lua, "there is not enough memory for the maze's text");
    mz_lua_ensure(lua, done);
    lua_pushlstring(lua, text, length);
    return 1;
}

/* `styles` has each { name, remark, cuttable, block_text, relaxed } both by its number and by its
 * name. */
MZ_LUA_MODULE(drawing)
{
    static const luaL_Reg functions[] = {
        {"clearances", clearances}, {"is_clear", is_clear},
        {"weights", weights},       {"figure", figure},
        {"add_mark", add_mark},     {"has_part", has_part},
        {"write_svg", write_svg},   {"text_frame", text_frame},
        {"to_text", to_text},       {"spot", spot},
        {"moved_cell", moved_cell}, {NULL, NULL},
    };
    luaL_newlib(lua, functions);
    mz_lua_set_integer(lua, "most_relaxed_cells", MZ_MAX_RELAXED_CELLS);
    lua_newtable(lua);
    for (const mz_style *const *style = mz_styles; *style; style++) {
        lua_newtable(lua);
        mz_lua_set_text(lua, "name", (*style)->name);
        mz_lua_set_text(lua, "remark", (*style)->remark);
        mz_lua_set_boolean(lua, "cuttable", (*style)->cuttable);
        mz_lua_set_boolean(lua, "block_text", (*style)->block_text);
        mz_lua_set_boolean(lua, "relaxed", (*style)->relaxation != NULL);
        lua_pushvalue(lua, -1);
        lua_setfield(lua, -3, (*style)->name);
        mz_lua_append(lua);
    }
    lua_setfield(lua, -2, "styles");
    return 1;
}
