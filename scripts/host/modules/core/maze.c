/* Reading and changing mazes from Lua. */
#include "core/base/list.h"
#include "core/maze/ends.h"
#include "core/maze/search.h"
#include "module.h"

#include <inttypes.h>
#include <stdlib.h>

static int grid(lua_State *lua)
{
    mz_maze *maze = mz_lua_check_maze(lua, 1);
    void **slot = mz_lua_new(lua, &mz_lua_grid);
    *slot = mz_grid_retain(maze->grid);
    return 1;
}

static int copy(lua_State *lua)
{
    const mz_maze *maze = mz_lua_check_maze(lua, 1);
    void **slot = mz_lua_new(lua, &mz_lua_maze);
    return mz_lua_fill_maze(lua, slot, mz_maze_copy(mz_context_of(lua), maze));
}

/* rotated(degrees) -> the same maze, turned clockwise about the origin */
static int rotated(lua_State *lua)
{
    const mz_maze *maze = mz_lua_check_maze(lua, 1);
    double degrees = mz_lua_number(lua, 2, "the angle");
    void **slot = mz_lua_new(lua, &mz_lua_maze);
    return mz_lua_fill_maze(lua, slot, mz_maze_rotate(mz_context_of(lua), maze, degrees));
}

/* The edge between the cells at 2 and 3. Of parallel edges, an open one comes first. */
static mz_edge check_edge(lua_State *lua, const mz_maze *maze, bool needed)
{
    mz_cell a = mz_lua_cell(lua, 2, maze->grid), b = mz_lua_cell(lua, 3, maze->grid);
    mz_edge edge = MZ_NONE;
    MZ_EACH_STEP (step, &maze->grid->graph, a) {
        if (step.to == b && (edge == MZ_NONE || mz_maze_is_open(maze, step.edge)))
            edge = step.edge;
    }
    if (edge == MZ_NONE && needed)
        mz_lua_fail(lua, "cells %u and %u are not neighbours", a + 1, b + 1);
    return edge;
}

static int is_open(lua_State *lua)
{
    const mz_maze *maze = mz_lua_check_maze(lua, 1);
    mz_edge edge = check_edge(lua, maze, false);
    lua_pushboolean(lua, edge != MZ_NONE && mz_maze_is_open(maze, edge));
    return 1;
}

static int open_passage(lua_State *lua)
{
    mz_maze *maze = mz_lua_check_maze(lua, 1);
    mz_set_bit(maze->open, check_edge(lua, maze, true));
    return 0;
}

static int close_passage(lua_State *lua)
{
    mz_maze *maze = mz_lua_check_maze(lua, 1);
    mz_edge edge = check_edge(lua, maze, true);
    if (mz_maze_is_pinned(maze, edge))
        return mz_lua_fail(lua, "the passage from cell %lld to %lld is pinned open",
                           lua_tointeger(lua, 2), lua_tointeger(lua, 3));
    mz_clear_bit(maze->open, edge);
    return 0;
}

static int pin(lua_State *lua)
{
    mz_maze *maze = mz_lua_check_maze(lua, 1);
    return mz_lua_ensure(lua, mz_maze_pin(mz_context_of(lua), maze, check_edge(lua, maze, true)));
}

/* links(cell) -> the cells that its passages lead to */
static int links(lua_State *lua)
{
    const mz_maze *maze = mz_lua_check_maze(lua, 1);
    return mz_lua_push_neighbors(lua, maze->grid, maze->open);
}

static int edges(lua_State *lua)
{
    static const char *const kinds[] = {"closed", "open", "pinned", NULL};
    const mz_maze *maze = mz_lua_check_maze(lua, 1);
    int kind = luaL_checkoption(lua, 2, NULL, kinds);
    const uint64_t *bits = kind == 2 ? maze->pinned : maze->open;
    if (bits)
        return mz_lua_push_edges(lua, &maze->grid->graph, bits, kind != 0);
    lua_newtable(lua);
    return 1;
}

/* ends() -> start, goal, and the side of each that opens the border or nil */
static int ends(lua_State *lua)
{
    const mz_maze *maze = mz_lua_check_maze(lua, 1);
    mz_lua_push_cell(lua, maze->start.cell);
    mz_lua_push_cell(lua, maze->goal.cell);
    mz_lua_push_cell(lua, maze->start.side);
    mz_lua_push_cell(lua, maze->goal.side);
    return 4;
}

/* entrances() -> { cell, side } for each of those that a solver must choose among */
static int entrances(lua_State *lua)
{
    const mz_maze *maze = mz_lua_check_maze(lua, 1);
    lua_newtable(lua);
    for (uint32_t at = 0; at < maze->entrance_count; at++) {
        mz_lua_push_cells(lua, (uint32_t[]){maze->entrances[at].cell, maze->entrances[at].side}, 2);
        mz_lua_append(lua);
    }
    return 1;
}

/* add_entrance(cell) */
static int add_entrance(lua_State *lua)
{
    mz_maze *maze = mz_lua_check_maze(lua, 1);
    mz_cell cell = mz_lua_cell(lua, 2, maze->grid);
    return mz_lua_ensure(lua, mz_add_entrance(mz_context_of(lua), maze, cell));
}

