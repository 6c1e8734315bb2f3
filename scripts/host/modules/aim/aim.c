/* mazefolio.native.aim: measuring mazes and making them to order. Efforts are in the core's whole
 * units, STEP_COST to a step. */
#include "scripts/host/binding/binding.h"

#include "core/base/limits.h"
#include "core/ext/difficulty/metrics.h"
#include "core/ext/difficulty/ninths.h"
#include "core/ext/difficulty/picture.h"
#include "core/ext/difficulty/tune.h"
#include "core/maze/search.h"

/* measure(maze, blind to open ground) -> counts */
static int measure(lua_State *lua)
{
    const mz_maze *maze = mz_lua_check_maze(lua, 1);
    mz_metrics metrics;
    mz_lua_ensure(lua, mz_measure(mz_context_of(lua), maze, lua_toboolean(lua, 2), &metrics));

    lua_newtable(lua);
    mz_lua_set_integer(lua, "cells", maze->grid->graph.cell_count);
    mz_lua_set_integer(lua, "solid", metrics.texture.solid);
    mz_lua_set_integer(lua, "dead_ends", metrics.texture.dead_ends);
    mz_lua_set_integer(lua, "straights", metrics.texture.straights);
    mz_lua_set_integer(lua, "bends", metrics.texture.bends);
    mz_lua_set_integer(lua, "junctions", metrics.texture.junctions);
    mz_lua_set_integer(lua, "length", metrics.solution_length);
    mz_lua_set_integer(lua, "decisions", metrics.forward.decisions);
    mz_lua_set_integer(lua, "turns", metrics.forward.turns);
    mz_lua_set_integer(lua, "longest_straight", metrics.forward.longest_straight);
    mz_lua_set_integer(lua, "effort", (lua_Integer)metrics.effort);
    mz_lua_set_integer(lua, "effort_from_start", (lua_Integer)metrics.forward.effort);
    mz_lua_set_integer(lua, "effort_from_goal", (lua_Integer)metrics.backward.effort);
    return 1;
}

/* fewest_steps(maze) -> the steps between its ends if it had no walls */
static int fewest_steps(lua_State *lua)
{
    mz_maze bare = *mz_lua_check_maze(lua, 1);
    bare.open = NULL;
    void **slot = mz_lua_guard(lua, free);
    uint32_t *distances =
        mz_lua_fill(lua, slot, mz_distances(mz_context_of(lua), &bare, bare.start.cell));
    uint32_t steps = distances[bare.goal.cell];
    lua_pushinteger(lua, steps == MZ_NONE ? 0 : steps);
    return 1;
}

/* ninths(maze) -> how many its route enters */
static int ninths(lua_State *lua)
{
    uint32_t count = 0;
    mz_lua_ensure(lua, mz_route_ninths(mz_context_of(lua), mz_lua_check_maze(lua, 1), &count));
    lua_pushinteger(lua, count);
    return 1;
}

/* effort_of_level(thousandths) -> effort */
static int effort_of_level(lua_State *lua)
{
    uint32_t thousandths = (uint32_t)mz_lua_integer(lua, 1, "the level", 1000, 10000);
    lua_pushinteger(lua, (lua_Integer)mz_effort_of_level(thousandths));
    return 1;
}

/* level_of_effort(effort) -> level */
static int level_of_effort(lua_State *lua)
{
    uint64_t effort = (uint64_t)mz_lua_integer(lua, 1, "the effort", 0, LUA_MAXINTEGER);
    lua_pushnumber(lua, mz_level_of_effort(effort));
    return 1;
}

/* From { least =, most = }, or nil for any value. */
static mz_interval interval_field(lua_State *lua, int index, const char *key)
{
    const lua_Integer largest = INT64_C(1) << 40;
    mz_interval interval = {0, INT64_MAX};
    if (lua_getfield(lua, index, key) != LUA_TNIL) {
        luaL_checktype(lua, -1, LUA_TTABLE);
        interval.least = mz_lua_integer_field(lua, -1, "least", 0, largest);
        interval.most = mz_lua_integer_field(lua, -1, "most", 0, largest);
    }
    lua_pop(lua, 1);
    return interval;
}

/* tune(maze, aim, seed) -> steps used
 * The aim has the members of mz_aim. The maze is changed in place. */
