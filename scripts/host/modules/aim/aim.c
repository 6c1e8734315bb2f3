/* mazefolio.native.aim: measuring mazes and making them to order. Efforts are in the core's whole
 * units, STEP_COST to a step. */
#include "binding.h"

#include "aim/metrics.h"

/* measure(maze) -> counts */
static int measure(lua_State *lua)
{
    const mz_maze *maze = mz_lua_check_maze(lua, 1);
    mz_context context = mz_lua_context(lua);
    mz_metrics metrics;
    if (!mz_measure(&context, maze, &metrics))
        return mz_lua_raise(lua, &context);

    lua_newtable(lua);
    mz_lua_set_integer(lua, "cells", maze->grid->graph.cell_count);
    mz_lua_set_integer(lua, "solid", metrics.texture.solid);
    mz_lua_set_integer(lua, "dead_ends", metrics.texture.dead_ends);
    mz_lua_set_integer(lua, "straights", metrics.texture.straights);
    mz_lua_set_integer(lua, "bends", metrics.texture.bends);
    mz_lua_set_integer(lua, "junctions", metrics.texture.junctions);
    mz_lua_set_integer(lua, "length", metrics.solution_length);
    mz_lua_set_integer(lua, "decisions", metrics.decisions);
    mz_lua_set_integer(lua, "turns", metrics.forward.turns);
    mz_lua_set_integer(lua, "longest_straight", metrics.forward.longest_straight);
    mz_lua_set_integer(lua, "effort", (lua_Integer)metrics.effort);
    mz_lua_set_integer(lua, "forward", (lua_Integer)metrics.forward.effort);
    mz_lua_set_integer(lua, "backward", (lua_Integer)metrics.backward.effort);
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

MZ_LUA_MODULE(aim)
{
    static const luaL_Reg functions[] = {
        {"measure", measure},
        {"effort_of_level", effort_of_level},
        {"level_of_effort", level_of_effort},
        {NULL, NULL},
    };
    luaL_newlib(lua, functions);
    mz_lua_set_integer(lua, "STEP_COST", MZ_STEP_COST);
    return 1;
}