/* From nil, a cell, a name, or a direction { x, y }, which may name the `cell` to open that way. */
static mz_requested_end check_requested_end(lua_State *lua, int index, const mz_grid *cells)
{
    static const char *const names[] = {"center", "farthest", "inside", "random", NULL};
    static const mz_end_kind kinds[] = {MZ_END_CENTER, MZ_END_FARTHEST, MZ_END_INSIDE,
                                        MZ_END_RANDOM};
    if (lua_isnoneornil(lua, index))
        return (mz_requested_end){.kind = MZ_END_DEFAULT};
    if (lua_type(lua, index) == LUA_TSTRING)
        return (mz_requested_end){kinds[luaL_checkoption(lua, index, NULL, names)],
                                  .seed = (uint64_t)luaL_optinteger(lua, 5, 0) + (uint64_t)index};
    if (!lua_istable(lua, index))
        return (mz_requested_end){.kind = MZ_END_CELL, .cell = mz_lua_cell(lua, index, cells)};
    mz_point way = mz_lua_point(lua, index, "a direction");
    mz_requested_end end = {MZ_END_TOWARD, .x = MZ_COMPARE(way.x, 0), .y = MZ_COMPARE(way.y, 0)};
    if (lua_getfield(lua, index, "cell") != LUA_TNIL) {
        end.kind = MZ_END_CELL;
        end.cell = mz_lua_cell(lua, lua_gettop(lua), cells);
    }
    lua_pop(lua, 1);
    return end;
}

/* place_ends(start, goal, carved, seed or nil) */
static int place_ends(lua_State *lua)
{
    mz_maze *maze = mz_lua_check_maze(lua, 1);
    mz_requested_end start = check_requested_end(lua, 2, maze->grid);
    mz_requested_end goal = check_requested_end(lua, 3, maze->grid);
    bool carved = lua_toboolean(lua, 4);
    return mz_lua_ensure(lua, mz_place_ends(mz_context_of(lua), maze, start, goal, carved));
}

/* distances(cell) -> steps to each cell, false where there is no way */
static int distances(lua_State *lua)
{
    const mz_maze *maze = mz_lua_check_maze(lua, 1);
    mz_cell from = mz_lua_cell(lua, 2, maze->grid);
    void **slot = mz_lua_guard(lua, free);
    const uint32_t *steps = mz_lua_fill(lua, slot, mz_distances(mz_context_of(lua), maze, from));
    lua_createtable(lua, (int)maze->grid->graph.cell_count, 0);
    for (mz_cell cell = 0; cell < maze->grid->graph.cell_count; cell++) {
        if (steps[cell] == MZ_NONE)
            lua_pushboolean(lua, false);
        else
            lua_pushinteger(lua, steps[cell]);
        lua_rawseti(lua, -2, (lua_Integer)cell + 1);
    }
    return 1;
}

/* route(from, to) -> cells or nil; between the ends unless given */
static int route(lua_State *lua)
{
    const mz_maze *maze = mz_lua_check_maze(lua, 1);
    mz_cell from = lua_isnoneornil(lua, 2) ? maze->start.cell : mz_lua_cell(lua, 2, maze->grid);
    mz_cell to = lua_isnoneornil(lua, 3) ? maze->goal.cell : mz_lua_cell(lua, 3, maze->grid);
    void **slot = mz_lua_guard(lua, free);
    mz_route found;
    mz_lua_ensure(lua, mz_shortest_route(mz_context_of(lua), maze, from, to, &found));
    *slot = found.cells;
    if (found.length == 0)
        lua_pushnil(lua);
    else
        mz_lua_push_cells(lua, found.cells, found.length);
    return 1;
}

static int survey(lua_State *lua)
{
    const mz_maze *maze = mz_lua_check_maze(lua, 1);
    mz_survey found;
    mz_lua_ensure(lua, mz_maze_survey(mz_context_of(lua), maze, &found));
    lua_createtable(lua, 0, 6);
    mz_lua_set_integer(lua, "passages", found.passages);
    mz_lua_set_integer(lua, "solid", found.solid);
    mz_lua_set_integer(lua, "pieces", found.pieces);
    mz_lua_set_integer(lua, "loops", found.loops);
    mz_lua_set_boolean(lua, "solvable", found.solvable);
    mz_lua_set_boolean(lua, "perfect", found.pieces == 1 && found.loops == 0 && found.solid == 0);
    return 1;
}

static int fingerprint(lua_State *lua)
{
    char text[17];
    snprintf(text, sizeof text, "%016" PRIx64, mz_maze_fingerprint(mz_lua_check_maze(lua, 1)));
    lua_pushstring(lua, text);
    return 1;
}

const luaL_Reg mz_maze_methods[] = {{"grid", grid},
                                    {"copy", copy},
                                    {"rotated", rotated},
                                    {"is_open", is_open},
                                    {"open", open_passage},
                                    {"close", close_passage},
                                    {"pin", pin},
                                    {"links", links},
                                    {"edges", edges},
                                    {"ends", ends},
                                    {"entrances", entrances},
                                    {"add_entrance", add_entrance},
                                    {"place_ends", place_ends},
                                    {"distances", distances},
                                    {"route", route},
                                    {"survey", survey},
                                    {"fingerprint", fingerprint},
                                    {0}};