static int tune(lua_State *lua)
{
    mz_maze *maze = mz_lua_check_maze(lua, 1);
    luaL_checktype(lua, 2, LUA_TTABLE);
    mz_aim aim = {.seed = (uint64_t)luaL_checkinteger(lua, 3)};
    aim.length = interval_field(lua, 2, "length");
    aim.decisions = interval_field(lua, 2, "decisions");
    aim.effort = interval_field(lua, 2, "effort");
    aim.ninths = (uint32_t)mz_lua_integer_field(lua, 2, "ninths", 0, 9);
    aim.balance = (uint32_t)mz_lua_integer_field(lua, 2, "balance", 0, 100);
    aim.pace = (uint32_t)mz_lua_integer_field(lua, 2, "pace", 0, 1000);
    aim.slack = (uint32_t)mz_lua_integer_field(lua, 2, "slack", 0, UINT32_MAX);
    aim.steps = (uint64_t)mz_lua_integer_field(lua, 2, "steps", 0, LUA_MAXINTEGER);
    aim.may_overrun = mz_lua_boolean_field(lua, 2, "may_overrun", false);
    aim.trial = (uint64_t)mz_lua_integer_field(lua, 2, "trial", 0, LUA_MAXINTEGER);
    aim.hopeless = mz_lua_integer_field(lua, 2, "hopeless", 0, LUA_MAXINTEGER);

    uint64_t steps = 0;
    mz_lua_ensure(lua, mz_tune(mz_context_of(lua), maze, &aim, &steps));
    lua_pushinteger(lua, (lua_Integer)steps);
    return 1;
}

/* ink_cells(grid, columns, rows, squares) -> a string of one byte a cell, a start and a goal */
static int ink_cells(lua_State *lua)
{
    const mz_grid *grid = mz_lua_check_grid(lua, 1);
    mz_bitmap bitmap;
    bitmap.columns = (uint32_t)mz_lua_integer(lua, 2, "columns", 1, MZ_MAX_PICTURE_SIDE);
    bitmap.rows = (uint32_t)mz_lua_integer(lua, 3, "rows", 1, MZ_MAX_PICTURE_SIDE);
    size_t size = 0;
    bitmap.squares = (const uint8_t *)luaL_checklstring(lua, 4, &size);
    luaL_argcheck(lua, size == (size_t)bitmap.columns * bitmap.rows, 4, "not a byte a square");

    void **ink = mz_lua_guard(lua, free);
    mz_cell ends[2];
    mz_lua_fill(lua, ink, mz_ink_cells(mz_context_of(lua), grid, &bitmap, ends));
    lua_pushlstring(lua, *ink, grid->graph.cell_count);
    mz_lua_push_cell(lua, ends[0]);
    mz_lua_push_cell(lua, ends[1]);
    return 3;
}

/* pin_picture(maze, ink, seed) -> cells inked, on the route, and both */
static int pin_picture(lua_State *lua)
{
    mz_maze *maze = mz_lua_check_maze(lua, 1);
    size_t size = 0;
    const uint8_t *ink = (const uint8_t *)luaL_checklstring(lua, 2, &size);
    luaL_argcheck(lua, size == maze->grid->graph.cell_count, 2, "not a byte a cell");
    uint64_t seed = (uint64_t)luaL_checkinteger(lua, 3);
    mz_likeness likeness;
    mz_lua_ensure(lua, mz_pin_picture(mz_context_of(lua), maze, ink, seed, &likeness));
    lua_pushinteger(lua, likeness.inked);
    lua_pushinteger(lua, likeness.length);
    lua_pushinteger(lua, likeness.covered);
    return 3;
}

/* disguise_route(maze, seed) */
static int disguise_route(lua_State *lua)
{
    mz_maze *maze = mz_lua_check_maze(lua, 1);
    uint64_t seed = (uint64_t)luaL_checkinteger(lua, 2);
    return mz_lua_ensure(lua, mz_disguise_route(mz_context_of(lua), maze, seed));
}

MZ_LUA_MODULE(aim)
{
    static const luaL_Reg functions[] = {
        {"measure", measure},
        {"fewest_steps", fewest_steps},
        {"ninths", ninths},
        {"effort_of_level", effort_of_level},
        {"level_of_effort", level_of_effort},
        {"tune", tune},
        {"ink_cells", ink_cells},
        {"pin_picture", pin_picture},
        {"disguise_route", disguise_route},
        {NULL, NULL},
    };
    luaL_newlib(lua, functions);
    mz_lua_set_integer(lua, "STEP_COST", MZ_STEP_COST);
    mz_lua_set_integer(lua, "MAX_PICTURE_CELLS", MZ_MAX_PICTURE_CELLS);
    return 1;
}
