/* mazefolio.native.geometry: where a maze's walls and openings lie, in the grid's units. */
#include "renderers/figure/doorways.h"
#include "renderers/figure/walls.h"
#include "scripts/host/binding/binding.h"

#include <stdlib.h>

/* An arc is turned to run clockwise, so that its ends and its centre say all. */
static void set_line(lua_State *lua, mz_point from, mz_point to, bool arc)
{
    bool backward = arc && mz_cross(from, to) < 0;
    mz_lua_set_point(lua, "from", backward ? to : from);
    mz_lua_set_point(lua, "to", backward ? from : to);
    if (arc) {
        mz_lua_set_point(lua, "center", (mz_point){0, 0});
        mz_lua_set_number(lua, "radius", mz_length(from));
    }
}

/* The sides of a hexagon that neither passage uses are among the plain walls. */
static void add_crossing(lua_State *lua, const mz_grid *grid, const mz_crossing *crossing)
{
    mz_cell cell = crossing->over;
    for (uint32_t index = 0; index < mz_side_count(grid, cell); index++) {
        if (mz_side_at(grid, cell, index).edge == MZ_NONE)
            continue;
        mz_side side = mz_flank_at(grid, crossing, index);
        lua_newtable(lua);
        set_line(lua, side.from, side.to, side.arc);
        mz_lua_set_integer(lua, "floor", mz_cell_floor(grid, cell) + 1);
        mz_lua_set_text(lua, "crossing", mz_side_is_tunnel(grid, cell, index) ? "over" : "under");
        mz_lua_append(lua);
    }
}

/* wall_lines(maze) -> a list of { from, to, floor, center, radius, crossing } */
static int wall_lines(lua_State *lua)
{
    const mz_maze *maze = mz_lua_check_maze(lua, 1);
    void **slot = mz_lua_guard(lua, free);
    size_t count = 0;
    const mz_wall_line *lines =
        mz_lua_fill(lua, slot, mz_list_walls(mz_context_of(lua), maze, &count));
    lua_newtable(lua);
    for (size_t index = 0; index < count; index++) {
        lua_createtable(lua, 0, 3);
        set_line(lua, lines[index].from, lines[index].to, lines[index].arc);
        mz_lua_set_integer(lua, "floor", lines[index].floor + 1);
        mz_lua_append(lua);
    }
    for (uint32_t index = 0; index < maze->grid->crossing_count; index++)
        add_crossing(lua, maze->grid, &maze->grid->crossings[index]);
    return 1;
}

/* Pushes nil for an end that has none. */
static void push_opening(lua_State *lua, const mz_grid *grid, mz_end end)
{
    if (end.side == MZ_NONE) {
        lua_pushnil(lua);
        return;
    }
    mz_side gap = mz_opening(grid, end, NULL);
    mz_doorway doorway;
    if (mz_find_doorway(grid, end.cell, &gap, &doorway))
        gap = doorway.gap;
    mz_point middle = mz_side_middle(&gap);
    lua_newtable(lua);
    mz_lua_set_integer(lua, "cell", end.cell + 1);
    mz_lua_set_integer(lua, "side", end.side + 1);
    mz_lua_set_integer(lua, "floor", mz_cell_floor(grid, end.cell) + 1);
    set_line(lua, gap.from, gap.to, gap.arc);
    mz_lua_set_point(lua, "at", middle);
    mz_point inward = mz_rightward(mz_side_heading(&gap, middle));
    mz_lua_set_point(lua, "outward", mz_minus((mz_point){0, 0}, inward));
}

/* openings(maze) -> { start, goal, entrances }, the last only if it has some */
static int openings(lua_State *lua)
{
    const mz_maze *maze = mz_lua_check_maze(lua, 1);
    lua_newtable(lua);
    push_opening(lua, maze->grid, maze->start);
    lua_setfield(lua, -2, "start");
    push_opening(lua, maze->grid, maze->goal);
    lua_setfield(lua, -2, "goal");
    if (maze->entrance_count > 0) {
        lua_newtable(lua);
        for (uint32_t at = 0; at < maze->entrance_count; at++) {
            push_opening(lua, maze->grid, maze->entrances[at]);
            mz_lua_append(lua);
        }
        lua_setfield(lua, -2, "entrances");
    }
    return 1;
}

MZ_LUA_MODULE(geometry)
{
    static const luaL_Reg functions[] = {{"wall_lines", wall_lines}, {"openings", openings}, {0}};
    luaL_newlib(lua, functions);
    return 1;
}
