/* The parts of mazefolio.native.core. */
#ifndef MZ_CORE_MODULE_H
#define MZ_CORE_MODULE_H

#include "scripts/host/binding/binding.h"

extern const luaL_Reg mz_grid_makers[], mz_form_makers[], mz_grid_methods[], mz_maze_methods[];

/* A whole number from 1. */
static inline uint32_t mz_lua_count(lua_State *lua, int index, const char *what)
{
    return (uint32_t)mz_lua_integer(lua, index, what, 1, UINT32_MAX);
}

/* Pushes the cells, the width and the height, and returns 3. */
static inline int mz_lua_push_extent(lua_State *lua, mz_extent extent)
{
    if (extent.cells < 1e18)
        lua_pushinteger(lua, (lua_Integer)extent.cells);
    else
        lua_pushnumber(lua, extent.cells);
    lua_pushnumber(lua, extent.width);
    lua_pushnumber(lua, extent.height);
    return 3;
}

/* Pushes a list of { a, b } for the edges whose bit is `wanted`, or for all if `bits` is NULL. */
int mz_lua_push_edges(lua_State *lua, const mz_graph *graph, const uint64_t *bits, bool wanted);

/* Pushes the cells one step from the second argument, by the edges in `open` or, if NULL, any. */
int mz_lua_push_neighbors(lua_State *lua, const mz_grid *grid, const uint64_t *open);

#endif
